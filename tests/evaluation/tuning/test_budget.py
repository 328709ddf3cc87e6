import pytest

from tests.evaluation.helpers import SCALE, make_conversation, make_prediction, make_run, make_user_message
from turnout.config.policy import PolicyConfig
from turnout.evaluation.metrics.handoff_conversations import HandoffTimings
from turnout.evaluation.tuning.policy_search import apply_overrides, tune_for_budget, tune_policy


def make_ranked_run(get_fields=lambda index: {}, unhappy=None, scale=None, **thresholds):
    """100 conversations of three messages, in ascending order of risk. `unhappy` holds their indices."""
    ratings = [None if unhappy is None else 1 if index in unhappy else 5 for index in range(100)]
    return make_run(
        [make_conversation(*[make_user_message()] * 3, satisfaction=rating) for rating in ratings],
        [[make_prediction(**{"frustration": index / 200} | get_fields(index))] * 3 for index in range(100)],
        scale=scale,
        **thresholds,
    )


def tune_and_list_handoffs(run, budget=0.1):
    overrides, warnings = tune_for_budget(run, budget)
    assert not warnings
    handed_off = HandoffTimings.from_policy(apply_overrides(run, overrides)).handed_off
    return overrides, handed_off.nonzero()[0].tolist()


def test_budget_goes_to_highest_risk_without_labels():
    overrides, indices = tune_and_list_handoffs(make_ranked_run())
    assert overrides.keys() == {"risk_above"}
    assert indices == [*range(90, 100)]


@pytest.mark.parametrize(
    ("name", "fields"), [("no_progress_limit", {"no_progress": 0.6}), ("clarify_limit", {"confidence": 0.4})]
)
def test_limit_is_raised_when_its_trigger_displaces_higher_risk(name, fields):
    run = make_ranked_run(lambda index: fields if index < 8 else {}, clarify_below=0.5)
    overrides, indices = tune_and_list_handoffs(run)
    assert overrides[name] == 4
    assert indices == [*range(90, 100)]


def test_limit_is_kept_when_its_trigger_catches_unhappy_conversations():
    run = make_ranked_run(lambda index: {"no_progress": 0.6 * (index < 8)}, unhappy=range(8))
    overrides, indices = tune_and_list_handoffs(run)
    assert overrides.keys() == {"risk_above"}
    assert indices == [*range(8), 98, 99]


@pytest.mark.parametrize(
    ("unhappy", "expected_disabled"),
    [
        (range(90, 100), {"satisfaction_below"}),
        (range(10), {"risk_above"}),
        ([*range(5), *range(95, 100)], set()),
    ],
)
def test_labels_select_signals_head_or_both(unhappy, expected_disabled):
    run = make_ranked_run(
        lambda index: {"satisfaction": 2 + index / 50}, unhappy, SCALE, satisfaction_below=3
    )
    overrides, indices = tune_and_list_handoffs(run)
    assert indices == list(unhappy)
    assert {name for name, value in overrides.items() if value == 1} == expected_disabled


def test_recall_is_reported_for_model_without_ratings():
    fit_run, held_out_run = make_ranked_run(unhappy=range(70, 100)).split_in_half()
    effect = tune_policy(PolicyConfig(), fit_run, held_out_run, 0.2, None)["effect"]
    assert effect["unhappy_caught"]["new"] > 2 * effect["handed_off"]["new"] > 0
