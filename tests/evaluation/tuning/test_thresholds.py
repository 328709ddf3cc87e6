import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.evaluation.helpers import (
    SCALE,
    make_conversation,
    make_prediction,
    make_run,
    make_user_message,
    simulate_conversations,
)
from turnout.evaluation.tuning.thresholds import (
    compute_median_lowest,
    find_top_k_threshold,
    fit_clarify_threshold,
    fit_handoff_thresholds,
    fit_top_k_thresholds,
)
from turnout.evaluation.tuning.trigger_scores import TriggerScores


def compute_learned_trigger_rate(conversations, predictions, thresholds):
    below, above = thresholds
    decisions = make_run(conversations, predictions, satisfaction_below=below, handoff_above=above).decisions
    learned = {"low_satisfaction", "predicted_handoff"}
    return np.mean([any(learned & decision.reasons.keys() for decision in row) for row in decisions])


@pytest.mark.parametrize("budget", [0.05, 0.1, 0.3])
def test_both_heads_together_meet_budget(budget):
    fit_data = simulate_conversations(500)
    run = make_run(*fit_data)
    scores = TriggerScores.from_predictions(run.rules, run.predictions).reduce_to_conversations(
        run.predictions
    )
    names = ("satisfaction_below", "handoff_above")
    thresholds = fit_top_k_thresholds(scores, names, SCALE, round(budget * 500)).values()
    assert budget - 0.005 <= compute_learned_trigger_rate(*fit_data, thresholds) <= budget
    assert compute_learned_trigger_rate(*simulate_conversations(1000, seed=1), thresholds) == pytest.approx(
        budget, abs=0.04
    )


def test_uninformative_heads_get_thresholds_at_most_at_significance_level():
    fitted = [
        fit_handoff_thresholds(*simulate_conversations(60, seed, informative=False), SCALE)
        for seed in range(100)
    ]
    assert np.mean([threshold is not None for pair in fitted for threshold in pair]) <= 0.05


def test_constant_prediction_gets_no_threshold():
    conversations = [make_conversation(make_user_message(), satisfaction=rating) for rating in [4, 5] * 20]
    assert fit_handoff_thresholds(conversations, [[make_prediction(satisfaction=4.4)]] * 40, SCALE) == (
        None,
        None,
    )


def test_single_informative_head_gets_whole_budget():
    conversations, predictions = simulate_conversations(300)
    predictions = [[prediction._replace(handoff=0.5) for prediction in row] for row in predictions]
    thresholds = fit_handoff_thresholds(conversations, predictions, SCALE)
    assert thresholds[1] is None
    assert compute_learned_trigger_rate(conversations, predictions, thresholds) == pytest.approx(0.1)


def test_empty_data_gives_no_thresholds():
    assert fit_handoff_thresholds([], [], SCALE) == (None, None)
    assert fit_handoff_thresholds(
        [make_conversation(), make_conversation(make_user_message())], [[], [make_prediction()]], None
    ) == (None, None)
    assert compute_median_lowest([[], [make_prediction()]]) is None
    assert fit_clarify_threshold([], [], 0.9) == 0


def test_compute_median_lowest_skips_empty_conversations():
    assert (
        compute_median_lowest(
            [[make_prediction(satisfaction=rating) for rating in row] for row in ([4, 2], [3], [5, 4.5], [])]
        )
        == 3
    )


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.integers(0, 9), min_size=1), st.data())
def test_top_k_threshold_selects_at_most_k_and_tolerates_rounding(tenths, data):
    scores, k = np.array(tenths) / 10, data.draw(st.integers(0, len(tenths) - 1))
    threshold = find_top_k_threshold(scores, k)
    assert (scores > threshold).sum() <= k
    assert (scores + 1e-6 > threshold).sum() == (scores - 1e-6 > threshold).sum()


def test_clarify_threshold_is_lowest_that_reaches_precision():
    confidences, correct = [0.9, 0.3, 0.8, 0.5, 0.7], [True, False, True, False, True]
    assert fit_clarify_threshold(confidences, correct, 0.6) == 0
    assert 0.3 < fit_clarify_threshold(confidences, correct, 0.75) < 0.5
    assert 0.5 < fit_clarify_threshold(confidences, correct, 1.0) < 0.7
    assert 0.3 < fit_clarify_threshold(confidences, correct, 1.0, max_clarify_rate=0.2) < 0.5


def test_clarify_threshold_is_zero_without_precision_gain():
    assert fit_clarify_threshold([0.5, 0.5, 0.5], [False, True, True], 1.0) == 0
    assert fit_clarify_threshold([0.5, 0.6, 0.9], [True, True, False], 0.9) == 0


def test_importing_evaluate_loads_no_optional_dependency():
    code = (
        "import sys, turnout.evaluation.figures; print({'matplotlib', 'polars', 'torch'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_training_budget_overshoots_to_include_tied_scores():
    ratings = [1] * 14 + [4] * 86
    fit_data = (
        [make_conversation(make_user_message(), satisfaction=rating) for rating in ratings],
        [[make_prediction(satisfaction=rating)] for rating in ratings],
    )
    assert compute_learned_trigger_rate(*fit_data, fit_handoff_thresholds(*fit_data, SCALE)) == 0.14


def test_training_budget_excludes_low_ratings_before_any_reply():
    ratings = [1 + index / 25 for index in range(100)]
    fit_data = (
        [make_conversation(make_user_message(), satisfaction=rating) for rating in ratings],
        [[make_prediction(satisfaction=rating, has_reply=rating > 2)] for rating in ratings],
    )
    assert compute_learned_trigger_rate(*fit_data, fit_handoff_thresholds(*fit_data, SCALE)) == 0.1
