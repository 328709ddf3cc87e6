from typing import Literal

from fastapi import APIRouter, Request, Response
from pydantic import FiniteFloat

from turnout.service.analytics.conversation_summaries import summarize_conversations
from turnout.service.console.rendering import PageRenderer, TemplateContext, build_redirect, build_url
from turnout.service.store import Transaction
from turnout.service.store.queries.console import list_active_conversation_ids
from turnout.service.validation import validate_conversation_id

PAGE_SIZE = 40
StatusFilter = Literal["queued", "accepted"] | None


def add_routes(router: APIRouter, renderer: PageRenderer) -> None:
    @router.get("")
    async def show_live(
        request: Request,
        show: StatusFilter = None,
        before: FiniteFloat | None = None,
        after: str = "",
        find: str = "",
    ) -> Response:
        if find.strip():
            return build_redirect(build_url("conversations", validate_conversation_id(find.strip())))
        return await renderer.render_page(request, "live", lambda tx: _build_context(tx, show, before, after))


def _build_context(tx: Transaction, show: StatusFilter, before: float | None, after: str) -> TemplateContext:
    ids = list_active_conversation_ids(tx, show, before, after, PAGE_SIZE + 1)
    rows = list(summarize_conversations(tx, ids[:PAGE_SIZE]).values())
    return {"rows": rows, "show": show, "has_older": len(ids) > PAGE_SIZE, "is_first": before is None}
