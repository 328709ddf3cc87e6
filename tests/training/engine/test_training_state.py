import pytest
import torch

from turnout.training.config.training_config import OptimizerConfig
from turnout.training.engine.training_state import TrainingState


def make_state(**options):
    layer = torch.nn.Linear(1, 1, bias=False)
    torch.nn.init.zeros_(layer.weight)
    return layer, TrainingState(layer, OptimizerConfig(batch_size=1, learning_rate=1, **options), 4)


def run_steps(layer, state, step_count):
    """Return the weight after each step. With a constant gradient, Adam adds the learning rate to it."""
    weights = []
    for _ in range(step_count):
        (-layer.weight.sum()).backward()
        state.update_weights()
        weights.append(layer.weight.item())
    return weights


def test_learning_rate_warms_up_and_decays():
    weights = run_steps(*make_state(epochs=1, warmup_fraction=0.5), step_count=4)
    assert weights == pytest.approx([0, 0.5, 1.5, 2], abs=1e-5)


def test_averaged_weights_are_validated_and_kept():
    layer, state = make_state(epochs=1, average_weights=True)
    first, second = run_steps(layer, state, 2)
    assert state.run_validation(layer.weight.item) == pytest.approx((first + second) / 2)
    assert layer.weight.item() == second
    state.restore_best_weights()
    assert layer.weight.item() == pytest.approx((first + second) / 2)


@pytest.mark.parametrize(("limit", "expected"), [(None, False), (2, True), (3, False)])
def test_early_stopping_counts_epochs_without_improvement(limit, expected):
    _, state = make_state(epochs=9, max_epochs_without_improvement=limit)
    losses = iter([2.0, 1.0, 1.5, 1.2])
    for _ in range(4):
        state.run_validation(lambda: next(losses))
    assert state.is_finished == expected
