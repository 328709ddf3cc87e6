import sys
from pathlib import Path
from typing import Annotated

import typer

from turnout.cli.service_options import DEFAULT_DATABASE, Database


def command(
    db: Database = DEFAULT_DATABASE,
    config: Annotated[
        Path | None, typer.Option(help="A turnout.yaml, whose service.redaction adds other kinds of data.")
    ] = None,
) -> None:
    """Redact card numbers and security codes in stored conversations. It cannot be undone."""
    import asyncio

    from turnout.config import Config
    from turnout.service.domain.stored_redaction import redact_database
    from turnout.service.redaction import Redactor
    from turnout.service.store import Store

    redactor = Redactor((Config.load(config) if config else Config()).service.redaction)
    changed_count = asyncio.run(redact_database(Store(db, create=False), redactor))
    print(f"Conversations changed: {changed_count:,}.", file=sys.stderr)
