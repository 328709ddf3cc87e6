"""Turnout's own protocol, for custom bots: a JSON request and a JSON response."""

import aiohttp

from turnout.connectors.bot import (
    BotConnector,
    BotDirectives,
    BotRequest,
    BotResponse,
    Button,
    read_json,
    validate_response,
)
from turnout.connectors.reasoning import remove_reasoning


class _ResponseBody(BotDirectives):
    text: str | None = None
    buttons: list[Button] | None = None


class WebhookConnector(BotConnector):
    async def send_request(self, http: aiohttp.ClientSession, request: BotRequest) -> BotResponse:
        body = {
            "conversation_id": request.conversation_id,
            "message_id": request.message_id,
            "route": request.decision.route,
            "text": request.text,
            "messages": request.get_text_history(),
            "decision": request.decision.to_dict(),
        }
        async with self._post(http, body) as response:
            payload = validate_response(_ResponseBody.model_validate, await read_json(response))
        result = BotResponse(
            remove_reasoning(payload.text or ""), [button.to_dict() for button in payload.buttons or ()]
        )
        payload.apply_to(result)
        return result
