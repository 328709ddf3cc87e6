"""From `--db` to an engine whose schema is current."""

import sqlite3
import time
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Engine, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from turnout.errors import ConfigError
from turnout.service.errors import UnavailableError
from turnout.service.store.schema import metadata
from turnout.service.store.transaction import Transaction

LOCK_TIMEOUT_SECONDS = 10  # for a lock or an unresponsive server; then the response is 503
POOL_SIZE = 12
MIN_SQLITE_VERSION = (3, 35)  # for RETURNING
VERSION_TABLE = "turnout_version"
_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "secure_delete=ON",
    "temp_store=MEMORY",
    "wal_autocheckpoint=4000",  # in pages; a high value checkpoints hot pages less often
)
_URL_HINT = "Give a SQLite file such as sqlite:///turnout.db, or postgresql://USER:PASSWORD@HOST/NAME."


def parse_url(database: str) -> URL:
    try:
        url = make_url(database) if "://" in database else URL.create("sqlite", database=database)
    except (ArgumentError, ValueError):
        raise ConfigError(f"The database URL cannot be read. {_URL_HINT}") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise ConfigError(f"Turnout cannot keep conversations in {url}. {_URL_HINT}")
    return url.set(drivername="sqlite")


def open_engine(database: str, create: bool = True) -> Engine:
    url = parse_url(database)
    engine = (
        _create_sqlite_engine(url, create) if url.drivername == "sqlite" else _create_postgresql_engine(url)
    )
    try:
        _run_migrations(engine, create)
    except (DBAPIError, sqlite3.Error) as error:
        cause = str(getattr(error, "orig", error)).splitlines()[0]
        raise UnavailableError(f"Cannot open the database {url.set(query={})}: {cause}") from None
    finally:
        engine.dispose()
    return engine


def _create_sqlite_engine(url: URL, create: bool) -> Engine:
    if sqlite3.sqlite_version_info < MIN_SQLITE_VERSION:
        raise ConfigError(
            f"Turnout needs SQLite {'.'.join(map(str, MIN_SQLITE_VERSION))} or later; this Python has "
            f"{sqlite3.sqlite_version}. Use a Python with a newer SQLite, or PostgreSQL."
        )
    path = Path(url.database or "")
    if not path.exists():
        if not create:
            raise ConfigError(f"There is no database at {path}. Give the service's database with --db.")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(0o600)  # it holds customers' messages
    arguments = {"timeout": LOCK_TIMEOUT_SECONDS, "isolation_level": None}
    engine = create_engine(
        url,
        connect_args=arguments,
        pool_size=POOL_SIZE,
        pool_use_lifo=True,  # a connection loses its page cache whenever another one writes
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def configure_connection(connection: Any, _: object) -> None:
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _create_postgresql_engine(url: URL) -> Engine:
    defaults = {
        "connect_timeout": 3,
        "tcp_user_timeout": LOCK_TIMEOUT_SECONDS * 1000,
        "keepalives_idle": LOCK_TIMEOUT_SECONDS,
    }
    arguments = {name: value for name, value in defaults.items() if name not in url.query}
    engine = create_engine(
        url,
        connect_args=arguments,
        isolation_level="READ COMMITTED",  # a writer must see what the last holder of its lock wrote
        pool_size=POOL_SIZE,
        pool_pre_ping=True,
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def configure_connection(connection: Any, _: object) -> None:
        if connection.info.parameter_status("server_encoding") != "UTF8":
            connection.close()
            raise ConfigError(f"{url.database} is not encoded in UTF-8. Create it with ENCODING 'UTF8'.")
        # The idle timeout releases the locks of a replica that hangs or is disconnected.
        connection.execute(
            f"SET lock_timeout = '{LOCK_TIMEOUT_SECONDS}s'; SET idle_in_transaction_session_timeout = '60s'"
        )
        connection.commit()

    return engine


def _run_migrations(engine: Engine, create: bool) -> None:
    config = Config()
    config.set_main_option("script_location", "turnout.service.store:migrations")
    with engine.begin() as connection:
        Transaction(connection, time.time(), writing=True).acquire_lock("schema")
        tables = inspect(connection).get_table_names()
        if VERSION_TABLE not in tables and (metadata.tables.keys() & tables or not create):
            raise ConfigError(f"{engine.url.set(query={})} is not Turnout's database. Check --db.")
        config.attributes.update(connection=connection, version_table=VERSION_TABLE)
        try:
            command.upgrade(config, "head")
        except CommandError as error:
            raise ConfigError(f"A newer Turnout wrote this database ({error}). Upgrade Turnout.") from None
