from hypothesis import given, settings
from hypothesis import strategies as st

from tests.evaluation.helpers import ROUTES, make_conversation, make_prediction, make_run, make_user_message
from turnout.evaluation.metrics.handoff_conversations import HandoffTimings, get_trigger_mask
from turnout.evaluation.tuning.budget import BudgetSearch
from turnout.evaluation.tuning.policy_search import apply_overrides
from turnout.evaluation.tuning.trigger_scores import TRIGGER_BY_LIMIT, TriggerScores

# Few distinct values, so that scores often equal thresholds.
probabilities = st.sampled_from([0.0, 0.3, 0.5, 0.8, 1.0])
rare_probabilities = st.sampled_from([0.0] * 15 + [1.0])
ratings = st.sampled_from([1.0, 2.0, 3.5, 5.0])
predictions = st.builds(
    make_prediction,
    st.sampled_from(ROUTES),
    st.sampled_from([0.4, 0.9]),
    satisfaction=ratings,
    handoff=probabilities,
    person=rare_probabilities,
    emergency=rare_probabilities,
    frustration=probabilities,
    repeat=probabilities,
    no_progress=probabilities,
    no_request=rare_probabilities,
    has_reply=st.booleans(),
)
runs = st.lists(st.lists(predictions, min_size=1, max_size=6), min_size=1, max_size=6).map(
    lambda rows: make_run(
        [make_conversation(*[make_user_message()] * len(row), satisfaction=len(row) % 5 + 1) for row in rows],
        rows,
        clarify_below=0.5,
        satisfaction_below=2,
    )
)
overrides = st.fixed_dictionaries(
    {"satisfaction_below": ratings, "handoff_above": probabilities, "risk_above": probabilities}
    | dict.fromkeys(TRIGGER_BY_LIMIT, st.integers(0, 3))
)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(runs, overrides)
def test_trigger_scores_agree_with_policy(run, overrides):
    tuned_run = apply_overrides(run, overrides)
    message_scores = TriggerScores.from_predictions(run.rules, run.predictions)
    for scores, expected in (
        (message_scores, get_trigger_mask(tuned_run)),
        (
            message_scores.reduce_to_conversations(run.predictions),
            HandoffTimings.from_policy(tuned_run).handed_off,
        ),
    ):
        assert scores.get_handoff_mask(overrides).tolist() == expected.tolist()


@settings(derandomize=True, max_examples=60, deadline=None)
@given(runs, st.floats(0, 0.5))
def test_only_explicit_triggers_exceed_budget(run, budget):
    search = BudgetSearch(run)
    overrides = search.fit_overrides(budget)
    handoff_count = HandoffTimings.from_policy(apply_overrides(run, overrides)).handoff_count
    assert handoff_count == search.count_handoffs(overrides)
    assert handoff_count <= max(search.get_max_handoff_count(budget), search.explicit_handoff_count)
