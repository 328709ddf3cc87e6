import sys
from pathlib import Path
from typing import Annotated

import typer

from turnout.cli.data_options import ReadFlags, add_read_flags
from turnout.cli.options import ConfigFile, ModelDirectory
from turnout.cli.scoring_options import Intents
from turnout.data.output_file import write_atomically
from turnout.router import Router


@add_read_flags
def command(
    model: ModelDirectory,
    data: Annotated[Path, typer.Argument(metavar="DATA", help="Conversations: JSON Lines or a table.")],
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a .jsonl, .csv, .tsv, .xlsx or .parquet file.")
    ] = None,
    config: ConfigFile = None,
    intents: Intents = False,
    workers: Annotated[int | None, typer.Option(min=1, help="Processes. Default: one per core.")] = None,
    *,
    reading: ReadFlags,
) -> None:
    """Print the router's decision for each user message, as JSON Lines."""
    from turnout.replay.decision_records import format_json_lines
    from turnout.replay.output_formats import get_output_format
    from turnout.replay.parallel import ReplayJob, replay_file

    router = Router.load(model, config)
    options = reading.build_options(router.config)
    if out is None:
        sys.stdout.writelines(
            replay_file(router, ReplayJob(data, options, format_json_lines, intents), workers)
        )
        sys.stdout.flush()  # inside the command, where Typer handles a closed pipe silently
        return
    render, write = get_output_format(out, router.model.manifest.text.mask)
    with write_atomically(out, [data]) as temporary_path:
        write(replay_file(router, ReplayJob(data, options, render, intents), workers), temporary_path)
    print(f"Wrote {out}", file=sys.stderr)
