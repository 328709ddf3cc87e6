"""A database transaction, with its locks and after-commit callbacks."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import (
    ARRAY,
    Connection,
    CursorResult,
    Executable,
    NestedTransaction,
    Text,
    bindparam,
    func,
    literal_column,
    select,
)

from turnout.service.store.column_types import AnyText
from turnout.service.store.compiled_statement import Statement, compile_statement

Row = dict[str, Any]
Parameters = Mapping[str, Any] | Sequence[Mapping[str, Any]]

_LOCK = select(func.pg_advisory_xact_lock(func.hashtextextended(bindparam("name", type_=AnyText), 0)))
_lock_name = func.unnest(bindparam("names", type_=ARRAY(Text))).column_valued("name")
_lock_key = func.hashtextextended(_lock_name, literal_column("0"))
_TRY_LOCKS = select(_lock_name.label("name")).where(func.pg_try_advisory_xact_lock(_lock_key))


class Transaction:
    def __init__(self, connection: Connection, now: float, writing: bool) -> None:
        self.now = now
        self.is_sqlite = connection.dialect.name == "sqlite"
        self.callbacks: list[Callable[[], object]] = []
        self.counter_increments: list[tuple[str, str, float]] = []  # see counters.py
        self.cached_settings: dict[str, Any] | None = None  # see settings.py
        self._connection = connection
        self._cursor = connection.connection.cursor()
        self._held_locks: set[str] = set()
        self._takes_locks = writing and not self.is_sqlite
        if self.is_sqlite:
            self._cursor.execute("BEGIN IMMEDIATE" if writing else "BEGIN")

    def execute(
        self, statement: Executable, parameters: Parameters | None = None
    ) -> "CursorResult[*tuple[Any, ...]]":
        return self._connection.execute(statement, parameters)

    def fetch_rows(self, statement: Executable, parameters: Parameters | None = None) -> list[Row]:
        result = self.execute(statement, parameters)
        names = list(result.keys())
        return [dict(zip(names, row, strict=True)) for row in result.all()]

    def fetch_compiled(self, statement: Statement, parameters: Mapping[str, Any]) -> list[Row]:
        """As `fetch_rows`, through the fast path in compiled_statement.py."""
        compiled = compile_statement(statement, self._connection.dialect)
        self._cursor.execute(compiled.sql, compiled.encode_parameters(parameters))
        return [compiled.decode_row(values) for values in self._cursor.fetchall()]

    def write_compiled(self, statement: Statement, rows: Sequence[Row]) -> None:
        """As `execute`, through the fast path in compiled_statement.py. Each row needs every column."""
        compiled = compile_statement(statement, self._connection.dialect)
        parameters: list[Any] = [compiled.encode_parameters(row) for row in rows]
        if len(parameters) == 1:  # psycopg's `executemany` starts a pipeline
            self._cursor.execute(compiled.sql, parameters[0])
        else:
            self._cursor.executemany(compiled.sql, parameters)

    def acquire_lock(self, name: str) -> None:
        """Block every other writer that asks for `name`, until the commit.

        SQLite has one writer at a time and needs no lock. Lock a team before a conversation.
        """
        if self._takes_locks and name not in self._held_locks:
            self.execute(_LOCK, {"name": name})
            self._held_locks.add(name)

    def try_acquire_locks(self, names: Sequence[str]) -> set[str]:
        """Take and return the locks that are free. It never waits, so no order of `names` can deadlock."""
        if not self._takes_locks:
            return set(names)
        acquired = {row["name"] for row in self.fetch_compiled(_TRY_LOCKS, {"names": names})}
        self._held_locks |= acquired
        return acquired

    def call_after_commit(self, callback: Callable[[], object]) -> None:
        """Run `callback` on the event loop if the transaction commits."""
        self.callbacks.append(callback)

    def create_savepoint(self) -> "Savepoint":
        return Savepoint(self._connection.begin_nested(), len(self.counter_increments), len(self.callbacks))

    def roll_back_to(self, savepoint: "Savepoint") -> None:
        del self.counter_increments[savepoint.increment_count :], self.callbacks[savepoint.callback_count :]
        self.cached_settings, self._held_locks = None, set()
        savepoint.nested.rollback()


class Savepoint(NamedTuple):
    nested: NestedTransaction
    increment_count: int
    callback_count: int

    def release(self) -> None:
        self.nested.commit()
