"""Trains a network's GRU and heads. One forward pass scores every message of a conversation."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.random import Generator
from numpy.typing import NDArray
from torch import Tensor

from turnout.network.loss import compute_joint_loss
from turnout.network.router_network import EncodedMessages, GruNetwork, IncrementalNetwork, StreamNetwork
from turnout.text.windows import encode_tag
from turnout.training.config.training_config import TrainingConfig
from turnout.training.dataset.augmentation import DialogAugmenter
from turnout.training.dataset.batching import batch_by_length
from turnout.training.dataset.encoded_dataset import EncodedDataset
from turnout.training.dataset.message_arrays import MessageArray, build_targets
from turnout.training.engine.trainer import Task

# Longer conversations are split into chunks, which bounds the memory of a step.
MAX_CHUNK_MESSAGES = 200
VALIDATION_BATCH_SIZE = 64

Batch = tuple[list[MessageArray], int]  # dialogs, and the seed for their augmentation


class StreamTask(Task):
    name = "conversations"
    single_threaded = True

    def __init__(
        self, network: GruNetwork, dataset: EncodedDataset, config: TrainingConfig, augment: bool
    ) -> None:
        super().__init__()
        self.network, self._dataset, self._config = network, dataset, config
        self._augmenter = DialogAugmenter(dataset, config.augmentation) if augment else None
        self._train = _split_into_chunks(dataset.train)
        self._valid = sorted(_split_into_chunks(dataset.valid), key=len)

    def build_batches(self, batch_size: int, rng: Generator) -> list[Batch]:
        batches = batch_by_length([len(rows) for rows in self._train], batch_size, rng)
        return [([self._train[index] for index in batch], int(rng.integers(2**32))) for batch in batches]

    def forward(self, batch: Batch) -> Tensor:
        dialogs, rng = batch[0], np.random.default_rng(batch[1])
        if self._augmenter:
            dialogs = [self._augmenter.augment_dialog(rows, rng) for rows in dialogs]
        if isinstance(self.network, StreamNetwork):
            dialogs = [_copy_routes_to_replies(rows) for rows in dialogs]
        supplies_intents = rng.random(len(dialogs)) < self._config.supplied_intent_fraction
        return self._compute_loss(*compute_logits(self.network, self._dataset, dialogs, supplies_intents))

    def compute_validation_loss(self) -> float | None:
        if not self._valid:
            return None
        results = [
            compute_logits(self.network, self._dataset, self._valid[start : start + VALIDATION_BATCH_SIZE])
            for start in range(0, len(self._valid), VALIDATION_BATCH_SIZE)
        ]
        logits = torch.cat([logits for logits, _ in results])
        rows = np.concatenate([rows for _, rows in results])
        rows["intent"] = -1  # An auxiliary task must not select the epoch.
        return float(self._compute_loss(logits, rows)) or None

    def _compute_loss(self, logits: Tensor, rows: MessageArray) -> Tensor:
        targets = build_targets(rows, logits.device)
        return compute_joint_loss(logits, targets, self._config.loss, self.network.layout)


def compute_logits(
    network: IncrementalNetwork,
    dataset: EncodedDataset,
    dialogs: Sequence[MessageArray],
    supplies_intents: NDArray[np.bool_] | None = None,
) -> tuple[Tensor, MessageArray]:
    """Return the logits and the labels of the concatenated dialogs.

    Where `supplies_intents` is true for a dialog, its intents are inputs and are removed from the labels.
    """
    device = next(network.parameters()).device
    rows, lengths = np.concatenate(dialogs), [len(dialog) for dialog in dialogs]
    # Each message's coordinates in the network's [S, B] input.
    steps = np.concatenate([np.arange(length) for length in lengths])
    columns = np.repeat(np.arange(len(dialogs)), lengths)

    def scatter_to_grid(values: Tensor) -> Tensor:
        grid = values.new_zeros(max(lengths), len(dialogs), *values.shape[1:])
        grid[steps, columns] = values
        return grid.to(device)

    is_supplied = np.repeat(supplies_intents, lengths) if supplies_intents is not None else False
    tags = torch.from_numpy(encode_tag(rows["is_reply"], np.where(is_supplied, rows["intent"], -1)))
    rows["intent"][is_supplied] = -1
    cnn_features = embeddings = None
    if isinstance(network, GruNetwork):
        cnn_encoder = network.gru_model.cnn_encoder
        cnn_features = scatter_to_grid(
            dataset.texts.encode_texts(
                lambda tokens: cnn_encoder(tokens.to(device)), rows["text_id"], batch_count=2
            )
        )
    if network.sentence_encoder is not None:
        embeddings = scatter_to_grid(torch.from_numpy(dataset.get_embeddings(rows["text_id"])))
    state = torch.zeros(1, len(dialogs), network.state_size, device=device)
    logits, _ = network(EncodedMessages(cnn_features, embeddings, scatter_to_grid(tags)), state)
    return logits[steps * len(dialogs) + columns], rows


def _copy_routes_to_replies(rows: MessageArray) -> MessageArray:
    """Label each reply with the previous message's route, which doubles the labels for the GRU."""
    # A reply that is not routable can contain the label, for example in an agent's signature.
    rows, reply_indices = rows.copy(), np.flatnonzero((rows["is_reply"] & rows["is_routable"])[1:]) + 1
    rows["route"][reply_indices] = rows["route"][reply_indices - 1]
    return rows


def _split_into_chunks(dialogs: Sequence[MessageArray]) -> list[MessageArray]:
    return [
        rows[start : start + MAX_CHUNK_MESSAGES]
        for rows in dialogs
        for start in range(0, len(rows), MAX_CHUNK_MESSAGES)
    ]
