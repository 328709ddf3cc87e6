"""Rasa's REST channel."""

from collections import deque
from typing import Any
from urllib.parse import quote
from uuid import uuid4

import aiohttp
from pydantic import TypeAdapter

from turnout.config.bots import BotConfig
from turnout.connectors.bot import (
    BotConnector,
    BotDirectives,
    BotPayload,
    BotRequest,
    BotResponse,
    Button,
    Json,
    read_json,
    validate_response,
)
from turnout.connectors.bot_errors import BotError
from turnout.connectors.reasoning import remove_reasoning

REST_PATH = "/webhooks/rest/webhook"
# Pausing stops Rasa before `action_listen`, without which no rule matches the next message.
RESUME_EVENTS = ({"event": "resume"}, {"event": "action", "name": "action_listen"})


class _Utterance(BotPayload):
    text: str | None = None
    image: str | None = None
    attachment: Any = None
    buttons: list[Button] | None = None
    custom: Any = None


_UTTERANCES = TypeAdapter(list[_Utterance])


class RasaConnector(BotConnector):
    def __init__(self, config: BotConfig) -> None:
        super().__init__(config)
        if "/webhooks/" not in self._url:  # otherwise it names a channel, perhaps a custom one
            self._url = self._build_url(REST_PATH)

    async def send_request(self, http: aiohttp.ClientSession, request: BotRequest) -> BotResponse:
        body: Json = {
            # Rasa stores slots by sender, so stateless requests must not share one.
            "sender": request.conversation_id or uuid4().hex,
            "message": request.text,
            "metadata": {"route": request.decision.route, "history": request.get_text_history(end=-1)},
        }
        utterances = await self._post_message(http, body)
        if not utterances and request.follows_handoff:
            await self._resume_tracker(http, body["sender"])
            utterances = await self._post_message(http, body)
        response, parts = BotResponse(), list[str | None]()
        for utterance in utterances:
            parts += remove_reasoning(utterance.text or ""), utterance.image, _get_link(utterance.attachment)
            response.buttons += [button.to_dict() for button in utterance.buttons or ()]
            for payload in utterance.custom if isinstance(utterance.custom, list) else [utterance.custom]:
                if isinstance(payload, dict):
                    validate_response(BotDirectives.model_validate, payload).apply_to(response)
        response.text = "\n\n".join(filter(None, parts))
        return response

    async def _resume_tracker(self, http: aiohttp.ClientSession, sender: str) -> None:
        """A handoff action may pause the tracker, which then answers every message with nothing."""
        base, separator, query = self._url.partition("?")
        path = f"/conversations/{quote(sender, safe='')}/tracker/events"
        try:
            async with self._post(
                http, RESUME_EVENTS, base.rpartition("/webhooks/")[0] + path + separator + query
            ):
                pass
        except BotError as error:
            cause = f"the response is empty, and resuming the tracker (needs --enable-api) failed: {error}"
            raise BotError(cause, is_outage=False) from None

    async def _post_message(self, http: aiohttp.ClientSession, body: Json) -> list[_Utterance]:
        async with self._post(http, body) as response:
            return validate_response(_UTTERANCES.validate_python, await read_json(response))


def _get_link(attachment: Any) -> str | None:
    """A string attachment, or the shallowest URL in an object, whose keys depend on the channel."""
    if isinstance(attachment, str):
        return attachment
    values = deque([attachment])
    while values:
        value = values.popleft()
        if isinstance(value, str) and value.startswith(("http://", "https://")):
            return value
        if isinstance(value, dict | list):
            values.extend(value.values() if isinstance(value, dict) else value)
    return None
