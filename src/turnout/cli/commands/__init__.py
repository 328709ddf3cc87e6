"""One module a command. Each defines `command`, a function or a Typer group."""
