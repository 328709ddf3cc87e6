"""The phrases under `signals` in turnout.yaml, which override the network's cues."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from turnout.config.policy import SignalPhrases
from turnout.signals.cues import CUE_NAMES
from turnout.signals.network import Embedding, MessageNetwork, Reading
from turnout.signals.tokenizer import split_words

# A cosine similarity of 0.95: the phrase with a typo or a filler word.
MAX_DISTANCE = 0.32
# One word says little about a longer message: "agent" is also in "the delivery agent left it outside".
MAX_WORD_COUNT_FOR_SINGLE_WORD = 3
_WITHDRAWAL_INDEX = CUE_NAMES.index("withdrawal")


class _Phrase(NamedTuple):
    words: str  # separated and surrounded by spaces, so that a substring match is a match of whole words
    embedding: Embedding


class CustomPhrases:
    def __init__(self, phrases: SignalPhrases, network: MessageNetwork) -> None:
        self._network = network
        by_cue = {
            "person": (phrases.person, phrases.not_person),
            "frustration": (phrases.frustration, phrases.calm),
            "repetition": (phrases.repeat, ()),
        }
        self._phrases = {
            CUE_NAMES.index(cue): (self._read_phrases(positives), self._read_phrases(negatives))
            for cue, (positives, negatives) in by_cue.items()
            if positives or negatives
        }

    def override_cues(self, text: str, reading: Reading) -> Reading:
        words, cues = _join_words(text), list(reading[0])
        for index, (positives, negatives) in self._phrases.items():
            value = self._match_phrases(words, reading, index, positives, negatives)
            if value is not None:
                cues[index] = value
        return cues, *reading[1:]

    def _match_phrases(
        self, words: str, reading: Reading, index: int, positives: list[_Phrase], negatives: list[_Phrase]
    ) -> float | None:
        """The value of cue `index`, or None where no phrase applies."""
        if any(phrase.words == words for phrase in positives):
            return 1.0
        remainder = words
        for phrase in negatives:
            remainder = remainder.replace(phrase.words, " ")
        is_short = remainder.count(" ") - 1 <= MAX_WORD_COUNT_FOR_SINGLE_WORD
        is_negated = CUE_NAMES[index] == "person" and reading[0][_WITHDRAWAL_INDEX] > 0.5
        if not is_negated and any(
            phrase.words in remainder and (is_short or phrase.words.count(" ") > 2) for phrase in positives
        ):
            return 1.0
        if remainder != words:
            # The rest of the message may still hold the cue.
            return self._read_text(remainder)[0][index] if remainder.strip() else 0.0
        distances = [
            (dist(reading[1], phrase.embedding), value)
            for phrases, value in ((positives, 1.0), (negatives, 0.0))
            for phrase in phrases
        ]
        distance, value = min(distances)
        # The embeddings of all unreadable messages are alike.
        is_readable = reading[0][CUE_NAMES.index("unreadable")] < 0.5
        return value if distance < MAX_DISTANCE and is_readable and not is_negated else None

    def _read_phrases(self, texts: Sequence[str]) -> list[_Phrase]:
        return [_Phrase(_join_words(text), self._read_text(text)[1]) for text in texts]

    def _read_text(self, text: str) -> Reading:
        return self._network.read_messages([self._network.tokenizer.encode_text(text)])[0]


def _join_words(text: str) -> str:
    """Without punctuation, unless `text` holds nothing else."""
    words = split_words(text)
    return f" {' '.join([word for word in words if word not in _PUNCTUATION] or words)} "


_PUNCTUATION = frozenset('.,!?;:"()-¡¿。、“”')
