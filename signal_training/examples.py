"""A labelled message, and the model-written data in `data/`."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

import yaml

from turnout.phrases import LANGUAGES
from turnout.signals.cues import CUE_NAMES, REPLY_CUE_NAMES

DATA_DIRECTORY = Path(__file__).parent / "data"
USER_CUE_NAMES = tuple(name for name in CUE_NAMES if name not in REPLY_CUE_NAMES)
FRUSTRATION_BY_LEVEL = {"0": 0.0, "1": 0.4, "2": 0.9, "3": 1.0}
UNSURE_PERSON_LABEL = 0.3
UNREADABLE_LABELS = dict.fromkeys(CUE_NAMES, 0.0) | {"unreadable": 1.0}

_LINE = re.compile(r"(?:u ([0-3][PpWERNYDSAZ]*)|b ([HQUO]+))\|(.+)")
_CUE_BY_CODE = {
    "P": "person",
    "W": "withdrawal",
    "E": "emergency",
    "R": "repetition",
    "N": "rejection",
    "Y": "agreement",
    "D": "refusal",
    "S": "small_talk",
    "A": "fragment",
    "Z": "sarcasm",
    "O": "offer",
    "U": "unhelpful",
}
_NO_ALERT = {"person": 0.0, "emergency": 0.0, "unreadable": 0.0}
_PHRASE_LABELS = {
    "person": _NO_ALERT | {"person": 1.0, "withdrawal": 0.0, "small_talk": 0.0, "fragment": 0.0},
    "not_person": _NO_ALERT,
    "frustration": _NO_ALERT | {"frustration": 0.9},
    "calm": _NO_ALERT | {"frustration": 0.0, "sarcasm": 0.0},
    "repeat": _NO_ALERT | {"repetition": 1.0},
}


@dataclass(frozen=True, slots=True)
class Example:
    text: str
    labels: dict[str, float]  # by cue name; a missing cue is masked out of the loss
    source: str
    language: str = "en"
    is_reply: bool = False
    is_held_out: bool = False  # for calibration and the context model; the networks never train on it
    intent: str | None = None  # messages with the same source and intent are paraphrases


def is_held_out(key: str, fraction: float) -> bool:
    return crc32(key.casefold().encode()) % 1000 < 1000 * fraction


def read_written_messages() -> Iterator[Example]:
    for path in sorted((DATA_DIRECTORY / "messages").glob("*.txt")):
        for line in _split_lines(path.read_text("utf-8")):
            yield _parse_line(path, line, is_held_out(line.partition("|")[2], 0.08))


def read_written_dialogs() -> Iterator[list[Example]]:
    for path in sorted((DATA_DIRECTORY / "dialogs").glob("*.txt")):
        for block in re.split(r"\n\s*\n", path.read_text("utf-8")):
            if lines := _split_lines(block):
                yield [_parse_line(path, line, is_held_out(block, 0.3)) for line in lines]


def read_phrases() -> Iterator[Example]:
    for language in LANGUAGES:
        kinds = yaml.safe_load((DATA_DIRECTORY / "phrases" / f"{language}.yaml").read_bytes())
        for kind, lines in kinds.items():
            for text in lines.strip().splitlines():
                yield Example(text, _PHRASE_LABELS[kind], "phrases", language)


def _split_lines(text: str) -> list[str]:
    return [line for line in text.split("\n") if line.strip() and not line.startswith("#")]


def _parse_line(path: Path, line: str, held_out: bool) -> Example:
    match = _LINE.fullmatch(line)
    if match is None:
        raise ValueError(f"{path}: expected 'ROLE LABELS|TEXT', as in data/README.md; found {line!r}.")
    user_codes, reply_codes, text = match.groups()
    language = path.name.partition("-")[0]
    labels = parse_codes(reply_codes or user_codes, REPLY_CUE_NAMES if reply_codes else USER_CUE_NAMES)
    if language == "other":
        labels = UNREADABLE_LABELS
    # A source of their own keeps English from crowding the other languages out of a sample.
    source = path.parent.name if language == "en" else "multilingual"
    return Example(text.replace("\\n", "\n"), labels, source, language, bool(reply_codes), held_out)


def parse_codes(codes: str, cue_names: Iterable[str]) -> dict[str, float]:
    """Each of `cue_names` is 0 unless `codes` set it."""
    labels = dict.fromkeys((*cue_names, "unreadable"), 0.0)
    labels |= {_CUE_BY_CODE[code]: 1.0 for code in codes if code in _CUE_BY_CODE}
    if codes[0] in FRUSTRATION_BY_LEVEL:
        labels["frustration"] = FRUSTRATION_BY_LEVEL[codes[0]]
    if "p" in codes:
        labels["person"] = UNSURE_PERSON_LABEL
    return labels
