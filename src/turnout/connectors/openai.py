"""Chat completions, from OpenAI or any compatible server."""

import re
from collections.abc import AsyncIterator

import aiohttp

from turnout.config.bots import BotConfig
from turnout.connectors.bot import (
    MAX_RESPONSE_BYTES,
    BotConnector,
    BotRequest,
    BotResponse,
    Json,
    read_json,
)
from turnout.connectors.bot_errors import BotError
from turnout.connectors.completion_parser import CompletionParser, get_tool_name
from turnout.connectors.history import ensure_user_first, merge_consecutive_roles
from turnout.connectors.reasoning import ReasoningFilter
from turnout.errors import InputError

MAX_STREAM_BYTES = 8 * MAX_RESPONSE_BYTES  # each token has its own JSON envelope
# Models whose chat template is likely to put `<think>` in the prompt.
_REASONING_MODEL_NAME = re.compile(r"\br1\b|qwq|think|reason", re.IGNORECASE)
HANDOFF_TOOL = "transfer_to_human"
_HANDOFF_DEFINITION = {
    "type": "function",
    "function": {
        "name": HANDOFF_TOOL,
        "description": "Pass the conversation to a person, when you cannot solve the customer's problem.",
        "parameters": {"type": "object", "properties": {}},
    },
}


class OpenAIConnector(BotConnector):
    def __init__(self, config: BotConfig) -> None:
        super().__init__(config)
        self._url = self._build_url("/chat/completions")
        self._omits_opening_tag = False  # whether a reply has had `</think>` without `<think>`

    async def send_request(self, http: aiohttp.ClientSession, request: BotRequest) -> BotResponse:
        # If the caller defines a tool of this name, the caller runs it.
        is_caller_tool = HANDOFF_TOOL in map(get_tool_name, request.options.get("tools") or ())
        body = self._build_body(request, self._config.handoff_tool and not is_caller_tool)
        is_reasoning_model = _REASONING_MODEL_NAME.search(str(body["model"])) is not None
        reasoning_filter = ReasoningFilter(buffer_start=self._omits_opening_tag or is_reasoning_model)
        parser = CompletionParser(None if is_caller_tool else HANDOFF_TOOL, reasoning_filter)
        async with self._post(http, body) as response:
            try:
                if request.on_chunk and response.content_type != "application/json":
                    return await parser.parse_stream(
                        _iter_event_data(response), request.on_chunk, request.on_progress
                    )
                return parser.parse_completion(await read_json(response))
            except (AttributeError, LookupError, TypeError, ValueError, InputError):
                raise BotError("the response is not a chat completion") from None
            finally:
                self._omits_opening_tag |= reasoning_filter.has_unopened_block

    def _build_body(self, request: BotRequest, offer_handoff: bool) -> Json:
        messages = request.messages
        if self._config.instructions:
            messages = [{"role": "system", "content": self._config.instructions}, *messages]
        body = request.options | {"messages": ensure_user_first(merge_consecutive_roles(messages))}
        body["model"] = self._config.model or body.get("model") or request.decision.route
        if offer_handoff:
            body["tools"] = [*(body.get("tools") or ()), _HANDOFF_DEFINITION]
        return body


async def _iter_event_data(response: aiohttp.ClientResponse) -> AsyncIterator[bytes]:
    """The data of each server-sent event."""
    rest, data = b"", bytearray()
    async for part in response.content.iter_any():
        *lines, rest = (rest + part).split(b"\n")
        for line in lines:
            if line.startswith(b"data:"):
                data += line[len(b"data:") :]
            elif data and not line.strip():
                if event := bytes(data.strip()):
                    yield event
                data.clear()
        if len(rest) > MAX_RESPONSE_BYTES or response.content.total_bytes > MAX_STREAM_BYTES:
            raise BotError("the stream exceeds the size limit")
