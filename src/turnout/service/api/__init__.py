"""The REST API. Handlers are thin: each runs one transaction."""

from fastapi import APIRouter, FastAPI

from turnout.service.api import conversations, handoffs, messages, operations, swagger_ui
from turnout.service.container import ServiceContainer
from turnout.service.web.error_handlers import ERROR_RESPONSES
from turnout.service.web.large_json import LargeJsonRoute


def register_routes(app: FastAPI, container: ServiceContainer) -> None:
    app.router.route_class = LargeJsonRoute  # for the channels, which add their routes to `app`
    messages.register_routes(app, container.message_batcher)
    for module in (conversations, handoffs, operations):
        router = APIRouter(tags=[module.__name__.rpartition(".")[-1]], responses=ERROR_RESPONSES)
        module.add_routes(router, container)
        app.include_router(router)
    swagger_ui.register_routes(app)
