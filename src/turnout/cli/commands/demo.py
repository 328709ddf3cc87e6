from pathlib import Path
from typing import Annotated

from typer import Option


def command(
    directory: Annotated[
        Path, Option("--folder", help="Directory for the demo's model and conversations.")
    ] = Path("turnout-demo"),
    port: Annotated[int, Option(min=1, max=65535)] = 8000,
) -> None:
    """Train on an example help desk, and try it with example bots in the console."""
    from turnout.demo.running import run_demo

    run_demo(directory, port)
