"""Messages and conversations as plain data."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from turnout.errors import InputError

Role = Literal["user", "assistant", "system", "tool"]
Author = Literal["bot", "human", "automation"]

OUT_OF_SCOPE = "out_of_scope"
MAX_MESSAGE_CHARS = 100_000


@dataclass(slots=True)
class Message:
    """One message. Every label is optional; None means that it is missing."""

    role: Role
    content: str
    route: str | None = None
    intent: str | None = None
    satisfaction: float | None = None
    handoff: bool | None = None
    author: Author = "bot"
    team: str | None = None  # a human author's team, as a route name, if the log has it
    timestamp: datetime | None = None  # timezone-aware

    @property
    def is_model_input(self) -> bool:
        """False for system messages, tool messages and assistant messages without text."""
        return self.role == "user" or (self.role == "assistant" and bool(self.content.strip()))


@dataclass(slots=True)
class Conversation:
    id: str
    messages: list[Message]
    route: str | None = None  # the ticket's final route
    satisfaction: float | None = None  # the closing survey rating
    scale: tuple[float, float] | None = None  # (low, high) of the ratings, if the source declares it

    def iter_model_inputs(self) -> Iterator[tuple[int, Message]]:
        """Yield `(index, message)` for each model input. `index` refers to `messages`."""
        return ((index, message) for index, message in enumerate(self.messages) if message.is_model_input)

    def ratings(self) -> list[float]:
        """The per-message ratings in order, then the closing rating."""
        ratings = [*(message.satisfaction for message in self.messages), self.satisfaction]
        return [rating for rating in ratings if rating is not None]


def check_length(text: str) -> None:
    if len(text) > MAX_MESSAGE_CHARS:
        raise InputError(
            f"The message has {len(text):,} characters and the limit is {MAX_MESSAGE_CHARS:,}. Shorten it."
        )
