"""The signal model's tokenizer, which its training uses too."""

import re
from collections.abc import Sequence
from unicodedata import normalize

from tokenizers.models import WordPiece

from turnout.text.word_pieces import WordPieceEncoder

SPECIAL_TOKENS = ("[PAD]", "[START]", "[UNK]")
PAD_ID, START_ID = 0, 1
MAX_WORD_LENGTH = 30

# Accents, apostrophes, zero-width characters, variation selectors, skin tones and lone surrogates.
_IGNORED = re.compile(
    "[\u0300-\u036f\u3099\u309a‘’\u00ad\u200b-\u200f\ufe00-\ufe0f\ufeff\U0001f3fb-\U0001f3ff\ud800-\udfff]"
)
# A Latin word, the first digit of a number, a word in another alphabet, or any other single character.
_WORD = re.compile(r"[a-zßœ]+|[!-/:-~]|(?<!\d)\d|[\u0370-\u1fff\uac00-\ud7af]+|[^\s\d]")


def split_words(text: str) -> list[str]:
    """Lower case without accents or apostrophes, since customers often omit them."""
    if not text.isascii():
        text = _IGNORED.sub("", normalize("NFKD", text))
    return _WORD.findall(text.lower().replace("'", ""))


class SignalTokenizer:
    def __init__(self, tokens: Sequence[str]) -> None:
        self.tokens = tokens
        vocabulary = {token: token_id for token_id, token in enumerate(tokens)}
        model = WordPiece(vocabulary, unk_token="[UNK]", max_input_chars_per_word=MAX_WORD_LENGTH)
        self._encode_words = WordPieceEncoder(vocabulary, model).encode_words

    def encode_text(self, text: str) -> list[int]:
        return self._encode_words(split_words(text))
