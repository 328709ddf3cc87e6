"""Conversations, stateless decisions and feedback."""

from typing import Any

from fastapi import APIRouter

from turnout.policy.decision import Decision
from turnout.service.api.schemas import (
    ConversationId,
    FeedbackBody,
    HoldBody,
    Limit,
    Position,
    RouteBody,
)
from turnout.service.container import ServiceContainer
from turnout.service.schemas import ConversationSummary, ConversationView
from turnout.service.store import Transaction
from turnout.service.store.conversations import (
    delete_conversation,
    list_latest_conversations,
    load_conversation,
)
from turnout.service.store.handoffs import list_conversation_handoffs
from turnout.service.store.messages import list_messages


def add_routes(router: APIRouter, container: ServiceContainer) -> None:
    store = container.store

    @router.post("/v1/route")
    async def route(body: RouteBody) -> Decision:
        """Decide on the last user message. Nothing is stored or queued."""
        return await container.stateless_router.route_messages(body.messages, body.force, body.allowed)

    @router.get("/v1/conversations", response_model=list[ConversationSummary])
    async def list_conversations(limit: Limit = 50) -> Any:
        """The most recently active first."""
        return await store.read(list_latest_conversations, limit)

    @router.get("/v1/conversations/{id}")
    async def get_conversation(id: ConversationId, start: Position = 0) -> ConversationView:
        """To poll for new messages, give the last response's `length` as `start`."""
        return await store.read(_build_conversation_view, container, id, start)

    @router.delete("/v1/conversations/{id}", status_code=204)
    async def erase_conversation(id: ConversationId) -> None:
        """Erase its messages, state, handoffs, feedback and undelivered events. It is idempotent."""
        await store.write(delete_conversation, id)
        await store.truncate_wal()

    @router.put("/v1/conversations/{id}/hold", status_code=204)
    async def hold_route(id: ConversationId, body: HoldBody) -> None:
        """Keep the next user messages on one route, while its bot fills a form."""
        await store.write(container.conversations.set_hold, id, body.route)

    @router.post("/v1/conversations/{id}/feedback", status_code=204)
    async def give_feedback(id: ConversationId, body: FeedbackBody) -> None:
        """A survey rating, the correct route, or whether a person had to take over."""

        def store_feedback(tx: Transaction) -> None:
            container.feedback.add_labels(tx, id, body.message_id, body.route, body.handoff)
            if body.rating is not None:
                container.feedback.add_rating(tx, id, body.rating, body.scale)

        await store.write(store_feedback)


def _build_conversation_view(
    tx: Transaction, container: ServiceContainer, conversation_id: str, start: int
) -> ConversationView:
    conversation = load_conversation(tx, conversation_id)
    handoffs = list_conversation_handoffs(tx, conversation_id)
    current = next((handoff for handoff in handoffs if handoff.closed_at is None), None)
    owner = container.handoffs.get_owner(tx, current)
    status = current.status if current and owner != "bot" else "bot"
    # A message committed since the first read is left for the next poll, so that `length` matches `messages`.
    messages = [
        message
        for message in list_messages(tx, conversation_id, start)
        if message.position < conversation.length
    ]
    return ConversationView.model_validate(
        vars(conversation) | {"status": status, "owner": owner, "handoffs": handoffs, "messages": messages}
    )
