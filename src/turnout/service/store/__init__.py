"""One store for SQLite and PostgreSQL."""

from turnout.service.store.database import Store
from turnout.service.store.transaction import Transaction

__all__ = ["Store", "Transaction"]
