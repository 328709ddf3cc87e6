"""Trains the papers' models, with one sample per window of a conversation."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from turnout.errors import DataError
from turnout.network.loss import compute_joint_loss
from turnout.network.router_network import WindowNetwork
from turnout.policy.rules import RatingScale
from turnout.text.windows import WINDOW_TOKENS, Utterance, encode_tag, flatten_windows, trim_window
from turnout.training.config.training_config import TrainingConfig
from turnout.training.dataset.batching import batch_by_length
from turnout.training.dataset.encoded_dataset import EncodedDataset
from turnout.training.dataset.message_arrays import MessageArray, build_targets
from turnout.training.engine.trainer import Task, autocast_bfloat16


class WindowSample(NamedTuple):
    history: MessageArray  # the conversation up to and including the sample's message
    labels: MessageArray  # one row


def get_next_labels(rows: MessageArray) -> MessageArray:
    """For each utterance, return the labels that apply to the next one (G3M, section 5.2).

    A user message's labels apply until the next user message. A reply can have its own rating.
    """
    last_user_indices = np.maximum.accumulate(np.where(rows["is_reply"], 0, np.arange(len(rows))))
    active_labels = rows[last_user_indices]
    active_labels["rating"] = np.where(np.isnan(rows["rating"]), active_labels["rating"], rows["rating"])
    labels = np.concatenate([active_labels[1:], active_labels[-1:]])
    labels["route"][~rows["is_routable"]] = -1  # A human reply can leak the route.
    return labels


def build_window_samples(dialogs: Sequence[MessageArray], next_utterance: bool) -> list[WindowSample]:
    """One sample per labelled user message or, with `next_utterance`, per utterance that precedes labels."""
    samples = []
    for rows in dialogs:
        labels = get_next_labels(rows) if next_utterance else rows
        is_labelled = (labels["route"] >= 0) | ~np.isnan(labels["rating"])
        indices = np.flatnonzero(is_labelled & (next_utterance | ~rows["is_reply"]))
        samples += [WindowSample(rows[: index + 1], labels[index : index + 1]) for index in indices]
    return samples


def fit_nc_gate(network: WindowNetwork, dataset: EncodedDataset, scale: RatingScale | None) -> None:
    """Fit the gate, if the network has one, on the training messages that have a route and a rating."""
    if network.heads.nc_gate is None or scale is None:
        return
    rows = np.concatenate(dataset.train)
    rows = rows[(rows["route"] >= 0) & ~np.isnan(rows["rating"])]
    network.heads.nc_gate.fit_relation_matrix(
        torch.tensor(rows["raw_rating"]), torch.tensor(rows["route"]), scale
    )


class WindowTask(Task):
    name = "windows"

    def __init__(self, network: WindowNetwork, dataset: EncodedDataset, config: TrainingConfig) -> None:
        super().__init__()
        self.network, self._texts, self._config = network, dataset.texts, config
        self._train = build_window_samples(dataset.train, config.next_utterance)
        if not self._train:
            raise _build_missing_labels_error(config)
        self._valid = sorted(
            build_window_samples(dataset.valid, config.next_utterance), key=self._count_tokens
        )
        self._lengths = [self._count_tokens(sample) for sample in self._train]

    def build_batches(self, batch_size: int, rng: Generator) -> list[list[WindowSample]]:
        batches = batch_by_length(self._lengths, batch_size, rng)
        return [[self._train[index] for index in batch] for batch in batches]

    def forward(self, batch: Sequence[WindowSample]) -> Tensor:
        return self._compute_loss(self.compute_logits(batch), batch)

    def compute_validation_loss(self) -> float | None:
        batch_size = self._config.optimizer.batch_size
        logits = [
            self.compute_logits(self._valid[start : start + batch_size])
            for start in range(0, len(self._valid), batch_size)
        ]
        return float(self._compute_loss(torch.cat(logits), self._valid)) if logits else None

    def compute_logits(self, batch: Sequence[WindowSample]) -> Tensor:
        inputs = flatten_windows([self._build_window(sample) for sample in batch], self._texts.special_tokens)
        with autocast_bfloat16(self.device):
            logits: Tensor = self.network(*(torch.from_numpy(array).to(self.device) for array in inputs))
        return logits

    def _compute_loss(self, logits: Tensor, batch: Sequence[WindowSample]) -> Tensor:
        targets = build_targets(np.concatenate([sample.labels for sample in batch]), self.device)
        head_norm = self.network.heads.compute_squared_norm()
        return compute_joint_loss(logits, targets, self._config.loss, self.network.layout, head_norm)

    def _build_window(self, sample: WindowSample) -> list[Utterance]:
        rows = sample.history[-(self._config.network.window_messages or WINDOW_TOKENS) :]
        token_ids = [self._texts.tokens[text_id].tolist() for text_id in rows["text_id"]]
        tags = encode_tag(rows["is_reply"], rows["intent"]).tolist()
        return trim_window(list(zip(token_ids, tags, strict=True)), 0, self.network.window_encoder.max_tokens)

    def _count_tokens(self, sample: WindowSample) -> int:
        return sum(len(token_ids) + 1 for token_ids, _ in self._build_window(sample))


def _build_missing_labels_error(config: TrainingConfig) -> DataError:
    weights = {"route": config.loss.route, "satisfaction": config.loss.satisfaction}
    labels = " or ".join(f"`{name}`" for name, weight in weights.items() if weight)
    return DataError(
        f"The preset '{config.preset}' learns from {labels} labels, and the training data has no usable "
        "ones. Add them, or omit --preset. `turnout check` counts the labels in a file."
    )
