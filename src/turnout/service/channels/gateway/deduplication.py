"""Telling a retry, an edit and a new message apart. The protocol has no message ids."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from turnout.service.bots.reply_metadata import ReplyMetadata
from turnout.service.channels.gateway.headers import GatewayHeaders
from turnout.service.channels.gateway.request_history import RequestHistory, filter_user_messages
from turnout.service.domain.handoff_notices import is_notice
from turnout.service.domain.message_replacement import list_replaced_messages
from turnout.service.store.messages import StoredMessage

# Keys in the `extra` of a user message that the gateway stored.
DIGEST_KEY, PARENT_DIGEST_KEY, SENT_HISTORY_KEY, DISCONNECTED_KEY = (
    "history",
    "parent",
    "sent_history",
    "disconnected",
)
MIN_EDIT_SIMILARITY = 0.6
MAX_COMPARED_CHARS = 500
# More may be a customer who repeats a question, which must count toward `repeated_question`.
MAX_INFERRED_EDITS = 3


class TurnMatch(NamedTuple):
    """If both are None, the request has a new message."""

    duplicate: StoredMessage | None = None  # the request gets this message's reply
    replaced: StoredMessage | None = None  # the request edits this message, or regenerates its reply


def build_turn_keys(history: RequestHistory) -> dict[str, Any]:
    return {
        DIGEST_KEY: history.digest,
        PARENT_DIGEST_KEY: history.parent_digest,
        SENT_HISTORY_KEY: bool(history.earlier_messages),
    }


def match_turn(
    history: RequestHistory,
    headers: GatewayHeaders,
    recent: Sequence[StoredMessage],
    open_handoff_id: int | None,
) -> TurnMatch:
    recent = [message for message in recent if not is_notice(message)]
    users = filter_user_messages(recent)
    if headers.message_id and (history.in_tool_loop or not headers.has_full_history):
        return TurnMatch()
    if history.in_tool_loop:
        return TurnMatch(duplicate=next(filter(history.matches_last_message, reversed(users)), None))
    siblings = [
        message for message in users if _get_extra(message, PARENT_DIGEST_KEY) == history.parent_digest
    ]
    if not siblings or any(message.id == headers.message_id for message in recent):
        return TurnMatch()
    candidate = siblings[-1]
    is_repeat = _get_extra(candidate, DIGEST_KEY) == history.digest and history.matches_last_message(
        candidate
    )
    may_be_new = not headers.has_full_history and history.continues_transcript(recent)
    if is_repeat and not headers.message_id and (candidate is users[-1] or not may_be_new):
        following = recent[recent.index(candidate) + 1 :]
        if _is_retry(candidate, following[0] if following else None, headers, open_handoff_id):
            return TurnMatch(duplicate=candidate)
    if may_be_new and not _is_first_message_edit(history, candidate, users):
        return TurnMatch()
    # Messages from the REST API are not in the client's history, so an edit does not refer to them.
    later_messages = [message for message in recent if message.position >= candidate.position]
    if all(
        _get_extra(message, DIGEST_KEY) or ReplyMetadata.from_message(message) for message in later_messages
    ):
        return TurnMatch(replaced=candidate)
    return TurnMatch()


def _is_retry(
    message: StoredMessage, reply: StoredMessage | None, headers: GatewayHeaders, open_handoff_id: int | None
) -> bool:
    """For a request that repeats `message`. It is a retry if the client cannot have seen the reply."""
    is_unseen = headers.is_retry or bool(_get_extra(message, DISCONNECTED_KEY))
    if message.decision and message.decision.action == "wait":
        return is_unseen and open_handoff_id is not None
    if reply is None:
        return True
    # After its handoff has closed, a reply that promises a person is false.
    metadata = ReplyMetadata.from_message(reply)
    return is_unseen and (metadata is None or metadata.handoff_id in (None, open_handoff_id))


def _is_first_message_edit(
    history: RequestHistory, candidate: StoredMessage, users: Sequence[StoredMessage]
) -> bool:
    """A single message is either an edit of the first one, or from a client that sends only its newest."""
    if history.earlier_messages or candidate.position > 0:
        return False
    if len(users) > 1:
        return all(_get_extra(message, SENT_HISTORY_KEY) for message in users[1:])
    if sum(entry["role"] == "user" for entry in list_replaced_messages(candidate)) >= MAX_INFERRED_EDITS:
        return False
    old, new = (
        text[:MAX_COMPARED_CHARS].casefold() for text in (candidate.content, history.last_message.content)
    )
    return SequenceMatcher(None, old, new, autojunk=False).ratio() >= MIN_EDIT_SIMILARITY


def _get_extra(message: StoredMessage, key: str) -> Any:
    return (message.extra or {}).get(key)
