import sys
from pathlib import Path
from typing import Annotated

import typer

from turnout.cli.service_options import DEFAULT_DATABASE, Database


def command(
    db: Database = DEFAULT_DATABASE,
    out: Annotated[Path | None, typer.Option(help="A .jsonl or .jsonl.gz file, instead of stdout.")] = None,
    labelled: Annotated[bool, typer.Option("--labelled", help="Only conversations with feedback.")] = False,
) -> None:
    """Write the service's conversations as training data, with their feedback as labels."""
    from turnout.service.analytics.training_export import export_conversations

    print(export_conversations(db, out, labelled), file=sys.stderr)
