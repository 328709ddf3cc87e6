"""The training data as arrays. Stages do not modify a dataset; they return a new one."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer
from torch import Tensor

from turnout.runtime.manifest import Manifest
from turnout.text.tokens import TextEncoder
from turnout.training.dataset.builtin_phrases import BuiltinPhraseIds, load_builtin_phrases
from turnout.training.dataset.message_arrays import (
    MESSAGE_DTYPE,
    MessageArray,
    apply_ticket_route,
    encode_conversations,
)
from turnout.training.dataset.text_cache import IndexArray, TokenizedTextCache
from turnout.training.dataset.training_data import TrainingData

Embeddings = NDArray[np.float32]


@dataclass(frozen=True)
class EncodedDataset:
    texts: TokenizedTextCache
    train: list[MessageArray]  # the examples, then the logs
    valid: list[MessageArray]
    example_count: int
    phrases: BuiltinPhraseIds
    route_name_ids: IndexArray  # each route's name is used as one more example
    embeddings: Tensor | None = None  # by text id, from the frozen sentence encoder

    @property
    def route_count(self) -> int:
        return len(self.route_name_ids)

    def get_embeddings(self, text_ids: IndexArray | Sequence[int]) -> Embeddings:
        assert self.embeddings is not None
        return self.embeddings[np.array(text_ids)].float().numpy()

    def get_phrase_ids(self, *kinds: str) -> IndexArray:
        return np.concatenate([self.phrases[kind] for kind in kinds])

    def get_training_tokens(self) -> Tensor:
        text_ids = np.unique(np.concatenate(self.train)["text_id"])
        return self.texts.get_unique_tokens(np.concatenate([text_ids, *self.phrases.values()]))

    def iter_arrays(self) -> Iterator[NDArray[np.generic]]:
        """Yield the content for hashing: by column, since the padding between fields is uninitialized."""
        yield from self.texts.tokens
        for rows in (*self.train, *self.valid):
            yield from (rows[name] for name in MESSAGE_DTYPE.names or ())


def encode_dataset(
    training_data: TrainingData, manifest: Manifest, tokenizer: Tokenizer, phrase_languages: Collection[str]
) -> EncodedDataset:
    texts = TokenizedTextCache(TextEncoder(tokenizer, manifest.text))
    return EncodedDataset(
        texts=texts,
        train=encode_conversations(training_data.train, texts, manifest),
        valid=[
            apply_ticket_route(rows) for rows in encode_conversations(training_data.valid, texts, manifest)
        ],
        example_count=len(training_data.examples),
        phrases=load_builtin_phrases(texts, phrase_languages),
        route_name_ids=texts.add_texts(route.replace("_", " ") for route in manifest.routes),
    )


def find_topic_openers(dialogs: Sequence[MessageArray], route_count: int) -> tuple[IndexArray, IndexArray]:
    """Return the text ids and labels of the messages that start a topic.

    An out-of-scope message has the label `route_count + 1`; `route_count` is reserved for "no topic".
    """
    text_ids, labels = [np.empty(0, np.int64)], [np.empty(0, np.int64)]
    for rows in dialogs:
        labelled = rows[rows["route"] >= 0]
        openers = labelled[np.diff(labelled["route"], prepend=-1) != 0]
        out_of_scope_ids = rows["text_id"][rows["out_of_scope"] == 1]
        text_ids += [openers["text_id"], out_of_scope_ids]
        labels += [openers["route"], np.full(len(out_of_scope_ids), route_count + 1)]
    return np.concatenate(text_ids), np.concatenate(labels)
