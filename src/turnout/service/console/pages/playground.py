from secrets import token_hex
from typing import Annotated

from fastapi import APIRouter, Path, Request, Response

from turnout.config.bots import GatewayTexts
from turnout.errors import InputError
from turnout.service.bots.reply_policy import build_wait_result
from turnout.service.console.cookies import get_cookie, set_cookie
from turnout.service.console.rendering import (
    FormField,
    PageRenderer,
    TemplateContext,
    build_redirect,
    build_url,
    is_from_script,
    normalize_newlines,
)
from turnout.service.console.timeline import ConversationTimeline, load_timeline
from turnout.service.console.tour import list_suggestions
from turnout.service.domain.new_message import NewMessage
from turnout.service.domain.usage_counters import PLAYGROUND_ID
from turnout.service.store import Transaction
from turnout.service.store.conversations import find_conversation

# Other ids are rejected, so that the playground cannot write to a real customer's conversation.
PlaygroundId = Annotated[str, Path(pattern=PLAYGROUND_ID.pattern)]


def add_routes(router: APIRouter, renderer: PageRenderer) -> None:
    container = renderer.container

    @router.get("/playground")
    async def redirect_to_conversation(request: Request, fresh: bool = False) -> Response:
        last_id = None if fresh else get_cookie(request, "playground")
        return build_redirect(build_url("playground", last_id or f"playground-{token_hex(5)}"))

    @router.get("/playground/{chat}")
    async def show_playground(request: Request, chat: PlaygroundId) -> Response:
        def build_context(tx: Transaction) -> TemplateContext:
            timeline = load_timeline(tx, chat) if find_conversation(tx, chat) else None
            suggestions = list_suggestions(renderer.tour, timeline)
            return {
                "id": chat,
                "timeline": timeline,
                "wait_texts": _build_wait_texts(timeline, container.deployment_config.gateway.texts),
                "suggestions": suggestions,
                "has_bots": container.bots.has_bots,
            }

        response = await renderer.render_page(request, "playground", build_context)
        if not is_from_script(request):
            set_cookie(request, response, "playground", chat)
        return response

    @router.post("/playground/{chat}/say")
    async def send_message(
        request: Request, chat: PlaygroundId, id: FormField, text: FormField = ""
    ) -> Response:
        if not (text := normalize_newlines(text)):
            raise InputError("The message is empty.")
        if container.bots.has_bots:
            await container.turns.process_turn(chat, text, id)
        else:  # a turn would hand off every message
            await container.message_batcher.append_message(chat, NewMessage("user", text, id))
        return build_redirect(build_url("playground", chat))


def _build_wait_texts(timeline: ConversationTimeline | None, texts: GatewayTexts) -> dict[int, str]:
    """By message position: the reply to a `wait` decision, which the gateway sends but does not store."""
    return {
        turn.position: build_wait_result(turn.decision, None, texts).text
        for turn in (timeline.turns if timeline else ())
        if turn.decision and turn.decision.action == "wait"
    }
