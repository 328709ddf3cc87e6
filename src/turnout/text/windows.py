"""Conversion of tokenized messages to network inputs: padded rows, or the papers' flattened window."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from turnout.text.settings import SpecialTokens

WINDOW_TOKENS = 512

Ids = NDArray[np.int64]
# A message's token ids and its tag.
Utterance = tuple[list[int], int]


def encode_tag(is_reply: Any, intent: Any) -> Any:
    """Encode role and intent as one integer; also works on arrays. `intent` is -1 if there is none."""
    return is_reply + 2 * (intent + 1)


def get_role(tag: Any) -> Any:
    """Return 0 for a user message and 1 for a reply. `tag` can be an integer or an array."""
    return tag % 2


def pad_messages(messages: Sequence[list[int]], special: SpecialTokens) -> Ids:
    """Return [messages, T] token ids, each row wrapped in the start and end tokens and padded."""
    width, start, end, pad = max(map(len, messages)), special.start, special.end, special.pad
    return np.array([[start, *ids, end, *[pad] * (width - len(ids))] for ids in messages], np.int64)


def trim_window(history: Sequence[Utterance], messages: int, tokens: int = WINDOW_TOKENS) -> list[Utterance]:
    """Return the last `messages` utterances (0 for all), without the oldest text that exceeds `tokens`."""
    window, remaining_tokens = [], tokens - 1
    for ids, utterance_tag in reversed(history[-messages:]):
        if remaining_tokens <= 1:
            break
        window.append((ids[-(remaining_tokens - 1) :], utterance_tag))
        remaining_tokens -= len(ids) + 1
    return window[::-1]


def flatten_windows(windows: Sequence[Sequence[Utterance]], special: SpecialTokens) -> tuple[Ids, Ids, Ids]:
    """Tokens [B, T] as [CLS] u1 [SEP] u2 [SEP] ..., and the position and tag of each [SEP], [B, U]."""
    token_rows = [[token for ids, _ in window for token in (*ids, special.end)][:-1] for window in windows]
    width = max(map(len, windows))
    ends, tags = np.empty((2, len(windows), width), np.int64)
    for row, window in enumerate(windows):
        # Padding with the last utterance needs no mask, because it does not change the max pooling result.
        padding = (0, width - len(window))
        ends[row] = np.pad(np.cumsum([len(ids) + 1 for ids, _ in window]), padding, "edge")
        tags[row] = np.pad([utterance_tag for _, utterance_tag in window], padding, "edge")
    return pad_messages(token_rows, special), ends, tags
