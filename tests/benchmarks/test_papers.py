"""The paper experiments: splits, metrics, baselines and cached results."""

import gzip

import pytest
import torch

from benchmarks.papers import g3m
from benchmarks.papers.baselines import label_priors, networks
from benchmarks.papers.corpus import Split, read_splits
from benchmarks.papers.scores import TurnLabels, compute_metrics
from tests.training.random_encoders import save_bert
from turnout.conversation import Conversation, Message
from turnout.data.writing import write_conversations

WORDS = ["user", "assistant", "bill", "parcel", "yes"]


def make_conversation(index):
    route, word, rating = [("billing", "bill", 1), ("shipping", "parcel", 5)][index % 2]
    messages = [Message("user", word, route, satisfaction=3), Message("assistant", "yes")]
    return Conversation(str(index), [*messages, Message("user", "yes", route)], satisfaction=rating)


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    directory = tmp_path_factory.mktemp("data") / "uss-sgd"
    directory.mkdir()
    for name, indices in {"train": range(80), "valid": range(80, 90), "test": range(90, 100)}.items():
        with gzip.open(directory / f"{name}.jsonl.gz", "wt") as file:
            write_conversations(map(make_conversation, indices), file)
    return directory


@pytest.mark.parametrize(
    ("kind", "sizes"),
    [("published", [[80, 10, 10]]), ("8:1:1", [[80, 10, 10]]), ("5-fold", [[70, 10, 20]] * 5)],
)
def test_splits_are_disjoint_and_test_each_conversation_once(corpus, kind, sizes):
    splits = read_splits(corpus, kind, None, "test")
    assert [list(map(len, split)) for split in splits] == sizes
    assert all(len({conversation.id for part in split for conversation in part}) == 100 for split in splits)
    tested = [conversation.id for split in splits for conversation in split.scored]
    assert len(set(tested)) == len(tested)


def test_compute_metrics_matches_hand_calculation():
    conversations = [make_conversation(0), make_conversation(1)]
    predictions = [
        TurnLabels("billing", 3),
        TurnLabels("shipping", 3),
        TurnLabels("shipping", 3),
        TurnLabels("shipping", 5),
    ]
    # The ratings 3, 1, 3 and 5 have a variance of 2, and one prediction is off by 2.
    assert compute_metrics(Split(conversations, [], conversations), predictions) == {
        "micro_f1": 0.75,
        "f1": {"billing": pytest.approx(2 / 3), "shipping": pytest.approx(0.8)},
        "rmse": pytest.approx(0.5**0.5),
    }


def test_position_prior_is_computed_per_turn():
    split = Split([make_conversation(0)] * label_priors.MIN_LABELS_PER_POSITION, [], [make_conversation(1)])
    assert label_priors.predict_position_prior(split) == [TurnLabels("billing", 3), TurnLabels("billing", 1)]
    assert label_priors.predict_global_prior(split) == [TurnLabels("billing", 2)] * 2


@pytest.mark.parametrize("kind", [networks.HAN, networks.TextReg, networks.CBA])
def test_baseline_is_independent_of_later_messages_and_other_dialogs(kind):
    torch.manual_seed(0)
    network, words, mask = kind(), torch.randn(5, 4, networks.WORD_SIZE), torch.ones(5, 4, dtype=bool)
    torch.testing.assert_close(network(words, mask, [2, 3])[2:4], network(words[2:4], mask[2:4], [2]))


def test_baselines_learn_and_results_are_cached(corpus, tmp_path, monkeypatch, capsys):
    flags = ["--data", corpus.parent, "--work", tmp_path / "work", "--encoder", save_bert(tmp_path, WORDS)]
    monkeypatch.setattr("sys.argv", ["g3m", *map(str, flags), "--rows", "mean", "fastText", "Joint-CBA"])
    g3m.main()
    table = capsys.readouterr().out
    mean, *trained = ([float(cell) for cell in line.split("|")[3:5]] for line in table.splitlines()[-3:])
    assert mean == [1, 50]
    assert all(format_rmse < 1 and format_micro_f1 == 100 for format_rmse, format_micro_f1 in trained)
    g3m.main()
    assert capsys.readouterr() == (table, "")
