"""The optimization loop and batching that the teacher and the student share."""

import logging
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import get_linear_schedule_with_warmup

from signal_training.examples import Example
from turnout.signals.cues import CUE_NAMES
from turnout.signals.network import WINDOW_SIZE

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")

logger = logging.getLogger(__name__)


def use_mixed_precision() -> torch.autocast:
    return torch.autocast(DEVICE.type, torch.bfloat16, enabled=DEVICE.type == "cuda")


def pad_token_ids(rows: Iterable[list[int]], row_count: int, pad_id: int) -> Tensor:
    """[row_count, WINDOW_SIZE], truncated or padded on the right."""
    token_ids = np.full((row_count, WINDOW_SIZE), pad_id, np.int32)
    for index, row in enumerate(rows):
        token_ids[index, : len(row)] = row[:WINDOW_SIZE]
    return torch.from_numpy(token_ids).to(DEVICE)


def stack_labels(examples: Sequence[Example]) -> Tensor:
    """[examples, cues], with NaN for a missing label."""
    rows = [[example.labels.get(name, np.nan) for name in CUE_NAMES] for example in examples]
    return torch.from_numpy(np.array(rows, np.float32)).to(DEVICE)


def compute_cue_loss(logits: Tensor, targets: Tensor, cue_weights: Tensor | float = 1.0) -> Tensor:
    losses = functional.binary_cross_entropy_with_logits(
        logits.float(), targets.nan_to_num(), reduction="none"
    )
    return (losses * ~targets.isnan() * cue_weights).sum(dim=1).mean()


def create_batches(row_indices: Tensor, lengths: Tensor, batch_size: int) -> list[Tensor]:
    """Shuffled batches of similar length. The jitter keeps each batch a mix of sources."""
    jittered = lengths[row_indices] * (1 + torch.rand(len(row_indices), device=DEVICE) / 3)
    batches = row_indices[jittered.argsort()].split(batch_size)
    return [batches[index] for index in torch.randperm(len(batches)).tolist()]


def optimize(
    network: nn.Module,
    parameter_groups: Iterable[dict[str, Any]],
    batches: Sequence[Tensor],
    compute_loss: Callable[[Tensor], Tensor],
) -> None:
    optimizer = torch.optim.AdamW(parameter_groups, fused=True)
    schedule = get_linear_schedule_with_warmup(optimizer, len(batches) // 20, len(batches))
    network.train()
    for step, batch in enumerate(batches, 1):
        with use_mixed_precision():
            loss = compute_loss(batch)
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        if step % max(len(batches) // 5, 1) == 0:
            logger.info("step %d of %d, loss %.4f", step, len(batches), loss.item())
    network.eval()
