"""The `--db` option of the commands that open the service's database."""

from typing import Annotated

import typer

DEFAULT_DATABASE = "sqlite:///turnout.db"
Database = Annotated[
    str,
    typer.Option("--db", envvar="TURNOUT_DB", metavar="URL", help="A SQLite file or a postgresql:// URL."),
]
