import pytest

from tests.evaluation.helpers import make_conversation, make_prediction, make_run, make_user_message
from turnout.evaluation.comparison import IMPROVEMENT_SIGNS, compare_runs
from turnout.evaluation.formatting.comparison import METRIC_FORMATS, format_comparison


def make_run_with_errors(error_indices, conversation_count=100, turns=1):
    conversations = [
        make_conversation(*[make_user_message(route="billing")] * turns) for _ in range(conversation_count)
    ]
    predictions = [
        [make_prediction("shipping" if index in error_indices else "billing")] * turns
        for index in range(conversation_count)
    ]
    return make_run(conversations, predictions)


@pytest.mark.parametrize(
    ("old", "new", "verdict"),
    [
        (range(30), range(10), "better"),
        (range(10), range(30), "worse"),
        (range(10), range(50, 58), "within noise"),
        (range(10), range(10), "same"),
    ],
)
def test_verdict_follows_change_interval(old, new, verdict):
    comparison = compare_runs(make_run_with_errors(old), make_run_with_errors(new))
    assert comparison["figures"]["micro_f1"]["verdict"] == verdict
    assert verdict in format_comparison(comparison)


def test_interval_width_matches_normal_approximation():
    low, high = compare_runs(*[make_run_with_errors(range(80), 400)] * 2)["figures"]["micro_f1"][
        "new_interval"
    ]
    assert (high - low) / 2 == pytest.approx(1.96 * (0.8 * 0.2 / 400) ** 0.5, rel=0.15)


def test_bootstrap_resamples_conversations_not_messages():
    row = compare_runs(make_run_with_errors({0}, turns=30), make_run_with_errors((), turns=30))["figures"][
        "micro_f1"
    ]
    assert (row["change"], row["verdict"]) == (pytest.approx(0.01), "within noise")


def test_compare_omits_intervals_below_min_conversation_count():
    row = compare_runs(make_run_with_errors(range(3), 3), make_run_with_errors((), 3))["figures"]["micro_f1"]
    assert (row["change_interval"], row["verdict"]) == (None, "too few to tell")


def test_compare_includes_metric_of_one_run_only():
    conversations = [make_conversation(make_user_message(), satisfaction=2)] * 30
    old = make_run(conversations, [[make_prediction()]] * 30, scale=None)
    new = make_run(conversations, [[make_prediction(satisfaction=1.5)]] * 30, satisfaction_below=2)
    changes = compare_runs(old, new)["figures"]
    assert (changes["closing_rmse"]["old"], changes["closing_rmse"]["new"]) == (None, 0.5)
    assert (changes["handed_off"]["change"], changes["handed_off"]["verdict"]) == (1, "higher")


def test_every_compared_metric_has_a_format():
    assert METRIC_FORMATS.keys() == IMPROVEMENT_SIGNS.keys()
