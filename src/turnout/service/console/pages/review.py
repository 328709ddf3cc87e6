from fastapi import APIRouter, Request, Response
from pydantic import FiniteFloat

from turnout.service.console.rendering import (
    FormField,
    PageRenderer,
    TemplateContext,
    build_redirect,
    build_url,
    is_from_script,
)
from turnout.service.errors import NotFoundError
from turnout.service.store import Transaction
from turnout.service.store.messages import StoredMessage, find_message, list_messages
from turnout.service.store.queries.console import list_least_confident_messages

PAGE_SIZE = 20
CONTEXT_MESSAGES = 2


def add_routes(router: APIRouter, renderer: PageRenderer) -> None:
    @router.get("/review")
    async def show_review(
        request: Request, above: FiniteFloat = -1, conversation: str = "", message: str = ""
    ) -> Response:
        def build_context(tx: Transaction) -> TemplateContext:
            turns = (
                [_load_turn(tx, conversation, message)]
                if message
                else list_least_confident_messages(tx, above, PAGE_SIZE)
            )
            return {
                "cards": [(turn, _list_context_messages(tx, turn)) for turn in turns],
                "has_more": len(turns) == PAGE_SIZE,
            }

        return await renderer.render_page(request, "review", build_context)

    @router.post("/review")
    async def save_label(
        request: Request, conversation: FormField, message: FormField, route: FormField
    ) -> Response:
        await renderer.container.store.write(
            renderer.container.feedback.add_labels, conversation, message, route
        )
        return Response(status_code=204) if is_from_script(request) else build_redirect(build_url("review"))


def _load_turn(tx: Transaction, conversation_id: str, message_id: str) -> StoredMessage:
    if (turn := find_message(tx, conversation_id, message_id)) and turn.decision:
        return turn
    raise NotFoundError(f"Conversation {conversation_id!r:.220} has no such customer message.")


def _list_context_messages(tx: Transaction, turn: StoredMessage) -> list[StoredMessage]:
    return list_messages(tx, turn.conversation_id, turn.position - CONTEXT_MESSAGES, turn.position)
