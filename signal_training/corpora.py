"""The public corpora whose licences allow shipping weights, as labelled messages."""

import csv
import gzip
import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from signal_training.examples import (
    DATA_DIRECTORY,
    UNREADABLE_LABELS,
    Example,
    is_held_out,
    parse_codes,
    read_phrases,
    read_written_dialogs,
    read_written_messages,
)

# Weak evidence of frustration: a message of a conversation that STAR marks as upset, or a related emotion.
UPSET_CONVERSATION_LABEL = 0.25
NEGATIVE_EMOTION_LABEL = 0.25
_NEGATIVE_EMOTIONS = {"disapproval", "disgust", "sadness", "confusion"}
_BRIGHTER_LANGUAGES = {"eng": "en", "deu": "de", "esp": "es", "ptbr": "pt", "chn": "zh"}
_READABLE = {"unreadable": 0.0}
_NO_ALERT = _READABLE | dict.fromkeys(("person", "emergency", "withdrawal"), 0.0)
_COOPERATIVE = _NO_ALERT | dict.fromkeys(("frustration", "rejection", "repetition", "sarcasm"), 0.0)
_REQUEST = _NO_ALERT | dict.fromkeys(("small_talk", "fragment", "agreement", "refusal", "rejection"), 0.0)

# The labels that hold for nearly every user message of a file. data/corpus_labels.tsv has the exceptions.
USER_LABELS_BY_FILE = {
    "banking77/train": _REQUEST,
    "bitext/train": _REQUEST,
    "brighter/train": _NO_ALERT,
    "clinc150/train": _COOPERATIVE,
    "convabuse/train": _READABLE,
    "crosswoz/train": _COOPERATIVE,
    "dbdc3/train": _NO_ALERT,
    "dstc11-insurance/valid": _READABLE | {"emergency": 0.0},
    "goemotions/train": _NO_ALERT,
    "multiwoz/train": _COOPERATIVE,
    "star/train": _NO_ALERT | {"frustration": 0.0},
    "taubench/valid": _READABLE,
}
_LABELLED_CUE_NAMES = ("person", "emergency", "repetition", "rejection", "sarcasm")
_HELPFUL = {"offer": 0.0, "unhelpful": 0.0}
_REPLY_LABELS_BY_CORPUS = {"multiwoz": _HELPFUL, "crosswoz": _HELPFUL, "star": {"offer": 0.0}}
_INTENT_CORPORA = ("banking77", "bitext", "clinc150", "dstc11-insurance")
_CLINC_CALL_INTENTS = ("make_call", "find_phone", "change_user_name")
_BITEXT_PERSON_LABELS = {"contact_human_agent": 1.0, "contact_customer_service": 0.5}


def read_examples(corpus_directory: Path) -> list[Example]:
    """Every distinct message. The first source that has a text keeps it."""
    examples = [*read_written_messages(), *_read_dialog_messages(), *read_phrases()]
    codes_by_message = _read_corpus_labels()
    unlabelled = []
    for name in USER_LABELS_BY_FILE:
        for conversation in read_conversations(corpus_directory, name):
            for index, message in enumerate(conversation["messages"]):
                if message["role"] not in ("user", "assistant") or not (message["content"] or "").strip():
                    continue
                example = _convert_message(name, message)
                if codes := codes_by_message.get((name, conversation["id"], index)):
                    labels = example.labels | parse_codes(codes, _LABELLED_CUE_NAMES)
                    if conversation.get("upset"):
                        labels["frustration"] += UPSET_CONVERSATION_LABEL * (1 - labels["frustration"])
                    examples.append(replace(example, labels=labels, source="labels"))
                else:
                    unlabelled.append(example)
    distinct: dict[tuple[str, bool], Example] = {}
    for example in (*examples, *unlabelled):
        distinct.setdefault((example.text.casefold(), example.is_reply), example)
    return list(distinct.values())


def read_conversations(corpus_directory: Path, name: str) -> list[dict[str, Any]]:
    """The raw records, because Turnout's readers drop the `upset` and `language` keys."""
    with gzip.open(corpus_directory / f"{name}.jsonl.gz") as lines:
        return [json.loads(line) for line in lines]


def _read_corpus_labels() -> dict[tuple[str, str, int], str]:
    with (DATA_DIRECTORY / "corpus_labels.tsv").open(newline="") as file:
        rows = csv.DictReader(file, delimiter="\t")
        return {(row["file"], row["conversation"], int(row["index"])): row["labels"] for row in rows}


def _read_dialog_messages() -> Iterator[Example]:
    for dialog in read_written_dialogs():
        for example in dialog:
            labels = dict(example.labels)
            # In a dialog, R also marks a paraphrase, which the message alone does not show.
            if labels.get("repetition"):
                del labels["repetition"]
            yield replace(example, labels=labels)


def _convert_message(name: str, message: dict[str, Any]) -> Example:
    corpus, text = name.partition("/")[0], message["content"]
    language = "zh" if corpus == "crosswoz" else _BRIGHTER_LANGUAGES.get(message.get("language", "eng"))
    if language is None:
        return Example(text, UNREADABLE_LABELS, corpus, "other")
    if message["role"] == "assistant":
        labels = _REPLY_LABELS_BY_CORPUS.get(corpus, {})
        return Example(text, labels | _READABLE, corpus, language, is_reply=True)
    labels = dict(USER_LABELS_BY_FILE[name])
    if message.get("upset") is not None:
        labels["frustration"] = float(message["upset"])
        if not message["upset"] and _NEGATIVE_EMOTIONS.intersection(message.get("emotions", ())):
            labels["frustration"] = NEGATIVE_EMOTION_LABEL
    intent = message.get("route") if corpus in _INTENT_CORPORA else None
    if intent in _BITEXT_PERSON_LABELS:
        labels["person"] = _BITEXT_PERSON_LABELS[intent]
    if intent in _CLINC_CALL_INTENTS:  # "Call my phone" and "call me Sam" resemble a request for a call.
        del labels["person"]
    if intent == "out_of_scope":
        intent = None
    return Example(text, labels, corpus, language, is_held_out=is_held_out(text, 0.08), intent=intent)
