"""The joint loss: G3M's equation 7, with additional tasks and with missing labels masked."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from turnout.config.section import Section
from turnout.runtime.output_layout import OutputLayout


class LossWeights(Section):
    satisfaction: float = 1.0  # alpha
    route: float = 1.0  # beta
    head_decay: float = 0.0  # gamma; only a window model's heads are penalized
    scope: float = 1.0
    handoff: float = 1.0
    intent: float = 0.2


class Targets(NamedTuple):
    """One entry per message. A missing class is -1, and a missing float is NaN."""

    route: Tensor
    out_of_scope: Tensor
    rating: Tensor  # z-scored
    handoff: Tensor
    intent: Tensor


def compute_joint_loss(
    logits: Tensor,
    targets: Targets,
    weights: LossWeights,
    layout: OutputLayout,
    head_norm: Tensor | float = 0,
) -> Tensor:
    """`head_norm` is the squared norm of the head weights that `weights.head_decay` penalizes."""
    logits = logits.float()
    squared_errors = (logits[:, layout.rating] - targets.rating.nan_to_num()).square()
    return (
        weights.satisfaction * _average_labelled(squared_errors, targets.rating)
        + weights.route * _compute_class_loss(logits[:, layout.routes], targets.route)
        + weights.head_decay / 2 * head_norm
        + weights.scope * compute_binary_loss(logits[:, layout.out_of_scope], targets.out_of_scope)
        + weights.handoff * compute_binary_loss(logits[:, layout.handoff], targets.handoff)
        + weights.intent * _compute_class_loss(logits[:, layout.intents], targets.intent)
    )


def compute_binary_loss(logits: Tensor, targets: Tensor) -> Tensor:
    losses = functional.binary_cross_entropy_with_logits(logits, targets.nan_to_num(), reduction="none")
    return _average_labelled(losses, targets)


def _compute_class_loss(logits: Tensor, targets: Tensor) -> Tensor:
    total = functional.cross_entropy(logits, targets, ignore_index=-1, reduction="sum")
    return total / (targets >= 0).sum().clamp(min=1)


def _average_labelled(losses: Tensor, targets: Tensor) -> Tensor:
    is_labelled = ~torch.isnan(targets)
    return (losses * is_labelled).sum() / is_labelled.sum().clamp(min=1)
