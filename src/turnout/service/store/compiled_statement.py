"""The statements that every message runs, compiled once by SQLAlchemy for the driver's cursor.

With one connection on SQLite, the service's throughput by CPU time relative to release 0.2.0 was 0.69
through `Connection.execute`, 0.70 through `exec_driver_sql` and 0.88 through the cursor. The floor is 0.75.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from sqlalchemy import Dialect, Float, Insert, Select
from sqlalchemy.sql.compiler import SQLCompiler

Row = dict[str, Any]
Statement = Select[*tuple[Any, ...]] | Insert


class CompiledStatement:
    """It supports no expanding parameters, such as IN lists, and no column defaults."""

    def __init__(self, statement: Statement, dialect: Dialect) -> None:
        compiled = statement.compile(dialect=dialect)
        assert isinstance(compiled, SQLCompiler)
        self.sql = compiled.string
        self._is_positional = compiled.positional
        self._parameter_names = compiled.positiontup or list(compiled.bind_names.values())
        self._encoders = [
            (index, encode)
            for index, name in enumerate(self._parameter_names)
            if (encode := compiled.binds[name].type.dialect_impl(dialect).bind_processor(dialect))
        ]
        columns = {str(name): column for name, column in statement.exported_columns.items()}
        self._column_names = list(columns)
        self._decoders = [
            (name, decode)
            for name, column in columns.items()
            if not isinstance(column.type, Float)  # both drivers return floats
            and (decode := column.type.dialect_impl(dialect).result_processor(dialect, None))
        ]

    def encode_parameters(self, parameters: Mapping[str, Any]) -> Sequence[Any] | Row:
        values = [parameters[name] for name in self._parameter_names]
        for index, encode in self._encoders:
            if values[index] is not None:
                values[index] = encode(values[index])
        return values if self._is_positional else dict(zip(self._parameter_names, values, strict=True))

    def decode_row(self, values: Sequence[Any]) -> Row:
        row = dict(zip(self._column_names, values, strict=True))
        for name, decode in self._decoders:
            if row[name] is not None:
                row[name] = decode(row[name])
        return row


@lru_cache(maxsize=64)
def compile_statement(statement: Statement, dialect: Dialect) -> CompiledStatement:
    """The cache compares `statement` by identity, so it must be built only once."""
    return CompiledStatement(statement, dialect)
