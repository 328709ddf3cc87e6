"""Lossless serialization of conversations as JSON Lines."""

import json
from collections.abc import Iterable
from typing import Any, TextIO

from turnout.conversation import Conversation, Message


def write_conversations(conversations: Iterable[Conversation], file: TextIO) -> int:
    """Write one conversation per line and return the count. The output is ASCII, so any encoding reads it."""
    conversation_count = 0
    for conversation in conversations:
        record = _drop_none(
            id=conversation.id,
            route=conversation.route,
            satisfaction=conversation.satisfaction,
            scale=conversation.scale,
            messages=[_serialize_message(message) for message in conversation.messages],
        )
        file.write(json.dumps(record) + "\n")
        conversation_count += 1
    return conversation_count


def _serialize_message(message: Message) -> dict[str, Any]:
    fields: dict[str, Any] = {"role": message.role, "content": message.content}
    if message.route is not None:
        fields["route"] = message.route
    if message.intent is not None:
        fields["intent"] = message.intent
    if message.satisfaction is not None:
        fields["satisfaction"] = message.satisfaction
    if message.handoff is not None:
        fields["handoff"] = message.handoff
    if message.author != "bot":
        fields["author"] = message.author
    if message.team is not None:
        fields["team"] = message.team
    if message.timestamp is not None:
        fields["timestamp"] = message.timestamp.isoformat()
    return fields


def _drop_none(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}
