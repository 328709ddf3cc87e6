"""Transactions for async callers. Work is a plain function that runs on a thread."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy.exc import DBAPIError

from turnout.service.errors import PreparationRequiredError, UnavailableError
from turnout.service.store.counters import flush_counters, increment_counter
from turnout.service.store.engine import LOCK_TIMEOUT_SECONDS, POOL_SIZE, open_engine
from turnout.service.store.group_commit import (
    MAX_BATCH_SIZE,
    OPERATION_TIMEOUT_SECONDS,
    TIMEOUT_MESSAGE,
    BatchQueue,
)
from turnout.service.store.rewrite import vacuum_database
from turnout.service.store.settings import load_settings
from turnout.service.store.transaction import Transaction

P = ParamSpec("P")
T = TypeVar("T")
Work = Callable[[Transaction], Any]
READER_COUNT = 4
MAX_WRITE_ATTEMPTS = 5

log = logging.getLogger(__name__)


class Store:
    """On SQLite, one writer commits all waiting work together, so that one flush to disk serves many.

    PostgreSQL groups its flushes itself, and gets several writers with a transaction for each work.
    """

    def __init__(self, database: str, create: bool = True) -> None:
        self.engine = open_engine(database, create)
        self.clock: Callable[[], float] = time.time
        self._is_sqlite = self.engine.dialect.name == "sqlite"
        self.writer_count, group_size = (
            (1, MAX_BATCH_SIZE) if self._is_sqlite else (POOL_SIZE - READER_COUNT, 1)
        )
        self._writes: BatchQueue[Work, Any] = BatchQueue(self._write_group, self.writer_count, group_size)
        self._write_threads = ThreadPoolExecutor(self.writer_count, "turnout-write")
        self._read_threads = ThreadPoolExecutor(READER_COUNT, "turnout-read")
        self._last_write_failed = False
        self.is_wal_truncation_pending = False

    async def write(
        self, work: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Return the result of `work(tx, ...)` when it is on disk. If it raises, nothing is kept."""
        for _ in range(MAX_WRITE_ATTEMPTS):
            try:
                result: T = await self._writes.submit(lambda tx: work(tx, *args, **kwargs))
            except PreparationRequiredError as error:
                await asyncio.to_thread(error.prepare)
            else:
                return result
        raise UnavailableError("The conversation kept changing. Send the request again.")

    async def read(
        self, work: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def run_work() -> T:
            with self.open_transaction(writing=False) as tx:
                return work(tx, *args, **kwargs)

        try:
            async with asyncio.timeout(OPERATION_TIMEOUT_SECONDS):
                return await asyncio.get_running_loop().run_in_executor(self._read_threads, run_work)
        except TimeoutError:
            raise UnavailableError(TIMEOUT_MESSAGE) from None

    @contextmanager
    def open_transaction(self, writing: bool = True) -> Iterator[Transaction]:
        """A blocking transaction, for code with no event loop. It does not call `tx.callbacks`."""
        try:
            with self.engine.connect() as connection, connection.begin() as transaction:
                tx = Transaction(connection, self.clock(), writing)
                yield tx
                if writing:
                    flush_counters(tx)
                else:
                    transaction.rollback()
        except Exception as error:
            if cause := self._get_operational_error(error):
                log.error("database unavailable", extra={"cause": str(cause).partition("\n")[0]})
                raise UnavailableError("The database is unavailable. Send the request again.") from None
            raise

    async def check_health(self) -> None:
        """Raise unless the database responds. A full disk is readable, so retry a failed write."""
        if self._last_write_failed:
            await self.write(increment_counter, "probes")
        else:
            await self.read(load_settings)

    async def truncate_wal(self) -> None:
        """Empty SQLite's log, which still holds the old pages of whatever was just erased."""

        def run_checkpoint() -> bool:
            with self.engine.connect() as connection, suppress(DBAPIError):
                connection.exec_driver_sql("PRAGMA busy_timeout=200")  # writers wait meanwhile
                try:
                    return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one().busy
                finally:
                    connection.exec_driver_sql(f"PRAGMA busy_timeout={LOCK_TIMEOUT_SECONDS * 1000}")
            return False

        if self._is_sqlite:
            is_empty = await asyncio.get_running_loop().run_in_executor(self._write_threads, run_checkpoint)
            self.is_wal_truncation_pending = not is_empty  # a reader, such as a backup, still needs the log

    async def erase_unused_space(self) -> None:
        """Remove every earlier version of a row from the database's files. Writers wait meanwhile."""
        try:
            await asyncio.to_thread(vacuum_database, self.engine)
        except DBAPIError as error:
            raise UnavailableError(f"VACUUM failed: {error.orig}. Run the command again.") from None
        await self.truncate_wal()

    async def close(self) -> None:
        await self._writes.wait_until_drained()
        self._write_threads.shutdown()
        self._read_threads.shutdown()
        self.engine.dispose()

    async def _write_group(self, group: list[Work]) -> list[Any]:
        loop = asyncio.get_running_loop()
        try:
            results, callbacks = await loop.run_in_executor(self._write_threads, self._commit_group, group)
        except Exception as error:
            results, callbacks = [error] * len(group), []
        self._last_write_failed = isinstance(results[0], UnavailableError)
        for callback in callbacks:
            loop.call_soon(callback)
        return results

    def _commit_group(self, group: list[Work]) -> tuple[list[Any], list[Callable[[], object]]]:
        """Each work's result or exception, and what to call now that they are committed."""
        results = []
        with self.open_transaction() as tx:
            if len(group) == 1:
                return [group[0](tx)], tx.callbacks
            for work in group:
                savepoint = tx.create_savepoint()
                try:
                    results.append(work(tx))
                except Exception as error:
                    # After an I/O error SQLite may have rolled back the whole transaction already.
                    if self._get_operational_error(error):
                        raise
                    tx.roll_back_to(savepoint)
                    results.append(error)
                else:
                    savepoint.release()
        return results, tx.callbacks

    def _get_operational_error(self, error: BaseException) -> BaseException | None:
        """The driver's error, if the fault is the database's and not the statement's."""
        cause = error.orig if isinstance(error, DBAPIError) else error
        # SQLite also raises OperationalError for a mistake in a statement, with the code SQLITE_ERROR.
        if getattr(cause, "sqlite_errorname", None) == "SQLITE_ERROR":
            return None
        driver = self.engine.dialect.loaded_dbapi
        outage_errors = (driver.OperationalError, driver.InterfaceError, driver.InternalError)
        return cause if isinstance(cause, outage_errors) or type(cause) is sqlite3.DatabaseError else None
