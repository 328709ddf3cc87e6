"""Finds the texts that teach most, with a first student, and has the teacher label them."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

import torch

from signal_training.augmentation import TextMutator
from signal_training.examples import USER_CUE_NAMES, Example
from signal_training.optimization import stack_labels
from signal_training.sampling import join_some_examples, sample_examples
from signal_training.student import Student
from signal_training.teacher import SOURCE_WEIGHTS, Teacher
from turnout.signals.cues import CUE_NAMES, REPLY_CUE_NAMES

CANDIDATES_PER_TEXT = 10
MAX_TEXT_LENGTH = 320
# Errors on these cues hand a customer off, or fail to.
CRITICAL_CUES = [
    CUE_NAMES.index(name) for name in ("person", "emergency", "withdrawal", "offer", "unhelpful")
]
MUTATION_SOURCE_WEIGHTS = SOURCE_WEIGHTS | {"star": 4, "banking77": 3, "taubench": 1}
UNLABELLED_SOURCES = ("banking77",)


def mine_hard_negatives(student: Student, examples: Sequence[Example]) -> list[Example]:
    """The corpus messages on which `student` raises a false alarm."""
    negatives = [
        example for example in examples if example.source in ("multiwoz", "clinc150", "crosswoz", "star")
    ]
    probabilities = student.predict_cues([example.text for example in negatives])
    is_false_alarm = ((probabilities > 0.15) & (stack_labels(negatives) == 0)).any(dim=1)
    return [
        replace(example, source="hard_negatives")
        for example, is_selected in zip(negatives, is_false_alarm.tolist(), strict=True)
        if is_selected
    ]


def mine_mutations(
    student: Student, examples: Sequence[Example], mutator: TextMutator, count: int, random: Random
) -> list[Example]:
    """`count` unlabelled mutations, drawn with a preference for those on which `student` is uncertain."""
    sample = sample_examples(examples, MUTATION_SOURCE_WEIGHTS, count * CANDIDATES_PER_TEXT, random)
    sample = join_some_examples(sample, random)
    candidates = {
        mutator.mutate(example.text, random.choice(sample).text)[:MAX_TEXT_LENGTH]: example.is_reply
        for example in sample
    }
    unlabelled = [Example(text, {}, "mutations", is_reply=is_reply) for text, is_reply in candidates.items()]
    probabilities = student.predict_cues(list(candidates))
    is_reply = torch.tensor(list(candidates.values()), device=probabilities.device)
    is_reply_cue = torch.tensor([name in REPLY_CUE_NAMES for name in CUE_NAMES], device=probabilities.device)
    variances = probabilities * (1 - probabilities) * (is_reply[:, None] == is_reply_cue)
    weights = variances[:, CRITICAL_CUES].amax(dim=1).sqrt() + 0.04
    return [unlabelled[index] for index in torch.multinomial(weights, count).tolist()]


def label_examples(teacher: Teacher, examples: Sequence[Example]) -> list[Example]:
    """`examples` with the teacher's probabilities in place of their missing labels."""
    labelled = []
    for example, row in zip(
        examples, teacher.predict_cues([item.text for item in examples]).tolist(), strict=True
    ):
        predicted = dict(zip(CUE_NAMES, row, strict=True))
        labels = {name: predicted[name] for name in (REPLY_CUE_NAMES if example.is_reply else USER_CUE_NAMES)}
        labelled.append(replace(example, labels=labels | {"unreadable": 0.0} | example.labels))
    return labelled
