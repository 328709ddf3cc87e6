"""POST /v1/conversations/{id}/messages, which every message passes through."""

from typing import cast

from fastapi import APIRouter, FastAPI, Response
from fastapi.routing import APIRoute
from pydantic import ValidationError
from pydantic_core import to_json
from starlette.types import ASGIApp, Receive, Scope, Send

from turnout.openai_format import extract_openai_text, parse_openai_role
from turnout.service.api.schemas import ConversationId, DecidedReceipt, MessageBody, Receipt
from turnout.service.domain.message_batcher import MessageBatcher
from turnout.service.domain.new_message import NewMessage
from turnout.service.validation import validate_client_message_id
from turnout.service.web.error_handlers import ERROR_RESPONSES, HANDLED_ERRORS, build_error_response
from turnout.service.web.middleware import BODY_KEY, MEDIA_TYPE_KEY


class _FastPathMiddleware:
    """Calls `route`'s endpoint for a valid request, without FastAPI's router and dependency solver.

    docs/architecture.md has the measurement.
    """

    def __init__(self, app: ASGIApp, route: APIRoute) -> None:
        self._app, self._route = app, route

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_json_post = scope.get("method") == "POST" and scope[MEDIA_TYPE_KEY] == b"application/json"
        if not (is_json_post and (match := self._route.path_regex.fullmatch(scope["path"]))):
            return await self._app(scope, receive, send)
        try:
            body = MessageBody.model_validate_json(scope[BODY_KEY])
        except ValidationError:
            return await self._app(scope, receive, send)  # FastAPI builds the error response
        scope["route"] = self._route
        try:
            response = await self._route.endpoint(match["id"], body)
        except HANDLED_ERRORS as error:
            response = build_error_response(error)
        await response(scope, receive, send)
        return None


def register_routes(app: FastAPI, batcher: MessageBatcher) -> None:
    router = APIRouter(tags=["conversations"], responses=ERROR_RESPONSES)

    @router.post("/v1/conversations/{id}/messages", response_model=DecidedReceipt | Receipt)
    async def add_message(id: ConversationId, body: MessageBody) -> Response:
        """Store a message and, if it is the user's, decide on it. A duplicate gets the first response."""
        role, text = parse_openai_role(body.role), extract_openai_text(body.content)
        validate_client_message_id(body.id)
        new = NewMessage(role, text, body.id, body.author, body.intent, body.extra, body.force, body.allowed)
        message = await batcher.append_message(id, new)
        decision = message.decision.to_dict() if message.decision else {}
        receipt = to_json({"id": message.id, "position": message.position, **decision})
        return Response(receipt, media_type="application/json")

    app.include_router(router)
    app.add_middleware(_FastPathMiddleware, route=cast(APIRoute, router.routes[0]))
