"""Fine-tunes the sentence encoder on the examples, with a cosine classifier over route centroids."""

import math

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional

from turnout.training.config.training_config import EmissionConfig, FinetuningConfig
from turnout.training.dataset.encoded_dataset import EncodedDataset
from turnout.training.dataset.text_cache import IndexArray
from turnout.training.engine.trainer import Task, Trainer, autocast_bfloat16
from turnout.training.stages.embedding import TextEmbedder

Batch = tuple[IndexArray, IndexArray]  # text ids and labels


def finetune_encoder(
    embedder: TextEmbedder,
    dataset: EncodedDataset,
    openers: tuple[IndexArray, IndexArray],
    config: FinetuningConfig,
    emission_config: EmissionConfig,
    trainer: Trainer,
) -> None:
    """Train `embedder.encoder` on `openers`, the result of `find_topic_openers`, and freeze it again."""
    trainer.fit_task(FinetuningTask(embedder, dataset, openers, config, emission_config), config.optimizer)
    embedder.encoder.requires_grad_(False)


class FinetuningTask(Task):
    """Moves each example toward its route's centroid, and other topics away from every centroid."""

    name = "encoder"

    def __init__(
        self,
        embedder: TextEmbedder,
        dataset: EncodedDataset,
        openers: tuple[IndexArray, IndexArray],
        config: FinetuningConfig,
        emission_config: EmissionConfig,
    ) -> None:
        super().__init__()
        self._texts, self._config, route_count = dataset.texts, config, dataset.route_count
        self._text_ids = np.concatenate([openers[0], dataset.route_name_ids])
        self._labels = np.concatenate([openers[1], np.arange(route_count)])
        in_scope = self._labels < route_count
        example_embeddings = embedder.compute_embeddings(self._texts, self._text_ids[in_scope]).float()
        sums = torch.zeros(route_count, embedder.encoder.embedding_size)
        sums.index_add_(0, torch.from_numpy(self._labels[in_scope]), example_embeddings)
        centroids = functional.normalize(sums, dim=1)

        def filter_phrases(max_similarity: float, *kinds: str) -> tuple[IndexArray, Tensor]:
            phrase_ids = dataset.get_phrase_ids(*kinds)
            embeddings = embedder.compute_embeddings(self._texts, phrase_ids).float()
            is_kept = (embeddings @ centroids.T).amax(dim=1) < max_similarity
            return phrase_ids[is_kept.numpy()], embeddings[is_kept]

        neutral_ids, neutral = filter_phrases(emission_config.max_neutral_similarity, "follow_up", "reply")
        negative_ids, _ = filter_phrases(emission_config.max_negative_similarity, "off_topic", "opener")
        self._phrase_classes = [(neutral_ids, route_count), (negative_ids, route_count + 1)]
        # Without a centroid of their own, follow-ups would drift to the negatives and be rejected.
        neutral_centroid = functional.normalize(neutral.sum(0, keepdim=True))
        self.centroids = nn.Parameter(torch.cat([centroids, neutral_centroid]))
        self.encoder = embedder.encoder.requires_grad_(True)
        # The word vectors stay frozen, so that they remain consistent with those of unseen tokens.
        self.encoder.transformer.get_input_embeddings().requires_grad_(False)

    def build_batches(self, batch_size: int, rng: Generator) -> list[Batch]:
        batches, example_count = [], len(self._text_ids)
        for indices in np.array_split(rng.permutation(example_count), math.ceil(example_count / batch_size)):
            text_ids, labels = [self._text_ids[indices]], [self._labels[indices]]
            for phrase_ids, label in self._phrase_classes:
                text_ids.append(rng.choice(phrase_ids, min(self._config.phrases_per_batch, len(phrase_ids))))
                labels.append(np.full(len(text_ids[-1]), label))
            batches.append((np.concatenate(text_ids), np.concatenate(labels)))
        return batches

    def forward(self, batch: Batch) -> Tensor:
        text_ids, labels = batch
        with autocast_bfloat16(self.device):
            embeddings = self._texts.encode_texts(
                lambda tokens: self.encoder(tokens.to(self.device)), text_ids, batch_count=3
            )
        cosines = embeddings @ functional.normalize(self.centroids, dim=1).T
        logits = self._config.logit_scale * functional.pad(
            cosines, (0, 1), value=self._config.rejection_cosine
        )
        return functional.cross_entropy(logits, torch.from_numpy(labels).to(self.device))
