from dataclasses import replace

import pytest
import yaml

from tests.evaluation.helpers import (
    SCALE,
    make_conversation,
    make_prediction,
    make_run,
    make_user_message,
    simulate_conversations,
)
from turnout.config.policy import PolicyConfig
from turnout.errors import DataError, InputError
from turnout.evaluation.formatting.tuning import format_tuning_result
from turnout.evaluation.metrics.handoff_conversations import HandoffTimings
from turnout.evaluation.tuning.policy_search import tune_for_budget, tune_for_precision, tune_policy
from turnout.prediction import Signals


def compute_handoff_rate(run, overrides):
    return HandoffTimings.from_policy(run.copy_with_rules(replace(run.rules, **overrides))).handoff_rate


def make_run_with_signal(conversation_count, stride, **signal):
    conversations, predictions = simulate_conversations(conversation_count)
    predictions[::stride] = [
        [prediction._replace(signals=Signals(**signal)) for prediction in row]
        for row in predictions[::stride]
    ]
    return make_run(conversations, predictions)


def test_budget_and_precision_hold_on_held_out_data_and_format_as_yaml():
    fit_run, held_out_run = (
        make_run(*simulate_conversations(600)),
        make_run(*simulate_conversations(500, seed=1)),
    )
    tuned = tune_policy(PolicyConfig(default_team="no"), fit_run, held_out_run, 0.15, 0.85)
    effect = tuned["effect"]
    assert effect["handed_off"]["new"] == pytest.approx(0.15, abs=0.04)
    assert effect["answered_precision"]["new"] == pytest.approx(0.85, abs=0.04)
    policy = yaml.safe_load(format_tuning_result(tuned))["policy"]
    assert policy == tuned["policy"]
    assert policy.pop("default_team") == "no"
    assert effect["handed_off"]["new"] == pytest.approx(compute_handoff_rate(held_out_run, policy))


def test_person_requests_count_towards_budget():
    run = make_run_with_signal(200, 10, person=1.0)
    overrides, warnings = tune_for_budget(run, 0.2)
    assert 0.19 <= compute_handoff_rate(run, overrides) <= 0.2
    assert not warnings
    assert "most of the budget" in tune_for_budget(run, 0.15)[1][0]
    assert "cannot be met" in tune_for_budget(run, 0.05)[1][0]


def test_counter_limits_are_raised_when_over_budget():
    run = make_run_with_signal(200, 3, frustration=1.0)
    overrides, _ = tune_for_budget(run, 0.1)
    assert overrides["frustration_limit"] > 2
    assert compute_handoff_rate(run, overrides) <= 0.1 < compute_handoff_rate(run, {})


def test_uninformative_heads_get_no_threshold():
    overrides, _ = tune_for_budget(make_run(*simulate_conversations(100, informative=False)), 0.2)
    assert overrides.keys() == {"risk_above"}


def test_output_keeps_default_value_that_overrides_saved_policy():
    run = make_run(*simulate_conversations(40))
    result = tune_policy(PolicyConfig(), run, run, 0.2, None, PolicyConfig(person_above=0.9))
    assert result["policy"]["person_above"] == PolicyConfig().person_above


def test_head_with_existing_threshold_is_tuned_without_labels():
    predictions = [[make_prediction(satisfaction=1 + step / 25)] for step in range(100)]
    run = make_run([make_conversation(make_user_message())] * 100, predictions, satisfaction_below=1.2)
    assert compute_handoff_rate(run, tune_for_budget(run, 0.3)[0]) == pytest.approx(0.3)


def test_satisfaction_threshold_is_capped_at_median_lowest():
    conversations, predictions = simulate_conversations(100)
    predictions = [[prediction._replace(handoff=None) for prediction in row] for row in predictions]
    run = make_run(conversations, predictions, scale=SCALE.model_copy(update={"median_lowest": 1.6}))
    overrides, warnings = tune_for_budget(run, 0.5)
    assert overrides["satisfaction_below"] == 1.6
    assert "part of the budget is unused" in warnings[0]


def test_unreachable_targets_raise():
    with pytest.raises(InputError, match="most conversations"):
        tune_for_budget(make_run(*simulate_conversations(20)), 0.8)
    with pytest.raises(DataError, match="less than one"):
        tune_for_budget(make_run(*simulate_conversations(3)), 0.1)
    with pytest.raises(DataError, match="needs route labels"):
        tune_for_precision(make_run([make_conversation(make_user_message())], [[make_prediction()]]), 0.9)
    with pytest.raises(DataError, match=r"The best is 50\.0%"):
        tune_for_precision(
            make_run(
                [make_conversation(make_user_message(route="billing"), make_user_message(route="shipping"))],
                [[make_prediction(), make_prediction()]],
            ),
            0.9,
        )


def test_tied_scores_stay_within_budget_and_warn():
    predictions = [[make_prediction(satisfaction=rating)] for rating in [1] * 30 + [4] * 70]
    run = make_run([make_conversation(make_user_message())] * 100, predictions, satisfaction_below=2)
    overrides, warnings = tune_for_budget(run, 0.2)
    assert compute_handoff_rate(run, overrides) == 0
    assert "same score" in warnings[0]


def test_target_missed_on_held_out_data_warns():
    fit_run = make_run(*simulate_conversations(200))
    assert (
        tune_policy(PolicyConfig(), fit_run, make_run(*simulate_conversations(200, seed=1)), 0.1, None)[
            "warnings"
        ]
        == []
    )
    assert (
        "outside the 95% interval"
        in tune_policy(PolicyConfig(), fit_run, make_run_with_signal(200, 3, person=1.0), 0.1, None)[
            "warnings"
        ][0]
    )
