import pytest

from tests.evaluation.helpers import (
    evaluate_predictions,
    make_conversation,
    make_prediction,
    make_reply,
    make_user_message,
)
from turnout.conversation import Message
from turnout.evaluation.metrics.handoff_messages import compute_golden_transfer


@pytest.mark.parametrize(
    ("predicted", "targets", "tolerance", "expected"),
    [
        ([], [], 1, 1),
        ([2], [], 1, 0),
        ([], [2], 1, 0),
        ([3], [2], 1, 0.607),
        ([3], [2], 2, 0.882),
        ([1], [2], 3, 0.946),
        ([2, 9], [2, 8, 20], 1, (1 + 0.607) / 2),
    ],
)
def test_golden_transfer_matches_expected_values(predicted, targets, tolerance, expected):
    assert compute_golden_transfer(predicted, targets, tolerance) == pytest.approx(expected, abs=5e-4)


def test_golden_transfer_indices_count_only_model_inputs():
    late = make_conversation(
        make_user_message(handoff=True), Message("tool", "{}"), make_reply(), make_user_message(handoff=False)
    )
    conversations = [
        late,
        make_conversation(make_user_message(handoff=False)),
        make_conversation(make_user_message()),
    ]
    predictions = [
        [make_prediction(handoff=0.1), make_prediction(handoff=0.9)],
        [make_prediction(handoff=0.1)],
        [make_prediction(handoff=0.9)],
    ]
    labels = evaluate_predictions(conversations, predictions, handoff_above=0.5)["handoff"]["labels"]
    assert (labels["messages"], labels["triggered"], labels["f1"]) == (3, 1, 0)
    assert labels["gt_2"] == pytest.approx((0.6065 + 1) / 2, abs=1e-4)
