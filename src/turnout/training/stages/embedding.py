"""Runs the sentence encoder over texts. A frozen encoder embeds each text only once."""

import math
from dataclasses import replace

import numpy as np
import torch
from torch import Tensor

from turnout.network.sentence_encoder import SentenceEncoder
from turnout.training.dataset.encoded_dataset import EncodedDataset
from turnout.training.dataset.text_cache import IndexArray, TokenizedTextCache
from turnout.training.engine.progress import ProgressReporter
from turnout.training.engine.trainer import autocast_bfloat16

BATCH_SIZE = 64


class TextEmbedder:
    def __init__(self, encoder: SentenceEncoder, device: torch.device, reporter: ProgressReporter) -> None:
        self.encoder, self._device, self._reporter = encoder, device, reporter

    @torch.no_grad()
    def compute_embeddings(self, texts: TokenizedTextCache, text_ids: IndexArray) -> Tensor:
        """Return float16 embeddings on the CPU."""
        self.encoder.to(self._device).eval()
        batch_count = math.ceil(len(text_ids) / BATCH_SIZE)
        with self._reporter.track_steps("embedding", batch_count) as advance:

            def embed_batch(tokens: Tensor) -> Tensor:
                advance()
                with autocast_bfloat16(self._device):
                    batch_embeddings: Tensor = self.encoder(tokens.to(self._device))
                return batch_embeddings.half().cpu()

            embeddings = texts.encode_texts(embed_batch, text_ids, batch_count)
        self.encoder.cpu()
        return embeddings


def add_embeddings(dataset: EncodedDataset, embedder: TextEmbedder) -> EncodedDataset:
    text_ids = np.arange(len(dataset.texts.strings))
    return replace(dataset, embeddings=embedder.compute_embeddings(dataset.texts, text_ids))
