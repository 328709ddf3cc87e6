"""The stages in order. Each result is cached, so that an interrupted run resumes."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import TypeVar

import torch
from tokenizers import Tokenizer
from torch import Tensor

from signal_training import word_vectors
from signal_training.augmentation import TextMutator
from signal_training.context_fitting import INITIAL_WEIGHTS, fit_context_weights
from signal_training.corpora import read_examples
from signal_training.dialogs import build_dialogs
from signal_training.examples import UNREADABLE_LABELS, Example
from signal_training.export import build_graph, write_model
from signal_training.mining import UNLABELLED_SOURCES, label_examples, mine_hard_negatives, mine_mutations
from signal_training.optimization import DEVICE
from signal_training.student import Student
from signal_training.student_training import SimilarityTargets, build_similarity_targets, train_student
from signal_training.teacher import Teacher, fine_tune_teacher
from signal_training.vocabulary import ENGLISH_ENCODER, MULTILINGUAL_ENCODER, build_vocabulary
from turnout.data.output_file import write_atomically
from turnout.signals.model import SignalModel
from turnout.signals.network import MessageNetwork
from turnout.signals.tokenizer import split_words

TEACHER_SAMPLE_COUNT = 32_000
MUTATION_COUNT = 60_000  # for each round
SAMPLE_COUNTS = (250_000, 1_200_000, 1_500_000)  # of the student, by round
ROUND_COUNT = len(SAMPLE_COUNTS) - 1

Result = TypeVar("Result")

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Settings:
    corpus_directory: Path
    cache_directory: Path
    teacher_encoder: str = ENGLISH_ENCODER
    multilingual_encoder: str = MULTILINGUAL_ENCODER
    scale: float = 1.0  # multiplies every sample count
    seed: int = 0


class Pipeline:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.all_examples = read_examples(settings.corpus_directory)
        self.tokens, unsupported_words = self._run_stage(
            "vocabulary", lambda _: build_vocabulary(self.all_examples)
        )
        random = Random(settings.seed)
        self.examples = [example for example in self.all_examples if not example.is_held_out]
        for _ in range(10_000):
            text = " ".join(random.choices(unsupported_words, k=random.randint(3, 14)))
            self.examples.append(Example(text, UNREADABLE_LABELS, "unsupported_words", "other"))
        # The teacher reads English only. The other languages learn from their labels and the word vectors.
        self.english_examples = [example for example in self.examples if example.language == "en"]
        self.english_words = {word for example in self.english_examples for word in split_words(example.text)}

    def write_model(self, path: Path) -> None:
        student, random = self.get_student(), Random(self.settings.seed)
        texts = [example.text for example in self.examples if example.source == "messages"]
        graph = build_graph(student, random.sample(texts, 1500))
        write_model(graph, self.tokens, INITIAL_WEIGHTS, path)
        dialogs = build_dialogs(self.all_examples, self.settings.corpus_directory, random)
        weights = fit_context_weights(SignalModel(network=MessageNetwork(path)), dialogs)
        write_model(graph, self.tokens, weights, path)

    def get_student(self, round_number: int = ROUND_COUNT) -> Student:
        """Round 0 learns from the labels alone. Each later round adds what the previous student mined."""
        vectors = word_vectors.reduce_dimensions(self.get_multilingual_vectors())
        if round_number > 0:
            english_tokens = (
                self.english_words | Tokenizer.from_pretrained(ENGLISH_ENCODER).get_vocab().keys()
            )
            # The English vocabulary has some Chinese characters, which its encoder never learnt.
            is_english = torch.tensor(
                [token in english_tokens and token.isascii() for token in self.tokens], device=DEVICE
            )
            teacher_vectors = word_vectors.reduce_dimensions(self.get_teacher_vectors())
            vectors = torch.cat(
                [vectors, word_vectors.transfer_vectors(teacher_vectors, vectors, is_english)], dim=1
            )

        def train(random: Random) -> dict[str, Tensor]:
            student = Student(self.tokens, vectors)
            if round_number > 1:
                student.load_state_dict(self.get_student(round_number - 1).state_dict())
            examples = [
                example
                for example in self.examples
                if round_number == 0 or example.source not in UNLABELLED_SOURCES
            ]
            for earlier_round in range(1, round_number + 1):
                examples += self.get_mined_examples(earlier_round)
            similarity = self.get_similarity_targets() if round_number > 0 else None
            train_student(
                student, examples, similarity, self._scale_count(SAMPLE_COUNTS[round_number]), random
            )
            return student.state_dict()

        student = Student(self.tokens, vectors)
        student.load_state_dict(self._run_stage(f"student_{round_number}", train))
        return student

    def get_multilingual_vectors(self) -> Tensor:
        return self._run_stage(
            "multilingual_vectors",
            lambda _: word_vectors.embed_tokens(Teacher(self.settings.multilingual_encoder), self.tokens),
        )

    def get_teacher_vectors(self) -> Tensor:
        return self._run_stage(
            "teacher_vectors", lambda _: word_vectors.embed_tokens(self.get_teacher(), self.tokens)
        )

    def get_similarity_targets(self) -> SimilarityTargets:
        return self._run_stage(
            "similarity",
            lambda _: build_similarity_targets(Teacher(self.settings.teacher_encoder), self.english_examples),
        )

    def get_teacher(self) -> Teacher:
        teacher = Teacher(self.settings.teacher_encoder)

        def train(random: Random) -> dict[str, Tensor]:
            fine_tune_teacher(teacher, self.english_examples, self._scale_count(TEACHER_SAMPLE_COUNT), random)
            return teacher.state_dict()

        teacher.load_state_dict(self._run_stage("teacher", train))
        return teacher

    def get_mined_examples(self, round_number: int) -> list[Example]:
        """Hard negatives, and mutations with the teacher's labels, chosen by the previous round's student."""

        def mine_examples(random: Random) -> list[Example]:
            student = self.get_student(round_number - 1)
            vectors = word_vectors.reduce_dimensions(self.get_multilingual_vectors())
            mutator = TextMutator(
                word_vectors.find_neighbors(self.tokens, vectors, self.english_words), random
            )
            unlabelled = mine_mutations(
                student, self.english_examples, mutator, self._scale_count(MUTATION_COUNT), random
            )
            if round_number == 1:
                unlabelled += [example for example in self.examples if example.source in UNLABELLED_SOURCES]
            return [
                *mine_hard_negatives(student, self.examples),
                *label_examples(self.get_teacher(), unlabelled),
            ]

        return self._run_stage(f"mined_examples_{round_number}", mine_examples)

    def _scale_count(self, count: int) -> int:
        return round(count * self.settings.scale)

    def _run_stage(self, name: str, compute: Callable[[Random], Result]) -> Result:
        path = self.settings.cache_directory / f"{name}.pt"
        if not path.exists():
            logger.info("Computing %s.", name)
            torch.manual_seed(self.settings.seed)
            result = compute(Random(f"{name} {self.settings.seed}"))
            with write_atomically(path) as temporary_path:
                torch.save(result, temporary_path)
        cached: Result = torch.load(path, DEVICE, weights_only=False)  # Only this class writes the cache.
        return cached
