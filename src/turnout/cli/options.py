"""Arguments that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

ModelDirectory = Annotated[
    Path, typer.Argument(metavar="MODEL", help="A directory written by `turnout train`.")
]
ConfigFile = Annotated[Path | None, typer.Option("--config", help="A turnout.yaml with teams and policy.")]
