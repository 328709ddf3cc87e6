"""Synthetic variations of the examples."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random
from string import ascii_lowercase

from signal_training.examples import Example

NOISY_FRACTION = 0.3
# A joined message has one of these cues if any of its parts has it.
_ADDITIVE_CUES = ("person", "emergency", "frustration")


def add_typing_noise(text: str, random: Random) -> str:
    """Drop the punctuation, or mistype one long word."""
    if random.random() < 0.5:
        return " ".join(word.rstrip(".,?") or word for word in text.split())
    words = text.split()
    candidates = [index for index, word in enumerate(words) if len(word) > 4 and word.isascii()]
    if not candidates:
        return text
    index = random.choice(candidates)
    word, position = words[index], random.randrange(1, len(words[index]) - 1)
    pair = word[position : position + 2]
    edits = (pair[1], pair[::-1], pair[0] + pair, random.choice(ascii_lowercase) + pair[1])
    words[index] = word[:position] + random.choice(edits) + word[position + 2 :]
    return " ".join(words)


def add_noise_to_some(texts: Iterable[str], random: Random) -> list[str]:
    return [add_typing_noise(text, random) if random.random() < NOISY_FRACTION else text for text in texts]


def join_examples(example: Example, fillers: Sequence[Example], random: Random) -> Example:
    """`example` among up to eight `fillers`, so that message length predicts no cue."""
    parts = [example, *random.choices(fillers, k=random.choice((1, 1, 2, 2, 3, 5, 8)))]
    labels = dict.fromkeys(("unreadable", "small_talk", "fragment"), 0.0)
    if example.labels.get("withdrawal") == 0:
        labels["withdrawal"] = 0.0
    for name in _ADDITIVE_CUES:
        known = [part.labels[name] for part in parts if name in part.labels]
        if len(known) == len(parts) or max(known, default=0) > 0.5:
            labels[name] = max(known)
    random.shuffle(parts)
    text = " ".join(part.text + "." * part.text[-1].isalnum() for part in parts)
    return replace(example, text=text, labels=labels, source="joined", intent=None)


class TextMutator:
    """Unlabelled texts near the examples. The teacher labels them, so a mutation may change the meaning."""

    def __init__(self, neighbors: Mapping[str, Sequence[str]], random: Random) -> None:
        self._neighbors, self._words, self._random = neighbors, list(neighbors), random

    def mutate(self, text: str, other_text: str) -> str:
        random, words, other_words = self._random, text.lower().split(), other_text.lower().split()
        choice = random.random()
        if choice < 0.2:
            words = words[: random.randint(1, len(words))] + other_words[random.randrange(len(other_words)) :]
        elif choice < 0.35:
            start = random.randrange(len(words))
            words = words[start : start + random.randint(1, 12)]
        elif choice < 0.5:
            words = [*words, *other_words] if random.random() < 0.5 else [*other_words, *words]
        rate = random.choice((0.0, 0.1, 0.2, 0.35) if choice < 0.5 else (0.1, 0.2, 0.35))
        return " ".join(self._replace_word(word) if random.random() < rate else word for word in words)

    def _replace_word(self, word: str) -> str:
        neighbors = self._neighbors.get(word.strip(".,?!"))
        return self._random.choice(neighbors if neighbors and self._random.random() < 0.75 else self._words)
