"""The transformer message encoder."""

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import PreTrainedModel

from turnout.network.pretrained import get_word_vectors

# The word vectors' fraction of the squared norm. They keep lexical detail that the last layer loses.
WORD_VECTOR_FRACTION = 1 / 3


class SentenceEncoder(nn.Module):
    """Embeds a message as a unit vector: the mean of the last layer, then the mean of the word vectors."""

    def __init__(self, transformer: PreTrainedModel, pad_id: int) -> None:
        super().__init__()
        # Quantization selects ONNX nodes by the attribute name `transformer`.
        self.transformer, self.pad_id = transformer, pad_id
        self.embedding_size: int = transformer.config.hidden_size + get_word_vectors(transformer).shape[1]

    def forward(self, tokens: Tensor) -> Tensor:
        """[messages, T] -> [messages, embedding_size]"""
        mask = tokens != self.pad_id
        last_layer = self.transformer(input_ids=tokens, attention_mask=mask.long()).last_hidden_state
        word_vectors = functional.normalize(self.transformer.get_input_embeddings()(tokens), dim=-1)
        contextual, lexical = (
            functional.normalize((layer.float() * mask[..., None]).sum(1), dim=-1)
            for layer in (last_layer, word_vectors)
        )
        return torch.cat(
            [contextual * (1 - WORD_VECTOR_FRACTION) ** 0.5, lexical * WORD_VECTOR_FRACTION**0.5], dim=-1
        )
