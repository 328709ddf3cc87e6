from pathlib import Path
from typing import Annotated

import typer

from turnout.cli.options import ConfigFile, ModelDirectory
from turnout.cli.service_options import DEFAULT_DATABASE, Database


def command(
    model: ModelDirectory,
    config: ConfigFile = None,
    db: Database = DEFAULT_DATABASE,
    host: Annotated[
        str, typer.Option(help="Bind address. 0.0.0.0 accepts remote connections.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=1, max=65535)] = 8000,
    workers: Annotated[int, typer.Option(min=1, help="Processes, each with a copy of the model.")] = 1,
    key_file: Annotated[
        Path, typer.Option(help="The API key file, used if TURNOUT_API_KEY is not set.")
    ] = Path("turnout.key"),
    verbose: Annotated[bool, typer.Option("--verbose", help="Also log requests that succeed.")] = False,
) -> None:
    """Run the HTTP service and its console."""
    from turnout.service.server import serve

    serve(model, config, db, host, port, workers, key_file, verbose)
