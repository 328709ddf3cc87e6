"""The optimizer, learning-rate schedule, weight average and best weights of one task."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import torch
from torch import Tensor, nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn
from transformers import get_linear_schedule_with_warmup

from turnout.training.config.training_config import OptimizerConfig

MAX_GRADIENT_NORM = 1.0
# The time constant of the weight average.
EMA_EPOCHS = 0.5


class TrainingState:
    """Everything that a checkpoint holds."""

    def __init__(self, module: nn.Module, config: OptimizerConfig, steps_per_epoch: int) -> None:
        self.step, self.total_steps = 0, steps_per_epoch * config.epochs
        self._config, self._best_loss, self._epochs_without_improvement = config, math.inf, 0
        self._weights = nn.ParameterList(weight for weight in module.parameters() if weight.requires_grad)
        self._best_weights = _clone_tensors(self._weights)
        self._optimizer = torch.optim.AdamW(
            self._weights, config.learning_rate, weight_decay=config.weight_decay, fused=True
        )
        warmup_steps = int(config.warmup_fraction * self.total_steps)
        self._scheduler = get_linear_schedule_with_warmup(self._optimizer, warmup_steps, self.total_steps)
        self._average: AveragedModel | None = None
        if config.average_weights:
            decay = max(1 - 1 / (EMA_EPOCHS * steps_per_epoch), 0.0)
            self._average = AveragedModel(self._weights, multi_avg_fn=get_ema_multi_avg_fn(decay))

    @property
    def is_finished(self) -> bool:
        limit = self._config.max_epochs_without_improvement or math.inf
        return self.step >= self.total_steps or self._epochs_without_improvement >= limit

    def update_weights(self) -> None:
        nn.utils.clip_grad_norm_(self._weights, MAX_GRADIENT_NORM, foreach=True)
        self._optimizer.step()
        self._scheduler.step()
        self._optimizer.zero_grad()
        if self._average is not None:
            self._average.update_parameters(self._weights)
        self.step += 1

    @torch.no_grad()
    def run_validation(self, compute_loss: Callable[[], float | None]) -> float | None:
        """Record the weights if the loss improves. If the loss is None, the latest weights are the best."""
        with self._use_averaged_weights():
            loss = compute_loss()
            self._epochs_without_improvement += 1
            if loss is None or loss < self._best_loss:
                _copy_tensors(self._weights, self._best_weights)
                self._best_loss, self._epochs_without_improvement = math.inf if loss is None else loss, 0
        return loss

    def restore_best_weights(self) -> None:
        _copy_tensors(self._best_weights, self._weights)

    def build_checkpoint(self) -> dict[str, Any]:
        return {
            "components": {name: part.state_dict() for name, part in self._get_components().items()},
            "best_weights": self._best_weights,
            "counters": (self.step, self._epochs_without_improvement, self._best_loss),
        }

    def load_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        for name, component in self._get_components().items():
            component.load_state_dict(checkpoint["components"][name])
        _copy_tensors(checkpoint["best_weights"], self._best_weights)
        self.step, self._epochs_without_improvement, self._best_loss = checkpoint["counters"]

    def _get_components(self) -> dict[str, Any]:
        components = {"weights": self._weights, "optimizer": self._optimizer, "scheduler": self._scheduler}
        return components if self._average is None else components | {"average": self._average}

    @contextmanager
    def _use_averaged_weights(self) -> Iterator[None]:
        if self._average is None:
            yield
            return
        current_weights = _clone_tensors(self._weights)
        _copy_tensors(self._average.module.parameters(), self._weights)
        yield
        _copy_tensors(current_weights, self._weights)


def _clone_tensors(tensors: Iterable[Tensor]) -> list[Tensor]:
    return [tensor.detach().clone() for tensor in tensors]


@torch.no_grad()
def _copy_tensors(sources: Iterable[Tensor], destinations: Iterable[Tensor]) -> None:
    for source, destination in zip(sources, destinations, strict=True):
        destination.copy_(source)
