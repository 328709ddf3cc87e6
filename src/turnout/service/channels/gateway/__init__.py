"""The OpenAI-compatible endpoint, which puts several bots behind one address."""

from fastapi import FastAPI

from turnout.connectors.bot import Json
from turnout.service.channels.gateway.headers import HEADER_PARAMETERS
from turnout.service.channels.gateway.replies import MODEL_NAME
from turnout.service.channels.gateway.routes import ChatCompletionsHandler
from turnout.service.web.error_handlers import ERROR_RESPONSES


def register_routes(app: FastAPI, handler: ChatCompletionsHandler) -> None:
    app.post(
        "/v1/chat/completions",
        tags=["gateway"],
        responses={200: {"content": {"text/event-stream": {}}}, **ERROR_RESPONSES},
        openapi_extra={"parameters": HEADER_PARAMETERS},
    )(handler.chat_completions)
    app.get("/v1/models", tags=["gateway"], responses=ERROR_RESPONSES)(list_models)


async def list_models() -> Json:
    """The one model, `turnout`. Chat front ends require this endpoint."""
    model = {"id": MODEL_NAME, "object": "model", "created": 0, "owned_by": "turnout"}
    return {"object": "list", "data": [model]}
