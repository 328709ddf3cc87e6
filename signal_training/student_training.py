"""Trains the student: cues from labels, and the embedding from an encoder's similarities."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import torch
from torch import Tensor
from torch.nn import functional

from signal_training.augmentation import add_noise_to_some
from signal_training.examples import Example
from signal_training.optimization import DEVICE, compute_cue_loss, create_batches, optimize, stack_labels
from signal_training.sampling import join_some_examples, sample_examples
from signal_training.student import Student
from signal_training.teacher import Teacher
from turnout.signals.cues import CUE_NAMES
from turnout.signals.tokenizer import PAD_ID

BATCH_SIZE = 512
LEARNING_RATE = 3e-3
CUE_WEIGHTS = {"person": 3.0, "emergency": 3.0, "frustration": 3.0, "withdrawal": 2.0}
SOURCE_WEIGHTS = {
    "messages": 26,
    "dialogs": 4,
    "multilingual": 14,
    "labels": 5,
    "phrases": 6,
    "goemotions": 7,
    "brighter": 4,
    "multiwoz": 5,
    "star": 3,
    "banking77": 3,
    "clinc150": 2,
    "convabuse": 1.5,
    "dbdc3": 0.5,
    "bitext": 0.7,
    "crosswoz": 0.7,
    "unsupported_words": 1,
    "hard_negatives": 3,
    "mutations": 50,
}
SIMILARITY_BATCH_SIZE = 256
SIMILARITY_TOKEN_COUNT = 24
SIMILARITY_TEMPERATURE = 0.07
SIMILARITY_SOURCES = ("messages", "dialogs", "labels", "banking77", "clinc150", "bitext")


@dataclass(frozen=True)
class SimilarityTargets:
    texts: list[str]
    embeddings: Tensor
    intent_ids: Tensor  # -1 without an intent


def build_similarity_targets(encoder: Teacher, examples: Sequence[Example]) -> SimilarityTargets:
    """`encoder` is not fine-tuned, so its embeddings still reflect the topic."""
    selected = [item for item in examples if item.source in SIMILARITY_SOURCES and item.language != "other"]
    selected = [item for item in selected if len(item.text) < 5 * SIMILARITY_TOKEN_COUNT]
    texts, intents = [item.text for item in selected], [item.intent or "" for item in selected]
    intent_ids = {intent: index for index, intent in enumerate(sorted({"", *intents}), -1)}
    return SimilarityTargets(
        texts,
        functional.normalize(encoder.embed_texts(texts)),
        torch.tensor([intent_ids[intent] for intent in intents], device=DEVICE),
    )


def train_student(
    student: Student,
    examples: Sequence[Example],
    similarity: SimilarityTargets | None,
    sample_count: int,
    random: Random,
) -> None:
    """Without `similarity`, the embedding stays untrained."""
    sample = join_some_examples(sample_examples(examples, SOURCE_WEIGHTS, sample_count, random), random)
    # The labels are those of the clean text, so the student learns to ignore typing errors.
    token_ids = student.encode_texts(add_noise_to_some((example.text for example in sample), random))
    targets = stack_labels(sample)
    cue_weights = torch.tensor([CUE_WEIGHTS.get(name, 1.0) for name in CUE_NAMES], device=DEVICE)
    similarity_token_ids = student.encode_texts(similarity.texts if similarity else [])

    def compute_loss(batch: Tensor) -> Tensor:
        loss = compute_cue_loss(student(token_ids[batch])[0], targets[batch], cue_weights)
        if similarity is None:
            return loss
        rows = torch.randint(len(similarity.texts), (SIMILARITY_BATCH_SIZE,), device=DEVICE)
        _, embeddings = student(similarity_token_ids[rows, :SIMILARITY_TOKEN_COUNT])
        return loss + _compute_similarity_loss(
            embeddings, similarity.embeddings[rows], similarity.intent_ids[rows]
        )

    weights = [parameter for parameter in student.parameters() if parameter is not student.table.offsets]
    groups = [
        {"params": weights, "lr": LEARNING_RATE, "weight_decay": 0.05},
        {"params": [student.table.offsets], "lr": LEARNING_RATE, "weight_decay": 0.3},
    ]
    lengths = (token_ids != PAD_ID).sum(dim=1)
    batches = create_batches(torch.arange(len(sample), device=DEVICE), lengths, BATCH_SIZE)
    optimize(student, groups, batches, compute_loss)


def _compute_similarity_loss(embeddings: Tensor, teacher_embeddings: Tensor, intent_ids: Tensor) -> Tensor:
    """Match the teacher's pairwise similarities, raised for pairs that share an intent."""
    with torch.autocast(DEVICE.type, enabled=False):
        expected, actual = teacher_embeddings @ teacher_embeddings.T, embeddings @ embeddings.T
        is_labelled_pair = (intent_ids[:, None] >= 0) & (intent_ids >= 0)
        is_same_intent = (intent_ids[:, None] == intent_ids).float()
        expected = torch.where(is_labelled_pair, 0.7 * expected + 0.3 * is_same_intent, expected)
        diagonal = torch.eye(len(expected), device=DEVICE) * 100
        divergence = functional.kl_div(
            ((actual - diagonal) / SIMILARITY_TEMPERATURE).log_softmax(dim=1),
            ((expected - diagonal) / SIMILARITY_TEMPERATURE).softmax(dim=1),
            reduction="batchmean",
        )
        return 0.3 * divergence + 3 * functional.mse_loss(actual, expected)
