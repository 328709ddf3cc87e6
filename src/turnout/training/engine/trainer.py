"""The resumable training loop, for any Task on a CPU, a GPU or several processes."""

import math
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from accelerate import Accelerator
from numpy.random import Generator
from torch import nn

from turnout.training.config.training_config import OptimizerConfig
from turnout.training.engine.checkpoints import CheckpointStore
from turnout.training.engine.progress import ProgressReporter
from turnout.training.engine.training_state import TrainingState

CHECKPOINT_INTERVAL_SECONDS = 60


class Task(nn.Module):
    """`forward(batch)` returns the loss. Only parameters that require gradients are trained."""

    name: str  # of the checkpoint file, and in progress output
    # Small matrices gain little from a second thread, and on a busy machine it is ten times slower.
    single_threaded = False

    def build_batches(self, batch_size: int, rng: Generator) -> Sequence[Any]:
        """Return one epoch's batches. Every epoch must have the same number."""
        raise NotImplementedError

    def compute_validation_loss(self) -> float | None:
        return None

    @property
    def device(self) -> torch.device:
        return next(self.parameters()).device


def autocast_bfloat16(device: torch.device) -> AbstractContextManager[Any]:
    """Enable bfloat16 autocast on hardware that supports it natively."""
    capabilities = torch.cpu.get_capabilities()
    is_supported = (
        torch.cuda.is_bf16_supported() if device.type == "cuda" else capabilities.get("avx512_bf16", False)
    )
    return torch.autocast(device.type, torch.bfloat16, enabled=is_supported)


@dataclass(frozen=True)
class Trainer:
    accelerator: Accelerator
    checkpoints: CheckpointStore
    reporter: ProgressReporter
    seed: int

    def fit_task(self, task: Task, config: OptimizerConfig) -> None:
        """Leaves the task with its best weights, on the CPU and in evaluation mode."""
        task.to(self.accelerator.device)
        steps_per_epoch = len(self._get_process_batches(task, config, 0))
        state = TrainingState(task, config, steps_per_epoch)
        if checkpoint := self.checkpoints.load_checkpoint(task.name):
            state.load_checkpoint(checkpoint)
            self.reporter.log_message(f"{task.name}: resuming at step {state.step} of {state.total_steps}")
        model = self.accelerator.prepare_model(task)
        last_save_time = time.monotonic()
        remaining_steps = state.total_steps - state.step
        with self.reporter.track_steps(task.name, remaining_steps) as advance, _limit_threads(task):
            while not state.is_finished:
                epoch, first_batch = divmod(state.step, steps_per_epoch)
                for batch in self._get_process_batches(task, config, epoch)[first_batch:]:
                    # Seeded by the step, so that resuming does not change the final weights.
                    torch.manual_seed(hash((self.seed, state.step, self.accelerator.process_index)))
                    self.accelerator.backward(model.train()(batch))
                    state.update_weights()
                    is_epoch_end = state.step % steps_per_epoch == 0
                    loss = state.run_validation(task.eval().compute_validation_loss) if is_epoch_end else None
                    if self.accelerator.is_main_process and (
                        is_epoch_end or time.monotonic() - last_save_time > CHECKPOINT_INTERVAL_SECONDS
                    ):
                        self.checkpoints.save_checkpoint(task.name, state.build_checkpoint())
                        last_save_time = time.monotonic()
                    advance("" if loss is None else f"epoch {epoch + 1}, validation loss {loss:.4f}")
        state.restore_best_weights()
        task.cpu().eval()
        self.accelerator.free_memory()

    def _get_process_batches(self, task: Task, config: OptimizerConfig, epoch: int) -> list[Any]:
        """Processes step in sync, so each gets the same number of batches."""
        batches = task.build_batches(config.batch_size, np.random.default_rng([self.seed, epoch]))
        process_count = self.accelerator.num_processes
        indices = range(
            self.accelerator.process_index,
            math.ceil(len(batches) / process_count) * process_count,
            process_count,
        )
        return [batches[index % len(batches)] for index in indices]


@contextmanager
def _limit_threads(task: Task) -> Iterator[None]:
    thread_count = torch.get_num_threads()
    torch.set_num_threads(1 if task.single_threaded else thread_count)
    try:
        yield
    finally:
        torch.set_num_threads(thread_count)
