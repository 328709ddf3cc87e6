from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from turnout.service.console.rendering import PageRenderer
from turnout.service.console.timeline import load_timeline


def add_routes(router: APIRouter, renderer: PageRenderer) -> None:
    @router.get("/conversations/{id}")
    async def show_conversation(
        request: Request, id: str, end: Annotated[int | None, Query(ge=1)] = None
    ) -> Response:
        return await renderer.render_page(
            request, "conversation", lambda tx: {"timeline": load_timeline(tx, id, end)}
        )
