"""The webhook endpoint only verifies and stores an event, because Chatwoot's timeout is five seconds."""

import json
import logging
import time
from collections.abc import Sequence
from dataclasses import asdict, replace
from functools import partial

from fastapi import Request, Response

from turnout.config.bots import ChatwootConfig
from turnout.config.secrets import read_secret
from turnout.connectors.chatwoot import find_signature_error
from turnout.data.chatwoot_payload import CSAT_SCALE
from turnout.errors import ConfigError
from turnout.service.channels.chatwoot.events import (
    CHATWOOT_EVENT_KIND,
    ChatwootEvent,
    ParsedEvent,
    list_unprocessed_messages,
    parse_event,
)
from turnout.service.channels.chatwoot.original_texts import OriginalTextCache
from turnout.service.channels.chatwoot.sync_state import ChatwootSyncState, build_conversation_id
from turnout.service.container import ServiceContainer
from turnout.service.errors import UnavailableError
from turnout.service.store import Transaction
from turnout.service.store.column_types import sanitize_text
from turnout.service.store.messages import find_message
from turnout.service.web.error_handlers import build_status_response

MAX_REJECTED_KEYS = 20

log = logging.getLogger(__name__)


class WebhookHandler:
    def __init__(
        self,
        container: ServiceContainer,
        config: ChatwootConfig,
        original_texts: OriginalTextCache | None = None,
    ) -> None:
        self._container, self._account_id, self._original_texts = container, config.account_id, original_texts
        self._secret = read_secret(config.secret_env, "the secret that Chatwoot shows for the webhook")

    async def receive_event(self, request: Request) -> Response:
        body, headers = await request.body(), request.headers
        timestamp, signature = (
            headers.get("x-chatwoot-timestamp", ""),
            headers.get("x-chatwoot-signature", ""),
        )
        if problem := find_signature_error(self._secret, timestamp, signature, body, time.time()):
            return _reject_request(401, problem)
        try:
            payload = json.loads(body)
            account_id = (payload.get("account") or {}).get("id", self._account_id)
            parsed = parse_event(payload)
        except (AttributeError, ValueError, RecursionError):
            return _reject_request(422, "The body is not a Chatwoot event.")
        if account_id != self._account_id:
            return _reject_request(
                422, f"The event is not from account {self._account_id}. Check chatwoot.account_id."
            )
        try:
            if parsed:
                await self._container.store.write(self._store_event, parsed)
        except UnavailableError as error:
            return build_status_response(500, str(error))  # Chatwoot retries a 500, and not a 503
        return Response()

    def _store_event(self, tx: Transaction, parsed: ParsedEvent) -> None:
        container, conversation, event = self._container, parsed.conversation, replace(parsed.event)
        conversation_id = build_conversation_id(self._account_id, conversation.id)
        sync_state = ChatwootSyncState.load(tx, conversation_id)
        if sync_state is None and event.message_id is None and not event.is_unanswerable:
            return  # unknown or erased
        sync_state = sync_state or ChatwootSyncState(
            conversation.id, conversation.status, 0, expects_first_message=True
        )
        if _is_duplicate(tx, conversation_id, event, sync_state):
            return
        # An opening auto-reply goes to the agents: contact forms also send mail that is marked automatic.
        event.is_unanswerable &= sync_state.expects_first_message
        has_work = event.message_id or event.delivery_error or event.is_unanswerable
        has_new_status = event.status != sync_state.status
        sync_state.update_from_event(conversation)
        if event.delivery_error and event.echo:
            sync_state.rejected_keys = [*sync_state.rejected_keys, event.echo][-MAX_REJECTED_KEYS:]
            event.delivery_error = container.conversations.redactor.redact_text(event.delivery_error)
        elif event.echo:
            sync_state.last_sent = event.echo
        if event.is_user_message and sync_state.expects_first_message:
            event.text, sync_state.expects_first_message = parsed.opening_text or event.text, False
        sync_state.save(tx, container.conversations, conversation_id)
        if event.message_id:
            event.text = self._redact_text(tx, conversation_id, event.message_id, event)
        if event.rating is not None:
            container.feedback.add_rating(tx, conversation_id, event.rating, CSAT_SCALE)
        if has_work or has_new_status:
            container.outbox.enqueue_delivery(tx, CHATWOOT_EVENT_KIND, conversation_id, asdict(event))

    def _redact_text(
        self, tx: Transaction, conversation_id: str, message_id: str, event: ChatwootEvent
    ) -> str:
        text = self._container.conversations.redact_queued_text(tx, conversation_id, event.role, event.text)
        if self._original_texts and event.is_user_message and text != (original := sanitize_text(event.text)):
            tx.call_after_commit(
                partial(self._original_texts.add_text, conversation_id, message_id, original)
            )
        return text


def _is_duplicate(
    tx: Transaction, conversation_id: str, event: ChatwootEvent, sync_state: ChatwootSyncState
) -> bool:
    if event.delivery_error:
        return event.echo in sync_state.rejected_keys
    if event.message_id is None:
        return False
    queued_ids = [queued.message_id for queued in list_unprocessed_messages(tx, conversation_id)]
    return event.message_id in queued_ids or find_message(tx, conversation_id, event.message_id) is not None


def validate_team_mapping(config: ChatwootConfig, teams: Sequence[str]) -> None:
    if unknown := sorted(config.teams.keys() - set(teams)):
        raise ConfigError(f"chatwoot.teams names '{unknown[0]}', which is no team. Use: {', '.join(teams)}.")


def _reject_request(status: int, problem: str) -> Response:
    # Chatwoot discards the response body, so the cause is logged.
    log.warning("chatwoot event refused", extra={"cause": problem})
    return build_status_response(status, problem)
