"""Detects whether the training data needs a multilingual encoder, and whether an encoder is one."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from py3langid.langid import MODEL_FILE, LanguageIdentifier
from tokenizers import Tokenizer

from turnout.conversation import Message
from turnout.phrases import LANGUAGES, load_phrases

MAX_SAMPLES_PER_ROUTE = 1000
# A smaller fraction is treated as noise, such as quotations or a misdirected ticket.
MIN_NON_ENGLISH_FRACTION = 0.02
# A small route can be entirely in another language and still not reach the overall fraction.
MIN_NON_ENGLISH_ROUTE_FRACTION = 0.25
# An English-only vocabulary needs at least this many times more tokens per word for other languages than
# for English. The ratio is 1.6 to 1.8 for English MiniLM and BERT, and 1.1 to 1.3 for their other versions.
MIN_ENGLISH_ONLY_TOKEN_RATIO = 1.45
LATIN_SCRIPT_LANGUAGES = ("de", "fr", "es", "pt")


def is_multilingual(messages: Iterable[Message], english_tokenizer: Tokenizer) -> bool:
    texts_by_route = defaultdict(list)
    for message in messages:
        texts_by_route[message.route].append(message.content)
    non_english_count = total_count = 0.0
    for texts in texts_by_route.values():
        sample = random.Random(0).sample(texts, min(len(texts), MAX_SAMPLES_PER_ROUTE))
        count = sum(is_non_english(text[:500], english_tokenizer) for text in sample)
        if count >= max(2, MIN_NON_ENGLISH_ROUTE_FRACTION * len(sample)):
            return True
        non_english_count, total_count = (
            non_english_count + count / len(sample) * len(texts),
            total_count + len(texts),
        )
    return non_english_count >= MIN_NON_ENGLISH_FRACTION * total_count


def is_non_english(text: str, english_tokenizer: Tokenizer) -> bool:
    """Latin-script text must both have out-of-vocabulary words and be identified as another language.

    Either test alone has false positives: names and typos for the first, short texts for the second.
    """
    letters = [character for character in text if character.isalpha()]
    if sum(letter > "\u024f" for letter in letters) > len(letters) / 2:
        return True
    words = "".join(character if character.isalpha() else " " for character in text).lower().split()
    unknown_count = sum(english_tokenizer.token_to_id(word) is None for word in words)
    if len(words) < 2 or unknown_count < max(1, len(words) / 4):
        return False
    probabilities = dict(_load_identifier().rank(text))
    return bool(probabilities["en"] < 0.01)


def select_phrase_languages(tokenizer: Tokenizer) -> tuple[str, ...]:
    """Return the languages of the built-in phrases to train on: only English for an English-only encoder."""
    english, *others = (_count_tokens_per_word(tokenizer, code) for code in ("en", *LATIN_SCRIPT_LANGUAGES))
    return ("en",) if min(others) >= MIN_ENGLISH_ONLY_TOKEN_RATIO * english else LANGUAGES


def _count_tokens_per_word(tokenizer: Tokenizer, language: str) -> float:
    words = re.findall(r"[^\W\d]+", " ".join(load_phrases([language])["opener"]).lower())
    encodings = tokenizer.encode_batch(words, add_special_tokens=False)
    return sum(encoding.attention_mask.count(1) for encoding in encodings) / len(words)


@cache
def _load_identifier() -> LanguageIdentifier:
    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
