import json
from pathlib import Path
from typing import Annotated

import typer

from turnout.cli.data_options import ReadFlags, add_read_flags
from turnout.cli.options import ConfigFile
from turnout.cli.scoring_options import (
    AfterHuman,
    AsJson,
    DataFiles,
    Intents,
    UnhappyBelow,
    read_evaluation_data,
)
from turnout.config import Config
from turnout.router import Router


@add_read_flags
def command(
    old: Annotated[Path, typer.Argument(metavar="OLD", help="The current model.")],
    new: Annotated[Path, typer.Argument(metavar="NEW", help="The candidate model.")],
    data: DataFiles,
    as_json: AsJson = False,
    config: ConfigFile = None,
    new_config: Annotated[Path | None, typer.Option(help="A turnout.yaml for the new model only.")] = None,
    intents: Intents = False,
    after_human: AfterHuman = False,
    unhappy_below: UnhappyBelow = None,
    *,
    reading: ReadFlags,
) -> None:
    """Compare two models on the same conversations, with confidence intervals."""
    old_router, new_router = Router.load(old), Router.load(new, new_config or config)
    if config:
        # `config` may name routes that only the new model has.
        old_router = Router(old_router.model, Config.load(config).filter_routes(old_router.routes))
    conversations = read_evaluation_data(data, reading, new_router)

    from turnout.evaluation.comparison import compare_runs
    from turnout.evaluation.evaluation_run import EvaluationOptions, EvaluationRun
    from turnout.evaluation.formatting.comparison import format_comparison

    options = EvaluationOptions(intents, after_human, unhappy_below)
    comparison = compare_runs(
        *(EvaluationRun.from_router(router, conversations, options) for router in (old_router, new_router))
    )
    print(json.dumps(comparison, indent=2, allow_nan=False) if as_json else format_comparison(comparison))
