"""Redaction of rows that were stored by an earlier release, or under other settings."""

import asyncio
import re
from dataclasses import replace
from secrets import token_hex
from typing import Any

from turnout.service.domain.state_rebuilder import STALE_MODEL_ID
from turnout.service.errors import UnavailableError
from turnout.service.redaction import CardContext, Redactor
from turnout.service.store import Store, Transaction
from turnout.service.store.conversations import find_conversation, save_conversation
from turnout.service.store.messages import StoredMessage, list_messages
from turnout.service.store.rewrite import (
    list_conversation_ids_after,
    load_payloads,
    rewrite_message,
    rewrite_payload,
)
from turnout.service.validation import RESERVED_MESSAGE_ID_PREFIX

PAGE_SIZE = 200
_PAYLOAD_TEXT_KEYS = ("text", "content", "note")
_REPLY_ID_WITH_DIGEST = re.compile(rf"({RESERVED_MESSAGE_ID_PREFIX}\d+-)[\da-f]+")


async def redact_database(store: Store, redactor: Redactor) -> int:
    """Return the number of conversations that changed."""
    changed_count, last_id = 0, ""
    try:
        while ids := await store.read(list_conversation_ids_after, last_id, PAGE_SIZE):
            writes = (store.write(redact_conversation, redactor, conversation_id) for conversation_id in ids)
            changed_count += sum(await asyncio.gather(*writes))
            last_id = ids[-1]
        await store.erase_unused_space()
    finally:
        await store.close()
    if store.is_wal_truncation_pending:
        raise UnavailableError(
            "The rows are redacted, but a reader such as a backup holds SQLite's log, which has the old "
            "text. Run the command again when it has finished."
        )
    return changed_count


def redact_conversation(tx: Transaction, redactor: Redactor, conversation_id: str) -> bool:
    """Return whether anything changed."""
    if (conversation := find_conversation(tx, conversation_id)) is None:
        return False
    context, has_changed = CardContext(), False
    replacements: dict[str, str] = {}
    for message in list_messages(tx, conversation_id):
        context, redacted = redactor.redact_stored_message(context, message)
        if redacted.content != message.content:
            replacements[message.content] = redacted.content
        has_changed = has_changed or redacted != message
        if has_changed and (redacted := _remove_digests(redacted)) != message:
            rewrite_message(tx, redacted)

    def redact_payload(value: Any, key: str = "") -> Any:
        """Ids and other fields are left as they are, since the delivery depends on them."""
        nonlocal context
        if key == "extra":
            return redactor.redact_json(value)
        if isinstance(value, dict):
            return {name: redact_payload(item, name) for name, item in value.items()}
        if key in _PAYLOAD_TEXT_KEYS and isinstance(value, str):
            context, text, _ = redactor.redact_message(context, "user", value)
            return replacements.get(value, text)
        return value

    for delivery_id, payload in load_payloads(tx, conversation_id).items():
        if (redacted_payload := redact_payload(payload)) != payload:
            rewrite_payload(tx, delivery_id, redacted_payload)
            has_changed = True
    if has_changed:
        # The state holds the token ids of the last reply, and embeddings of earlier messages.
        conversation.memory, conversation.model_id = None, STALE_MODEL_ID
        save_conversation(tx, conversation)
    return has_changed


def _remove_digests(message: StoredMessage) -> StoredMessage:
    """The gateway hashed the history as it was sent, so enumeration would recover a card number from it."""
    extra = message.extra and {key: value for key, value in message.extra.items() if key != "history"}
    match = _REPLY_ID_WITH_DIGEST.fullmatch(message.id)
    return replace(message, id=match[1] + token_hex(12) if match else message.id, extra=extra)
