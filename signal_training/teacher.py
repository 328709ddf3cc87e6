"""The teacher: a sentence encoder, fine-tuned on every labelled example."""

from collections.abc import Sequence
from random import Random

import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

from signal_training.augmentation import add_noise_to_some
from signal_training.examples import Example
from signal_training.optimization import (
    DEVICE,
    compute_cue_loss,
    create_batches,
    optimize,
    pad_token_ids,
    stack_labels,
    use_mixed_precision,
)
from signal_training.sampling import join_some_examples, sample_examples
from turnout.signals.cues import CUE_NAMES

BATCH_SIZE = 32
LEARNING_RATE = 1.5e-4
INFERENCE_BATCH_SIZE = 1024 if DEVICE.type == "cuda" else 64
ENCODING_BATCH_SIZE = 50_000
SOURCE_WEIGHTS = {
    "messages": 56,
    "dialogs": 9,
    "labels": 8,
    "phrases": 6,
    "goemotions": 9,
    "brighter": 1,
    "multiwoz": 4,
    "convabuse": 2,
    "banking77": 1,
    "clinc150": 2,
    "bitext": 1,
}


class Teacher(nn.Module):
    def __init__(self, encoder: str) -> None:
        super().__init__()
        self.transformer = AutoModel.from_pretrained(
            encoder, add_pooling_layer=False, attention_probs_dropout_prob=0.0
        )
        self.tokenizer = AutoTokenizer.from_pretrained(encoder).backend_tokenizer
        self.tokenizer.no_padding()
        self.pad_id = self.transformer.config.pad_token_id
        self.size = self.transformer.config.hidden_size
        self.head = nn.Linear(self.size, len(CUE_NAMES))
        nn.init.constant_(self.head.bias, -3.0)
        self.to(DEVICE).eval()

    def forward(self, token_ids: Tensor) -> Tensor:
        """[messages, T] -> mean-pooled embeddings [messages, size]"""
        token_ids = token_ids[:, : int((token_ids != self.pad_id).sum(dim=1).max())].long()
        mask = token_ids != self.pad_id
        states: Tensor = self.transformer(token_ids, attention_mask=mask).last_hidden_state
        embeddings: Tensor = (states * mask[..., None]).sum(dim=1) / mask.sum(dim=1, keepdim=True)
        return embeddings

    def encode_texts(self, texts: Sequence[str]) -> Tensor:
        """In lower case, as the student reads them."""
        rows = (
            encoding.ids
            for start in range(0, len(texts), ENCODING_BATCH_SIZE)
            for encoding in self.tokenizer.encode_batch_fast(
                [text.lower() for text in texts[start : start + ENCODING_BATCH_SIZE]]
            )
        )
        return pad_token_ids(rows, len(texts), self.pad_id)

    @torch.no_grad()
    def embed_texts(self, texts: Sequence[str]) -> Tensor:
        token_ids = self.encode_texts(texts)
        embeddings = torch.empty(len(texts), self.size, device=DEVICE)
        for batch in (token_ids != self.pad_id).sum(dim=1).argsort().split(INFERENCE_BATCH_SIZE):
            with use_mixed_precision():
                embeddings[batch] = self(token_ids[batch]).float()
        return embeddings

    @torch.no_grad()
    def predict_cues(self, texts: Sequence[str]) -> Tensor:
        return torch.sigmoid(self.head(self.embed_texts(texts)))


def fine_tune_teacher(
    teacher: Teacher, examples: Sequence[Example], sample_count: int, random: Random
) -> None:
    sample = join_some_examples(sample_examples(examples, SOURCE_WEIGHTS, sample_count, random), random)
    texts = add_noise_to_some((example.text for example in sample), random)
    token_ids, targets = teacher.encode_texts(texts), stack_labels(sample)
    lengths = (token_ids != teacher.pad_id).sum(dim=1)
    # Frozen, so that words absent from the examples stay aligned with the others.
    teacher.transformer.embeddings.requires_grad_(False)
    optimize(
        teacher,
        [
            {"params": teacher.transformer.encoder.parameters(), "lr": LEARNING_RATE},
            {"params": teacher.head.parameters(), "lr": 4e-3},
        ],
        create_batches(torch.arange(len(sample), device=DEVICE), lengths, BATCH_SIZE),
        lambda batch: compute_cue_loss(teacher.head(teacher(token_ids[batch])), targets[batch]),
    )
