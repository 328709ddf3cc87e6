"""semantic-router on its fastest local encoder."""

from collections.abc import Callable

from fastembed import TextEmbedding
from fastembed.common.model_description import ModelSource, PoolingType
from semantic_router import IndexedRouter, Route
from semantic_router.encoders import FastEmbedEncoder

# The weights of all-MiniLM-L6-v2 as float32 ONNX, the form in which FastEmbed runs that model.
ENCODER = "Xenova/all-MiniLM-L6-v2"
TextEmbedding.add_custom_model(ENCODER, PoolingType.MEAN, True, ModelSource(hf=ENCODER), dim=384)


def build_semantic_router(
    examples: dict[str, list[str]], cache: str | None = None
) -> Callable[[str], str | None]:
    """`cache` is the directory that the encoder is downloaded to."""
    routes = [Route(name=name, utterances=utterances) for name, utterances in examples.items()]
    router = IndexedRouter(encoder=FastEmbedEncoder(name=ENCODER, cache_dir=cache, threads=1), routes=routes)
    return lambda text: router(text).name
