from contextlib import suppress
from typing import Annotated, Literal
from urllib.parse import quote, unquote

from fastapi import APIRouter, Form, Request, Response

from turnout.service.analytics.conversation_summaries import summarize_conversations
from turnout.service.console.cookies import get_cookie, set_cookie
from turnout.service.console.delivery_failures import find_undelivered_replies
from turnout.service.console.rendering import (
    FormField,
    PageRenderer,
    TemplateContext,
    build_redirect,
    build_url,
    is_from_script,
    normalize_newlines,
)
from turnout.service.console.timeline import load_timeline
from turnout.service.container import ServiceContainer
from turnout.service.domain.handoffs import MAX_NOTE_CHARS
from turnout.service.errors import NotFoundError
from turnout.service.store import Transaction
from turnout.service.store.handoffs import list_agent_handoffs, list_handoffs_by_status, load_handoff
from turnout.service.store.settings import get_team_overrides

MAX_LIST_LENGTH = 30
AVAILABILITY = {"hours": None, "available": True, "away": False}


def add_routes(router: APIRouter, renderer: PageRenderer) -> None:
    container, store = renderer.container, renderer.container.store

    @router.get("/desk")
    async def show_desk(request: Request, team: str | None = None, handoff: int | None = None) -> Response:
        """An empty `team` means all teams; without the parameter, the `team` cookie applies."""
        selected_team, name = (
            unquote(get_cookie(request, "team")) if team is None else team,
            request.state.session.name,
        )
        response = await renderer.render_page(
            request, "desk", lambda tx: _build_context(tx, container, name, selected_team, handoff)
        )
        if team is not None and not is_from_script(request):
            set_cookie(request, response, "team", quote(team, safe=""))
        return response

    @router.post("/desk/availability")
    async def set_availability(
        team: FormField, state: Annotated[Literal["hours", "available", "away"], Form()]
    ) -> Response:
        await store.write(container.teams.update_team, team, available=AVAILABILITY[state])
        return build_redirect(build_url("desk", team=team))

    @router.post("/desk/{handoff}/accept")
    async def accept_handoff(request: Request, handoff: int, team: FormField = "") -> Response:
        await store.write(container.handoffs.accept_handoff, handoff, request.state.session.name)
        return build_redirect(build_url("desk", team=team, handoff=handoff))

    @router.post("/desk/{handoff}/reply")
    async def send_reply(
        request: Request, handoff: int, id: FormField, text: FormField = "", team: FormField = ""
    ) -> Response:
        agent = request.state.session.name
        await store.write(
            container.conversations.add_agent_reply, handoff, normalize_newlines(text), id, agent
        )
        return build_redirect(build_url("desk", team=team, handoff=handoff))

    @router.post("/desk/{handoff}/transfer")
    async def transfer_handoff(
        handoff: int, to_team: FormField, note: FormField = "", team: FormField = ""
    ) -> Response:
        await store.write(container.handoffs.transfer_handoff, handoff, to_team, note.strip() or None)
        return build_redirect(build_url("desk", team=team))

    @router.post("/desk/{handoff}/close")
    async def close_handoff(
        handoff: int, status: Annotated[Literal["resolved", "returned"], Form()], team: FormField = ""
    ) -> Response:
        await store.write(container.handoffs.close_handoff, handoff, status)
        return build_redirect(build_url("desk", team=team))


def _build_context(
    tx: Transaction, container: ServiceContainer, name: str, selected_team: str, handoff_id: int | None
) -> TemplateContext:
    team = selected_team if selected_team in container.teams.list_names(tx) else None
    assigned = list_agent_handoffs(tx, name)
    assigned_to_others = [
        handoff
        for handoff in list_handoffs_by_status(tx, "accepted", team, MAX_LIST_LENGTH + len(assigned))
        if handoff.agent != name
    ]
    queue = list_handoffs_by_status(tx, "queued", team, MAX_LIST_LENGTH)
    selected, timeline = None, None
    if handoff_id is not None:
        with suppress(NotFoundError):  # after an erasure, the queue must keep updating
            handoff = load_handoff(tx, handoff_id)
            selected, timeline = handoff, load_timeline(tx, handoff.conversation_id)
    return {
        "team": team,
        "availability": get_team_overrides(tx, team)["available"] if team else None,
        "assigned": assigned,
        "queue": queue,
        "assigned_to_others": assigned_to_others,
        "summaries": summarize_conversations(
            tx, [handoff.conversation_id for handoff in (*assigned, *queue, *assigned_to_others)]
        ),
        "undelivered": find_undelivered_replies(tx, [handoff.conversation_id for handoff in assigned]),
        "selected": selected,
        "timeline": timeline,
        "max_note_chars": MAX_NOTE_CHARS,
    }
