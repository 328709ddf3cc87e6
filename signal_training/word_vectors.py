"""Static word vectors from a sentence encoder. They carry the student over to words that it never saw."""

from collections.abc import Collection, Sequence

import torch
from torch import Tensor
from torch.nn import functional

from signal_training.teacher import Teacher

WORD_VECTOR_SIZE = 192
NEIGHBOR_COUNT = 12


def embed_tokens(encoder: Teacher, tokens: Sequence[str]) -> Tensor:
    """Each token as a text of its own."""
    return encoder.embed_texts([token.removeprefix("##") for token in tokens])


def reduce_dimensions(embeddings: Tensor) -> Tensor:
    """PCA, half whitened."""
    centered = embeddings - embeddings.mean(dim=0)
    variances, axes = torch.linalg.eigh(centered.T @ centered)
    vectors: Tensor = centered @ axes[:, -WORD_VECTOR_SIZE:] / variances[-WORD_VECTOR_SIZE:] ** 0.25
    return vectors / vectors.std()


def transfer_vectors(vectors: Tensor, multilingual_vectors: Tensor, is_english: Tensor) -> Tensor:
    """`vectors` of an English encoder, where each other token gets those of its nearest English tokens."""
    keys, values = functional.normalize(multilingual_vectors[is_english]), vectors[is_english]
    transferred = []
    for queries in functional.normalize(multilingual_vectors[~is_english]).split(2048):
        similarities, indices = (queries @ keys.T).topk(3)
        transferred.append(((20 * similarities).softmax(dim=1)[..., None] * values[indices]).sum(dim=1))
    return vectors.index_put((~is_english,), torch.cat(transferred))


def find_neighbors(
    tokens: Sequence[str], word_vectors: Tensor, words: Collection[str]
) -> dict[str, list[str]]:
    """For each of `words` that is a token, the nearest others."""
    indices = [index for index, token in enumerate(tokens) if token in words]
    vectors = functional.normalize(word_vectors[indices])
    nearest = torch.cat([(part @ vectors.T).topk(NEIGHBOR_COUNT + 1).indices for part in vectors.split(2048)])
    return {
        tokens[index]: [tokens[indices[neighbor]] for neighbor in row[1:]]
        for index, row in zip(indices, nearest.tolist(), strict=True)
    }
