"""Numeric labels paired with the model's predictions."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Self

import numpy as np

from turnout.conversation import Conversation, Message
from turnout.evaluation.array_types import FloatArray, IndexArray
from turnout.prediction import Prediction

# By conversation, then by user message.
Predictions = Sequence[Sequence[Prediction]]


class LabelPairs(NamedTuple):
    conversation_indices: IndexArray
    targets: FloatArray
    predicted: FloatArray

    @classmethod
    def from_rows(cls, rows: Sequence[tuple[int, float | None, float | None]]) -> Self:
        """Keep the rows that have both a target and a prediction."""
        table = np.array([row for row in rows if None not in row], dtype=np.float64).reshape(-1, 3)
        return cls(table[:, 0].astype(np.intp), table[:, 1], table[:, 2])

    def concatenate_rows(self, other: "LabelPairs") -> "LabelPairs":
        return LabelPairs(*(np.concatenate(columns) for columns in zip(self, other, strict=True)))


def list_user_messages(conversation: Conversation) -> list[tuple[int, Message]]:
    """The user messages, each with its index in `conversation.messages`."""
    return [(index, message) for index, message in enumerate(conversation.messages) if message.role == "user"]


def pair_message_labels(
    conversations: Sequence[Conversation], predictions: Predictions, field: Literal["satisfaction", "handoff"]
) -> LabelPairs:
    """Pair `field` of each user Message with the same field of its Prediction."""
    return LabelPairs.from_rows(
        [
            (index, getattr(message, field), getattr(prediction, field))
            for index, (conversation, predicted) in enumerate(zip(conversations, predictions, strict=True))
            for (_, message), prediction in zip(list_user_messages(conversation), predicted, strict=True)
        ]
    )


def pair_closing_ratings(conversations: Sequence[Conversation], predictions: Predictions) -> LabelPairs:
    """Pair each closing rating with the satisfaction predicted at the last user message."""
    return LabelPairs.from_rows(
        [
            (index, conversation.satisfaction, predicted[-1].satisfaction)
            for index, (conversation, predicted) in enumerate(zip(conversations, predictions, strict=True))
            if predicted
        ]
    )
