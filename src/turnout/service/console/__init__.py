"""The console: server-rendered pages for support leads and agents, under /console."""

from collections.abc import Sequence

from fastapi import APIRouter, FastAPI
from fastapi.staticfiles import StaticFiles

from turnout.service.console.cookies import CONSOLE_PATH
from turnout.service.console.pages import (
    conversation,
    desk,
    live,
    not_found,
    overview,
    playground,
    review,
    sign_in,
)
from turnout.service.console.rendering import PageRenderer
from turnout.service.console.security import build_secured_route_class
from turnout.service.console.tour import Suggestion
from turnout.service.container import ServiceContainer


def register_routes(app: FastAPI, container: ServiceContainer, tour: Sequence[Suggestion]) -> None:
    renderer = PageRenderer(container, tour)
    app.mount(f"{CONSOLE_PATH}/static", StaticFiles(packages=[(__name__, "static")]))
    for page in (sign_in, live, conversation, desk, review, overview, playground, not_found):
        route_class = build_secured_route_class(renderer, public=page is sign_in)
        router = APIRouter(prefix=CONSOLE_PATH, route_class=route_class, include_in_schema=False)
        page.add_routes(router, renderer)
        app.include_router(router)
