"""semantic-router on ten examples a route. It has no training: it embeds the examples when it starts."""

import json

from benchmarks.peers import build_semantic_router


def prepare_model(corpora, model_directory):
    from benchmarks.turns import load_ten_examples

    (model_directory / "examples.json").write_text(json.dumps(load_ten_examples(corpora, "multiwoz")))
    load_router(model_directory)  # Downloads the encoder.


def load_router(model_directory, messages=1):
    route = build_semantic_router(
        json.loads((model_directory / "examples.json").read_bytes()), str(model_directory)
    )
    return lambda history: route(" ".join(history[-messages:]))
