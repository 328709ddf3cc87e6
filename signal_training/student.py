"""The student: a token table and a small convolutional network."""

from collections.abc import Sequence
from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional

from signal_training.optimization import DEVICE, pad_token_ids
from turnout.signals.cues import CUE_NAMES
from turnout.signals.network import EMBEDDING_SIZE
from turnout.signals.tokenizer import PAD_ID, START_ID, SignalTokenizer

CONVOLUTION_INPUT_SIZE = 48
TABLE_SIZE = 128  # the other columns are summed over the message
CHANNEL_COUNTS = (64, 96)
KERNEL_WIDTH = 3
HIDDEN_SIZE = 128
# The pads after a message that the convolutions can see.
MARGIN = len(CHANNEL_COUNTS) * (KERNEL_WIDTH // 2)
TABLE_LIMIT = 2.0
BAG_SCALE = 8.0


class TokenTable(nn.Module):
    """A function of pretrained word vectors, which generalizes to unseen words, plus a learned offset."""

    word_vectors: Tensor

    def __init__(self, word_vectors: Tensor) -> None:
        super().__init__()
        self.register_buffer("word_vectors", word_vectors, persistent=False)
        size = word_vectors.shape[1]
        self.linear = nn.Linear(size, TABLE_SIZE)
        self.mlp = nn.Sequential(nn.Linear(size, 192), nn.GELU(), nn.Linear(192, TABLE_SIZE))
        self.offsets = nn.Parameter(torch.zeros(len(word_vectors), TABLE_SIZE))

    def forward(self, token_ids: Tensor) -> Tensor:
        distinct, inverse = token_ids.long().unique(return_inverse=True)
        vectors = self.word_vectors[distinct]
        # Bounded, so that one 8-bit scale fits the whole table.
        rows = (
            torch.tanh((self.linear(vectors) + self.mlp(vectors) + self.offsets[distinct]) / TABLE_LIMIT)
            * TABLE_LIMIT
        )
        return functional.embedding(inverse, rows * (distinct != PAD_ID)[:, None])


class Student(nn.Module):
    """Padding needs no mask: its vector is zero and no convolution has a bias."""

    def __init__(self, tokens: Sequence[str], word_vectors: Tensor) -> None:
        super().__init__()
        self.tokenizer = SignalTokenizer(tokens)
        self.table = TokenTable(word_vectors)
        self.convolutions = nn.ModuleList(
            nn.Conv1d(*sizes, KERNEL_WIDTH, padding=KERNEL_WIDTH // 2, bias=False)
            for sizes in pairwise((CONVOLUTION_INPUT_SIZE, *CHANNEL_COUNTS))
        )
        self.hidden = nn.Linear(CHANNEL_COUNTS[-1] + TABLE_SIZE - CONVOLUTION_INPUT_SIZE, HIDDEN_SIZE)
        self.cues = nn.Linear(HIDDEN_SIZE, len(CUE_NAMES))
        self.embedding = nn.Linear(self.hidden.in_features, EMBEDDING_SIZE)
        nn.init.constant_(self.cues.bias, -3.0)
        self.to(DEVICE).eval()

    def forward(self, token_ids: Tensor) -> tuple[Tensor, Tensor]:
        """[messages, T], padded on the right -> cue logits and unit embeddings"""
        vectors = self.table(add_start_token(token_ids))
        features, bag = vectors.split([CONVOLUTION_INPUT_SIZE, TABLE_SIZE - CONVOLUTION_INPUT_SIZE], dim=2)
        features = features.transpose(1, 2)
        for convolution in self.convolutions:
            features = convolution(features).relu()
        bag = functional.normalize(bag.sum(dim=1).float()) * BAG_SCALE
        pooled = torch.cat([features.max(dim=2).values, bag], dim=1)
        hidden = self.hidden(functional.dropout(pooled, 0.1, self.training)).relu()
        return self.cues(hidden), functional.normalize(self.embedding(pooled).float())

    def encode_texts(self, texts: Sequence[str]) -> Tensor:
        return pad_token_ids(map(self.tokenizer.encode_text, texts), len(texts), PAD_ID)

    @torch.no_grad()
    def predict_cues(self, texts: Sequence[str]) -> Tensor:
        token_ids = self.encode_texts(texts)
        probabilities = torch.empty(len(texts), len(CUE_NAMES), device=DEVICE)
        for batch in (token_ids != PAD_ID).sum(dim=1).argsort().split(512):
            probabilities[batch] = self(token_ids[batch])[0].sigmoid()
        return probabilities


def add_start_token(token_ids: Tensor) -> Tensor:
    """Also cuts the padding of the longest message to `MARGIN`."""
    width = int((token_ids != PAD_ID).sum(dim=1).max())
    return functional.pad(functional.pad(token_ids[:, :width], (0, MARGIN)), (1, 0), value=START_ID)
