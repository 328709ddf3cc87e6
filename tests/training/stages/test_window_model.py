import numpy as np

from turnout.training.dataset.message_arrays import build_unlabelled_messages
from turnout.training.stages.window_model import build_window_samples


def test_sample_ends_at_its_message_and_has_next_labels():
    rows = build_unlabelled_messages(range(7))
    rows["is_reply"] = [True, False, False, True, False, True, True]
    rows["route"] = [-1, 0, 1, -1, 2, -1, -1]
    rows["rating"] = [np.nan, 3, 4, np.nan, 2, np.nan, 5]

    def describe_samples(next_utterance):
        samples = build_window_samples([rows], next_utterance)
        return [(history["text_id"][-1], *labels[["route", "rating"]].item()) for history, labels in samples]

    assert describe_samples(True) == [
        (0, 0, 3),
        (1, 1, 4),
        (2, 1, 4),
        (3, 2, 2),
        (4, 2, 2),
        (5, 2, 5),
        (6, 2, 5),
    ]
    assert describe_samples(False) == [(1, 0, 3), (2, 1, 4), (4, 2, 2)]


def test_route_label_is_dropped_after_human_reply():
    rows = build_unlabelled_messages(range(2))
    rows["is_reply"], rows["is_routable"], rows["route"] = [False, True], [True, False], [0, -1]
    assert [len(history) for history, _ in build_window_samples([rows], next_utterance=True)] == [1]
