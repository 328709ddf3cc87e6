from benchmarks.cross_fitting import FOLD_COUNT, cross_fit_policy
from tests.evaluation.helpers import make_conversation, make_prediction, make_run, make_user_message
from turnout.evaluation.metrics.handoff_conversations import HandoffTimings


def test_fold_is_scored_with_threshold_from_other_folds():
    # Only the first fold has high risks, so the others' threshold hands off all of it.
    predictions = [
        [make_prediction(frustration=index / 1000 + 0.3 * (index % FOLD_COUNT == 0))] for index in range(100)
    ]
    run = make_run([make_conversation(make_user_message()) for _ in predictions], predictions, scale=None)
    assert HandoffTimings.from_policy(cross_fit_policy(run, 0.1)).handed_off[::FOLD_COUNT].all()
