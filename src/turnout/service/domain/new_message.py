"""A message as a caller submits it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

from turnout.conversation import Author, Role, check_length
from turnout.service.store.column_types import sanitize_text
from turnout.service.store.messages import StoredMessage
from turnout.service.validation import validate_conversation_id, validate_extra, validate_id


@dataclass(slots=True)
class NewMessage:
    role: Role
    content: str
    id: str | None = None  # without one, a duplicate cannot be detected
    author: Author = "bot"
    intent: str | None = None
    extra: dict[str, Any] | None = None
    force: str | None = None
    allowed: Collection[str] | None = None
    shadow: bool = False  # decide in shadow mode, whatever the service's mode


def build_stored_message(conversation_id: str, new: NewMessage) -> StoredMessage:
    """Validate `new`. The result's `position`, `created_at` and `decision` are set when it is appended."""
    check_length(new.content)
    return StoredMessage(
        conversation_id=validate_conversation_id(conversation_id),
        position=0,
        id=uuid4().hex if new.id is None else validate_id(new.id, "A message id"),
        role=new.role,
        content=sanitize_text(new.content),
        author=new.author if new.role == "assistant" else None,
        intent=new.intent,
        extra=new.extra and validate_extra(new.extra),
        created_at=0,
    )
