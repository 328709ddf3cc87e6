"""Options shared by `replay`, `evaluate`, `tune` and `compare`."""

from pathlib import Path
from typing import Annotated

import typer

from turnout.cli.data_options import ReadFlags
from turnout.conversation import Conversation
from turnout.router import Router

DataFiles = Annotated[
    list[Path], typer.Argument(metavar="DATA...", help="Conversations: JSON Lines or tables.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON instead of text.")]
Intents = Annotated[
    bool, typer.Option("--intents", help="Pass the file's intents to the model, as your own NLU would.")
]
AfterHuman = Annotated[
    bool, typer.Option("--after-human", help="Score routes even after a transfer or a human reply.")
]
UnhappyBelow = Annotated[
    float | None,
    typer.Option(metavar="RATING", help="Default: the middle of the scale, or 7 on a scale up to 10."),
]


def read_evaluation_data(paths: list[Path], reading: ReadFlags, router: Router) -> list[Conversation]:
    from turnout.data.ratings import validate_model_scale
    from turnout.data.reading import read_all

    conversations = read_all(paths, reading.build_options(router.config))
    if scale := router.model.manifest.scale:
        validate_model_scale(conversations, (scale.low, scale.high), strict=True)
    return conversations
