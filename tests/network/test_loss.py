import math

import pytest
import torch

from turnout.network.loss import LossWeights, Targets, compute_joint_loss
from turnout.runtime.output_layout import OutputLayout

LAYOUT = OutputLayout(route_count=2, intent_count=2)
MISSING = {"route": -1, "out_of_scope": math.nan, "rating": math.nan, "handoff": math.nan, "intent": -1}


def compute_loss_and_gradient(*messages, **weights):
    logits = torch.zeros(len(messages), 7, requires_grad=True)
    columns = {
        name: torch.tensor([labels.get(name, missing) for labels in messages])
        for name, missing in MISSING.items()
    }
    loss = compute_joint_loss(logits, Targets(**columns), LossWeights(**weights), LAYOUT)
    return loss.item(), torch.autograd.grad(loss, logits)[0]


def test_loss_is_zero_without_labels():
    loss, gradient = compute_loss_and_gradient({}, {})
    assert loss == 0
    assert not gradient.any()


@pytest.mark.parametrize(
    ("label", "columns"),
    [
        ({"route": 1}, [0, 1]),
        ({"out_of_scope": 0.0}, [2]),
        ({"rating": 2.0}, [3]),
        ({"handoff": 1.0}, [4]),
        ({"intent": 0}, [5, 6]),
    ],
)
def test_label_affects_only_its_columns_and_ignores_unlabelled_rows(label, columns):
    loss, gradient = compute_loss_and_gradient({}, label, {})
    assert gradient.nonzero().tolist() == [[1, column] for column in columns]
    assert loss == pytest.approx(compute_loss_and_gradient(label)[0])


def test_task_weights_scale_the_loss():
    loss, _ = compute_loss_and_gradient({"route": 0, "rating": 2.0}, satisfaction=0.9, route=0.5)
    assert loss == pytest.approx(0.9 * 2**2 + 0.5 * math.log(2))
