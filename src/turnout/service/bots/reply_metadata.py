"""What a reply from `TurnProcessor` stores in the message's `extra`."""

from dataclasses import dataclass, field, fields
from typing import Any, Self

from turnout.connectors.bot import Json
from turnout.policy.decision import Action
from turnout.service.domain.handoff_notices import is_notice
from turnout.service.store.messages import StoredMessage
from turnout.service.validation import RESERVED_MESSAGE_ID_PREFIX


@dataclass(slots=True)
class ReplyMetadata:
    """The field names are the stored keys."""

    action: Action = "route"
    reasons: dict[str, float] = field(default_factory=dict)
    team: str | None = None
    handoff_id: int | None = None
    buttons: list[dict[str, str]] = field(default_factory=list)
    tool_calls: list[Json] = field(default_factory=list)
    route: str | None = None

    @classmethod
    def from_message(cls, message: StoredMessage) -> Self | None:
        """None for any other message, whose `extra` comes from a caller and is not trusted."""
        if not message.id.startswith(RESERVED_MESSAGE_ID_PREFIX) or is_notice(message):
            return None
        extra = message.extra or {}
        return cls(**{item.name: extra[item.name] for item in fields(cls) if item.name in extra})

    def to_extra(self) -> dict[str, Any]:
        return {item.name: value for item in fields(self) if (value := getattr(self, item.name))}
