import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from turnout.cli.data_options import ReadFlags, add_read_flags, log_column_mapping, split_files_and_config
from turnout.cli.options import ConfigFile
from turnout.config import Config


@add_read_flags
def command(
    data: Annotated[
        list[Path],
        typer.Argument(metavar="DATA...", help="Conversations, tables or a turnout.yaml, as for train."),
    ],
    valid: Annotated[Path | None, typer.Option(help="A validation file, as for `turnout train`.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print every finding as JSON.")] = False,
    config: ConfigFile = None,
    *,
    reading: ReadFlags,
) -> None:
    """Count labels, find likely mistakes, and say what training can learn."""
    from turnout.data.checks.report import check_data, format_report
    from turnout.data.examples import build_example_conversations
    from turnout.data.read_report import ReadReport
    from turnout.data.reading import read_conversations

    paths, config = split_files_and_config(data, config)
    settings = Config.load(config) if config else Config()
    options = reading.build_options(settings)
    read_report = ReadReport()
    with log_column_mapping():
        files = {str(path): list(read_conversations(path, options, read_report)) for path in paths}
        valid_files = {str(valid): list(read_conversations(valid, options, read_report))} if valid else {}
    if examples := build_example_conversations(settings):
        files[str(config)] = examples
    report = check_data(files, valid_files, settings.routes, read_report)
    print(json.dumps(asdict(report), indent=2) if as_json else "\n".join(format_report(report)))
