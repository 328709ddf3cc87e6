"""INSERT ... ON CONFLICT, which SQLAlchemy offers separately for each dialect."""

from functools import cache

from sqlalchemy import Insert, Table
from sqlalchemy.dialects import postgresql, sqlite


@cache
def build_upsert(table: Table, is_sqlite: bool, accumulate: bool = False) -> Insert:
    """On a primary key conflict, replace the row's values or, with `accumulate`, add to them."""
    insert = sqlite.insert(table) if is_sqlite else postgresql.insert(table)
    values = {
        column.name: column + insert.excluded[column.name] if accumulate else insert.excluded[column.name]
        for column in table.c
        if not column.primary_key
    }
    return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=values)
