import csv
from math import isnan
from random import Random

import pytest

from signal_training.augmentation import join_examples
from signal_training.corpora import USER_LABELS_BY_FILE
from signal_training.dialogs import SINGLE_FAILURE_TARGET, derive_targets
from signal_training.examples import (
    DATA_DIRECTORY,
    REPLY_CUE_NAMES,
    USER_CUE_NAMES,
    Example,
    parse_codes,
    read_written_dialogs,
    read_written_messages,
)
from turnout.phrases import LANGUAGES


def make_example(role, codes):
    return Example(
        "text",
        parse_codes(codes, REPLY_CUE_NAMES if role == "b" else USER_CUE_NAMES),
        "",
        is_reply=role == "b",
    )


@pytest.mark.parametrize("cue", ["person", "emergency", "withdrawal", "offer", "unhelpful"])
def test_every_language_has_positive_examples(cue):
    assert {example.language for example in read_written_messages() if example.labels.get(cue) == 1} >= {
        *LANGUAGES
    }


def test_dialogs_are_held_out_whole():
    assert {frozenset(example.is_held_out for example in dialog) for dialog in read_written_dialogs()} == {
        frozenset({True}),
        frozenset({False}),
    }


def test_corpus_labels_name_only_training_files():
    with (DATA_DIRECTORY / "corpus_labels.tsv").open(newline="") as file:
        assert {row["file"] for row in csv.DictReader(file, delimiter="\t")} <= USER_LABELS_BY_FILE.keys()


def test_joined_example_keeps_positive_label_and_masks_unknown_one():
    filler = Example("filler", {"person": 0.0, "emergency": 0.0}, "")
    joined = join_examples(make_example("u", "0P"), [filler], Random(0))
    assert (joined.labels["person"], joined.labels["emergency"]) == (1, 0)
    assert "frustration" not in joined.labels


def test_no_progress_target_needs_second_failure_or_rejection():
    lines = ["u 0S", "b U", "u 0", "b U", "u 0", "b U", "u 0", "b H", "u 0", "b H", "u 1N"]
    targets = list(derive_targets([make_example(*line.split()) for line in lines]))
    assert [row["no_progress"] for row in targets] == [0, 0, SINGLE_FAILURE_TARGET, 1, 0, 1]
    assert all(isnan(row["frustration"]) for row in targets)
