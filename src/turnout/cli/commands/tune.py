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
from turnout.errors import DataError, InputError
from turnout.router import Router


def _parse_fraction(text: str) -> float:
    try:
        fraction = float(text.strip().removesuffix("%").replace(",", ".")) / (100 if "%" in text else 1)
    except ValueError:
        fraction = -1
    if not 0 <= fraction <= 1:
        raise typer.BadParameter(f"expected a fraction such as 15% or 0.15; found {text!r}.")
    return fraction


@add_read_flags
def command(
    model: ModelDirectory,
    data: DataFiles,
    budget: Annotated[
        float | None,
        typer.Option(
            parser=_parse_fraction, metavar="FRACTION", help="Conversations to hand off, as in 15%."
        ),
    ] = None,
    precision: Annotated[
        float | None,
        typer.Option(
            parser=_parse_fraction,
            metavar="FRACTION",
            help="Routed messages that must be correct, as in 98%.",
        ),
    ] = None,
    valid: Annotated[
        Path | None, typer.Option(metavar="DATA", help="Held-out data. Default: half of DATA.")
    ] = None,
    as_json: AsJson = False,
    config: ConfigFile = None,
    intents: Intents = False,
    after_human: AfterHuman = False,
    unhappy_below: UnhappyBelow = None,
    *,
    reading: ReadFlags,
) -> None:
    """Find thresholds for a handoff budget or a routing precision, as lines for turnout.yaml."""
    if budget is None and precision is None:
        raise InputError("Pass a tuning target: --budget 15%, --precision 98%, or both.")
    router = Router.load(model, config)
    conversations = read_evaluation_data(data, reading, router)

    from turnout.evaluation.evaluation_run import EvaluationOptions, EvaluationRun
    from turnout.evaluation.formatting.tuning import format_tuning_result
    from turnout.evaluation.tuning.policy_search import tune_policy

    options = EvaluationOptions(intents, after_human, unhappy_below)
    if valid is None:
        runs = EvaluationRun.from_router(router, conversations, options).split_in_half()
        if runs is None:
            raise DataError("DATA has too few conversations to hold out half. Add more, or pass --valid.")
    else:
        held_out_conversations = read_evaluation_data([valid], reading, router)
        if any(map(valid.samefile, data)):
            raise InputError(f"{valid} is also in DATA. Omit --valid to hold out half of DATA.")
        runs = (
            EvaluationRun.from_router(router, conversations, options),
            EvaluationRun.from_router(router, held_out_conversations, options),
        )
    result = tune_policy(router.config.policy, *runs, budget, precision, router.model.manifest.config.policy)
    for warning in result["warnings"]:
        print(f"Warning: {warning}", file=sys.stderr)
    print(json.dumps(result, indent=2, allow_nan=False) if as_json else format_tuning_result(result))
