"""The `turnout` command. Results go to stdout; progress, warnings and errors go to stderr."""

import io
import pkgutil
import sys
from importlib import import_module

import typer

from turnout.cli import commands
from turnout.errors import TurnoutError


def build_app() -> typer.Typer:
    app = typer.Typer(
        help="Route support conversations between bots and people.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    app.callback()(lambda: None)
    for module in pkgutil.iter_modules(commands.__path__):
        command = import_module(f"{commands.__name__}.{module.name}").command
        name = module.name.rstrip("_")
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def main() -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            # Characters that the terminal's encoding lacks must not raise a UnicodeError.
            stream.reconfigure(errors="backslashreplace")
    try:
        build_app()(prog_name="turnout")
    except (TurnoutError, OSError) as error:
        sys.exit(f"Error: {error}")
