"""The distinct texts of a training run, each tokenized once and identified by an integer id."""

from collections.abc import Callable, Iterable

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from turnout.text.tokens import TextEncoder
from turnout.text.windows import pad_messages

IndexArray = NDArray[np.int64]


class TokenizedTextCache:
    def __init__(self, text_encoder: TextEncoder) -> None:
        self.text_encoder = text_encoder
        self.special_tokens = text_encoder.settings.special
        self.strings: list[str] = []  # by text id
        self.tokens: list[NDArray[np.int32]] = []  # by text id
        self._id_by_string: dict[str, int] = {}

    def add_texts(self, strings: Iterable[str]) -> IndexArray:
        """Return the id of each string, and tokenize those that are new."""
        text_ids = []
        for string in strings:
            if string not in self._id_by_string:
                self._id_by_string[string] = len(self.strings)
                self.strings.append(string)
                self.tokens.append(np.array(self.text_encoder.encode(string)[0], np.int32))
            text_ids.append(self._id_by_string[string])
        return np.array(text_ids, np.int64)

    def get_unique_tokens(self, text_ids: Iterable[int]) -> Tensor:
        """The result includes the start and end tokens."""
        markers = np.array([self.special_tokens.start, self.special_tokens.end])
        tokens = np.concatenate([markers, *(self.tokens[text_id] for text_id in text_ids)])
        return torch.from_numpy(np.unique(tokens))

    def get_padded_tokens(self, text_ids: Iterable[int]) -> Tensor:
        messages = [self.tokens[text_id].tolist() for text_id in text_ids]
        return torch.from_numpy(pad_messages(messages, self.special_tokens))

    def encode_texts(
        self, encode_batch: Callable[[Tensor], Tensor], text_ids: IndexArray, batch_count: int
    ) -> Tensor:
        """Return a vector per id. Unique texts are batched by length, which minimizes padding."""
        unique_ids, inverse_indices = np.unique(text_ids, return_inverse=True)
        order = np.argsort([len(self.tokens[text_id]) for text_id in unique_ids], kind="stable")
        batches = np.array_split(unique_ids[order], min(batch_count, len(order)))
        vectors = torch.cat([encode_batch(self.get_padded_tokens(batch)) for batch in batches])
        return vectors[np.argsort(order)[inverse_indices]]
