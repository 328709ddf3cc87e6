"""Conversations with a router's predictions and decisions: the input of every metric."""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Self

import numpy as np

from turnout.conversation import Conversation
from turnout.data.ratings import infer_rating_range, validate_model_scale
from turnout.data.splitting import split_conversations
from turnout.errors import DataError, InputError
from turnout.evaluation.array_types import FloatArray, IndexArray
from turnout.policy.decide import decide_conversation
from turnout.policy.decision import Decision
from turnout.policy.rules import RatingScale, Rules, get_unhappy_threshold
from turnout.prediction import Prediction
from turnout.router import Router

# Bounds peak memory: `Model.predict` keeps the tokens and logits of its whole input.
TARGET_BATCH_MESSAGE_COUNT = 20_000


@dataclass(frozen=True)
class EvaluationOptions:
    intents: bool = False  # pass the data's intents to the model, as a caller with its own NLU would
    after_human: bool = False  # also score route labels that follow a transfer or a human reply
    unhappy_below: float | None = None  # None: from the model's rating scale, else from the data's


@dataclass(frozen=True)
class EvaluationRun:
    conversations: list[Conversation]  # each has at least one user message
    predictions: list[list[Prediction]]
    rules: Rules
    scale: RatingScale | None
    options: EvaluationOptions

    @classmethod
    def from_router(
        cls, router: Router, conversations: Iterable[Conversation], options: EvaluationOptions
    ) -> Self:
        scorable = [
            conversation
            for conversation in conversations
            if any(message.role == "user" for message in conversation.messages)
        ]
        if not scorable:
            raise DataError("There is no user message to score. Check the roles with `turnout check`.")
        scale = router.model.manifest.scale
        if scale:
            validate_model_scale(scorable, (scale.low, scale.high))
        low, high = (scale.low, scale.high) if scale else (-sys.float_info.max, sys.float_info.max)
        if options.unhappy_below is not None and not low < options.unhappy_below <= high:
            raise InputError(
                f"--unhappy-below is {options.unhappy_below:g}. Pass a rating on the model's scale"
                + (f", above {low:g} and at most {high:g}." if scale else ".")
            )
        predictions = []
        for batch in _split_into_batches(scorable):
            predictions += router.model.predict(batch, options.intents)
        return cls(scorable, predictions, router.rules, scale, options)

    def copy_with_rules(self, rules: Rules) -> Self:
        return replace(self, rules=rules)

    def select_conversations(self, indices: Sequence[int]) -> Self:
        """A run on a subset, with the same `unhappy_below`."""
        return replace(
            self,
            conversations=[self.conversations[index] for index in indices],
            predictions=[self.predictions[index] for index in indices],
            options=replace(self.options, unhappy_below=self.unhappy_below),
        )

    def split_in_half(self) -> tuple[Self, Self] | None:
        """The halves to fit on and to measure on. None if no conversation can be held out."""
        held_out_ids = set(map(id, split_conversations(self.conversations, 0.5, seed=0)[1]))
        is_held_out = np.array([id(conversation) in held_out_ids for conversation in self.conversations])
        if is_held_out.all() or not is_held_out.any():
            return None
        return (
            self.select_conversations(np.flatnonzero(~is_held_out).tolist()),
            self.select_conversations(np.flatnonzero(is_held_out).tolist()),
        )

    @cached_property
    def decisions(self) -> list[list[Decision]]:
        """By conversation. Handoffs are not applied, so the triggers are evaluated on every message."""
        return [
            decide_conversation(self.rules, predictions, apply_handoffs=False)[1]
            for predictions in self.predictions
        ]

    @cached_property
    def user_message_counts(self) -> IndexArray:
        return np.array([len(predictions) for predictions in self.predictions])

    @cached_property
    def last_ratings(self) -> FloatArray:
        """By conversation: the closing rating, else the last per-message rating, else NaN."""
        return np.array(
            [(conversation.ratings() or [np.nan])[-1] for conversation in self.conversations], np.float64
        )

    @cached_property
    def unhappy_below(self) -> float | None:
        if self.options.unhappy_below is not None:
            return self.options.unhappy_below
        if self.scale:
            return self.scale.unhappy_threshold
        rating_range = infer_rating_range(self.conversations)
        return get_unhappy_threshold(*rating_range) if rating_range else None


def _split_into_batches(conversations: Sequence[Conversation]) -> list[Sequence[Conversation]]:
    message_counts = [len(conversation.messages) for conversation in conversations]
    batch_indices = np.cumsum(message_counts) // TARGET_BATCH_MESSAGE_COUNT
    boundaries = [0, *(np.flatnonzero(np.diff(batch_indices)) + 1), len(conversations)]
    return [conversations[start:end] for start, end in pairwise(boundaries)]
