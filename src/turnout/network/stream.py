"""The default dialog encoder: each message is encoded once and updates the state of a GRU."""

import torch
from torch import Tensor, nn

WORD_VECTOR_SIZE = 64
CNN_FILTER_COUNT = 96
CNN_WIDTH = 3
STATE_SIZE = 96
# Sentence embeddings are unit vectors. This scales their components to the magnitude of the CNN features.
EMBEDDING_SCALE = 10.0


class StreamEncoder(nn.Module):
    def __init__(self, embedding_size: int, intent_count: int, dropout: float) -> None:
        """`embedding_size` is 0 for a network without a sentence encoder."""
        super().__init__()
        self.dropout = nn.Dropout(dropout)
        self.role_vectors = nn.Parameter(torch.randn(2, CNN_FILTER_COUNT) * 0.3)
        self.intent_vectors = nn.Parameter(torch.zeros(intent_count + 1, 1, CNN_FILTER_COUNT))
        self.embedding_projection = nn.Linear(embedding_size, CNN_FILTER_COUNT) if embedding_size else None
        self.gru = nn.GRU(CNN_FILTER_COUNT, STATE_SIZE)
        self.output = nn.Linear(CNN_FILTER_COUNT + STATE_SIZE, STATE_SIZE)

    def forward(
        self, cnn_features: Tensor, embeddings: Tensor | None, tags: Tensor, state: Tensor
    ) -> tuple[Tensor, Tensor]:
        """[S, B, ·] and a state [1, B, STATE_SIZE] -> context vectors [S * B, STATE_SIZE], last state"""
        tag_vectors = (self.intent_vectors + self.role_vectors).flatten(0, 1)[tags]
        # `cnn_features` may be [S * B, ·]. Reshaping here exports the fewest nodes.
        messages = self.dropout(cnn_features).reshape_as(tag_vectors) + tag_vectors
        if self.embedding_projection is not None and embeddings is not None:
            messages = messages + self.embedding_projection(self.dropout(embeddings) * EMBEDDING_SCALE)
        states, state = self.gru(messages, state)
        features = torch.cat([messages, states], dim=-1).reshape(-1, self.output.in_features)
        return self.output(self.dropout(features)).relu(), state
