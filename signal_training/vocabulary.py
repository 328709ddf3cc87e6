"""The student's vocabulary: whole words of the supported languages, word pieces and emoji."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from string import ascii_lowercase, digits, punctuation

import py3langid
from tokenizers import Tokenizer

from signal_training.examples import Example
from turnout.phrases import LANGUAGES
from turnout.signals.tokenizer import SPECIAL_TOKENS, split_words

ENGLISH_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
VOCABULARY_SIZE = 64_000
MIN_WORD_COUNT = 3

_WRITTEN_SOURCES = ("messages", "dialogs", "multilingual", "phrases")
_LATIN_TOKEN = re.compile(r"(?:##)?[a-zßœ]+")
_EMOJI = [chr(code) for code in (*range(0x2600, 0x27C0), *range(0x1F300, 0x1FAFF))]
# Kana tell Japanese, which is unsupported, from Chinese.
_KANA = [chr(code) for code in range(0x3041, 0x30FB)]


def build_vocabulary(examples: Sequence[Example]) -> tuple[list[str], list[str]]:
    """The tokens, and frequent words of unsupported languages for the `unreadable` cue."""
    counts: Counter[str] = Counter()
    for example in examples:
        if example.language != "other":
            # Every word of the written data is kept, since it may be the only example of its label.
            weight = MIN_WORD_COUNT if example.source in _WRITTEN_SOURCES else 1
            counts.update(dict.fromkeys(split_words(example.text), weight))
    supported_words, unsupported_words = _read_multilingual_words()
    english = Tokenizer.from_pretrained(ENGLISH_ENCODER).get_vocab()
    candidates = [
        *SPECIAL_TOKENS,
        *ascii_lowercase + punctuation + digits,
        *(emoji for emoji in _EMOJI if unicodedata.category(emoji) == "So"),
        *_KANA,
        *(word for word, count in counts.most_common() if count >= MIN_WORD_COUNT),
        *(token for token in sorted(english, key=english.__getitem__) if _LATIN_TOKEN.fullmatch(token)),
        *supported_words,
    ]
    tokens = list(dict.fromkeys(candidates))[:VOCABULARY_SIZE]
    known = set(tokens)
    return tokens, [word for word in unsupported_words if word not in known]


def _read_multilingual_words() -> tuple[list[str], list[str]]:
    """The Latin-script words of the multilingual vocabulary, most frequent first, by language support."""
    vocabulary = Tokenizer.from_pretrained(MULTILINGUAL_ENCODER).get_vocab()
    supported: list[str] = []
    unsupported: list[str] = []
    for token in sorted(vocabulary, key=vocabulary.__getitem__):
        word = "".join(split_words(token[1:]))
        if token.startswith("▁") and len(word) > 3 and _LATIN_TOKEN.fullmatch(word):
            # One word is little evidence, so the three likeliest languages all count.
            languages = {language for language, _ in py3langid.rank(f" {token[1:]} ")[:3]}
            (supported if languages.intersection(LANGUAGES) else unsupported).append(word)
    return supported, unsupported
