import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from turnout.cli.data_options import ReadFlags, add_read_flags
from turnout.cli.options import ConfigFile, ModelDirectory
from turnout.cli.scoring_options import (
    AfterHuman,
    AsJson,
    DataFiles,
    Intents,
    UnhappyBelow,
    read_evaluation_data,
)
from turnout.data.output_file import write_atomically
from turnout.errors import InputError
from turnout.router import Router


@add_read_flags
def command(
    model: ModelDirectory,
    data: DataFiles,
    as_json: AsJson = False,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Also write a report with plots and transcripts.")
    ] = None,
    config: ConfigFile = None,
    intents: Intents = False,
    after_human: AfterHuman = False,
    unhappy_below: UnhappyBelow = None,
    *,
    reading: ReadFlags,
) -> None:
    """Score a model on labelled conversations."""
    if report and report.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"--report must end in .html or .htm; found {report}.")
    router = Router.load(model, config)
    conversations = read_evaluation_data(data, reading, router)

    from turnout.evaluation.evaluation_run import EvaluationOptions, EvaluationRun
    from turnout.evaluation.figures import compute_metrics
    from turnout.evaluation.summary import markdown

    run = EvaluationRun.from_router(
        router, conversations, EvaluationOptions(intents, after_human, unhappy_below)
    )
    metrics = compute_metrics(run)
    if report:
        from turnout.evaluation.report.html_report import render_report

        title = f"{model.resolve().name} on {', '.join(path.name for path in data)}"
        with write_atomically(report, data) as temporary_path:
            html = render_report(run, metrics, title, router.model.manifest.text.mask)
            temporary_path.write_text(html, "utf-8", errors="replace")
        print(f"Wrote {report}", file=sys.stderr)
    print(json.dumps(metrics, indent=2, allow_nan=False) if as_json else markdown(metrics))
