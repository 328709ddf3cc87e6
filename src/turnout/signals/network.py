"""The message network on ONNX Runtime: token ids to cues and an embedding."""

import json
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any

import numpy as np

from turnout.errors import ModelError
from turnout.onnx_session import OnnxSession
from turnout.signals.cues import Cues
from turnout.signals.tokenizer import PAD_ID, START_ID, SignalTokenizer

MODEL_PATH = Path(__file__).parent / "weights" / "signals.onnx"
EMBEDDING_SIZE = 48
WINDOW_SIZE = 112
WINDOW_STRIDE = 88
BATCH_SIZE = 64

Embedding = Sequence[float]
# A message's values in the order of `Cues`, its unit-length embedding, and its token count.
Reading = tuple[Sequence[float], Embedding, int]

# One window is enough for these cues. The others describe the start of a message.
_ANY_WINDOW_CUES = [Cues._fields.index(name) for name in ("person", "frustration", "emergency")]


def get_checksum_path(model_path: Path) -> Path:
    return model_path.with_suffix(".sha256")


class MessageNetwork:
    """Its quantization scales are constant, so no message affects another in its batch."""

    def __init__(self, path: Path) -> None:
        remedy = "Reinstall Turnout: pip install --force-reinstall --no-deps ."
        try:
            graph, expected_checksum = path.read_bytes(), get_checksum_path(path).read_bytes().strip()
        except OSError as error:
            raise ModelError(
                f"Cannot read the signal model {error.filename}: {error.strerror}. {remedy}"
            ) from None
        self.checksum = sha256(graph).hexdigest()
        if self.checksum.encode() != expected_checksum:
            raise ModelError(f"The signal model {path} is damaged: its checksum is wrong. {remedy}")
        self._session = OnnxSession(graph)
        metadata = self._session.metadata
        self.tokenizer = SignalTokenizer(metadata["vocabulary"].split("\n"))
        self.context_weights: dict[str, Any] = json.loads(metadata["context_weights"])
        self._margin = int(metadata["margin"])

    def read_messages(self, messages: Sequence[Sequence[int]]) -> list[Reading]:
        lengths = list(map(len, messages))
        max_length = max(lengths)
        if max_length > WINDOW_SIZE:
            return [self._read_long_message(token_ids) for token_ids in messages]
        # With `_margin` pads after every message, further padding changes nothing.
        width = max_length + self._margin
        padded: list[int] = []
        for token_ids in messages:
            padded += (START_ID, *token_ids, *(PAD_ID,) * (width - len(token_ids)))
        cues, embeddings = self._session.run_graph(
            {"tokens": np.array(padded, np.int64).reshape(-1, width + 1)}
        )
        return list(zip(cues.tolist(), map(tuple, embeddings.tolist()), lengths, strict=True))

    def read_in_batches(self, messages: Sequence[Sequence[int]]) -> list[Reading]:
        order = sorted(range(len(messages)), key=lambda index: len(messages[index]))
        readings: dict[int, Reading] = {}
        for start in range(0, len(order), BATCH_SIZE):
            batch = order[start : start + BATCH_SIZE]
            readings.update(zip(batch, self.read_messages([messages[index] for index in batch]), strict=True))
        return [readings[index] for index in range(len(messages))]

    def _read_long_message(self, token_ids: Sequence[int]) -> Reading:
        last_start = max(len(token_ids) - WINDOW_SIZE, 0)
        starts = [*range(0, last_start, WINDOW_STRIDE), last_start]
        windows = self.read_in_batches([token_ids[start : start + WINDOW_SIZE] for start in starts])
        cues, embedding = list(windows[0][0]), windows[0][1]
        for index in _ANY_WINDOW_CUES:
            cues[index] = max(window_cues[index] for window_cues, _, _ in windows)
        return cues, embedding, len(token_ids)
