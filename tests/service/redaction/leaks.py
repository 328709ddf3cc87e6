"""A search for a card number and its code in everything that the service keeps."""

import re
import subprocess

from sqlalchemy import select

from turnout.service.store import schema

CARD, CODE = "3782 822463 10005", "7391"
PLACEHOLDER = "[card ending 0005]"
LEAK = re.compile(rf"822463|(?<![\w.]){CODE}(?![\w.])".encode())


def read_sqlite_files(directory):
    """In a subprocess, since closing a SQLite file in this one would release the service's locks."""
    return subprocess.run(["cat", *directory.glob("turnout.db*")], capture_output=True, check=True).stdout


def dump_tables(store):
    with store.open_transaction(writing=False) as tx:
        return repr([tx.fetch_rows(select(table)) for table in schema.metadata.tables.values()]).encode()


def assert_no_leak(*contents):
    for content in contents:
        leak = LEAK.search(content)
        assert leak is None, content[max(leak.start() - 100, 0) : leak.end() + 50]
