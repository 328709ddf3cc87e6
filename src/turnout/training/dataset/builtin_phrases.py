"""The built-in topic-neutral phrases, as text ids."""

from collections.abc import Collection
from itertools import takewhile

import numpy as np

from turnout.phrases import load_phrases
from turnout.training.dataset.message_arrays import MessageArray
from turnout.training.dataset.text_cache import IndexArray, TokenizedTextCache

BuiltinPhraseIds = dict[str, IndexArray]  # by kind of phrase


def load_builtin_phrases(texts: TokenizedTextCache, languages: Collection[str]) -> BuiltinPhraseIds:
    return {kind: texts.add_texts(lines) for kind, lines in load_phrases(languages).items()}


class GreetingDetector:
    """A message is a greeting if each of its tokens occurs in some built-in greeting."""

    def __init__(self, texts: TokenizedTextCache, phrases: BuiltinPhraseIds) -> None:
        self._texts = texts
        self._greeting_tokens = set(texts.get_unique_tokens(phrases["greeting"]).tolist())

    def find_opening_greetings(self, rows: MessageArray) -> list[int]:
        """Return the indices of the user messages before the first one that is not a greeting."""
        user_indices = np.flatnonzero(~rows["is_reply"]).tolist()
        return list(takewhile(lambda index: self._is_greeting(rows["text_id"][index]), user_indices))

    def _is_greeting(self, text_id: int) -> bool:
        return self._greeting_tokens.issuperset(self._texts.tokens[text_id].tolist())
