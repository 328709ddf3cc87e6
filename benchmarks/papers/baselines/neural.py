"""Training a baseline network in Turnout's training loop, on G3M's samples."""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch
from accelerate import Accelerator
from torch import nn
from torch.nn import functional

from benchmarks.papers.baselines.networks import SIZE, WORD_SIZE
from benchmarks.papers.baselines.samples import Samples
from turnout.network.cnn_encoder import WordTable
from turnout.network.pretrained import get_word_vectors, load_transformer
from turnout.training.config.presets import PRESETS
from turnout.training.config.training_config import OptimizerConfig
from turnout.training.dataset.batching import batch_by_length
from turnout.training.dataset.message_arrays import build_targets
from turnout.training.engine.checkpoints import CheckpointStore
from turnout.training.engine.progress import ProgressReporter
from turnout.training.engine.trainer import Task, Trainer
from turnout.training.stages.window_model import get_next_labels

OPTIMIZER_CONFIG = OptimizerConfig(
    epochs=5, batch_size=8, learning_rate=6e-3, max_epochs_without_improvement=3
)


class Baseline(Task):
    name = "baseline"

    def __init__(self, network, samples, vectors, alpha, beta):
        super().__init__()
        self.samples, self.alpha, self.beta = samples, alpha, beta
        training_tokens = samples.texts.get_unique_tokens(np.concatenate(samples.train)["text_id"])
        self.words = WordTable(vectors, training_tokens, samples.texts.special_tokens.pad, WORD_SIZE)
        self.network = network()
        self.heads = nn.Sequential(nn.Dropout(0.1), nn.Linear(SIZE, 1 + len(samples.routes)))

    def build_batches(self, batch_size, rng):
        train = self.samples.train
        return [
            [train[index] for index in batch]
            for batch in batch_by_length(list(map(len, train)), batch_size, rng)
        ]

    def forward(self, dialogs):
        return self._compute_loss(self.compute_outputs(dialogs), dialogs)

    def compute_validation_loss(self):
        return float(self._compute_loss(self.compute_outputs(self.samples.valid), self.samples.valid))

    def compute_outputs(self, dialogs):
        """For each message, the z-scored rating and then the route logits."""
        parts = []
        for start in range(0, len(dialogs), OPTIMIZER_CONFIG.batch_size):
            batch = dialogs[start : start + OPTIMIZER_CONFIG.batch_size]
            tokens = self.samples.texts.get_padded_tokens(np.concatenate(batch)["text_id"]).to(self.device)
            parts.append(self.network(self.words(tokens), tokens != self.words.pad_id, list(map(len, batch))))
        return self.heads(torch.cat(parts))

    def _compute_loss(self, outputs, dialogs):
        targets = build_targets(np.concatenate([get_next_labels(rows) for rows in dialogs]), self.device)
        rated, routed = ~targets.rating.isnan(), targets.route >= 0
        rating_loss = functional.mse_loss(outputs[rated, 0], targets.rating[rated], reduction="sum")
        route_loss = functional.cross_entropy(outputs[routed, 1:], targets.route[routed], reduction="sum")
        return (self.alpha * rating_loss + self.beta * route_loss) / len(outputs)


def predict_labels(split, encoder, network, joint=False):
    """One network for each task, or one for both. Word vectors start from the encoder's own."""
    samples, vectors = Samples(split, encoder), get_word_vectors(load_transformer(encoder, layers=0))
    if joint:
        weights = PRESETS["g3m"].loss
        ratings = routes = _train_and_predict(network, samples, vectors, weights.satisfaction, weights.route)
    else:
        ratings, routes = (_train_and_predict(network, samples, vectors, *task) for task in ((1, 0), (0, 1)))
    return samples.decode_predictions(routes[:, 1:].argmax(dim=1).tolist(), ratings[:, 0].tolist())


def _train_and_predict(network, samples, vectors, alpha, beta):
    torch.manual_seed(0)
    task = Baseline(network, samples, vectors, alpha, beta)
    with TemporaryDirectory() as directory:
        checkpoints = CheckpointStore(Path(directory), "baseline")
        Trainer(Accelerator(cpu=not torch.cuda.is_available()), checkpoints, ProgressReporter(), 0).fit_task(
            task, OPTIMIZER_CONFIG
        )
    with torch.no_grad():
        return task.compute_outputs(samples.scored)[~np.concatenate(samples.scored)["is_reply"]]
