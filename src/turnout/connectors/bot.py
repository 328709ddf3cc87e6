"""The protocol-independent bot request and response, and the base class of the connectors."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Annotated, Any, TypeVar

import aiohttp
from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from turnout.config.bots import BotConfig
from turnout.config.secrets import read_secret
from turnout.connectors.bot_errors import BotError, build_status_error
from turnout.connectors.history import merge_consecutive_roles
from turnout.openai_format import parse_openai_messages
from turnout.policy.decision import Decision

MAX_RESPONSE_BYTES = 8 * 1024 * 1024
MAX_CONNECT_SECONDS = 5
_ERROR_BODY_TIMEOUT_SECONDS = 1

Json = dict[str, Any]
T = TypeVar("T")


@dataclass(slots=True)
class BotRequest:
    messages: list[Json]  # in OpenAI's format
    text: str  # the user's last message, or the payload of the button that it pressed
    decision: Decision
    conversation_id: str | None = None
    message_id: str | None = None
    options: Json = field(default_factory=dict)  # the rest of an OpenAI request
    can_run_tools: bool = False
    on_chunk: Callable[[Json], None] | None = None  # requests streaming, if the protocol supports it
    on_progress: Callable[[], None] | None = None  # called for each generated chunk, even a withheld one
    follows_handoff: bool = False  # the bot's first request since it asked for a person, or a person replied

    def get_text_history(self, end: int | None = None) -> list[Json]:
        """The user and assistant messages before index `end`, as plain text with alternating roles."""
        messages = [message for message in parse_openai_messages(self.messages) if message.is_model_input]
        return merge_consecutive_roles(
            {"role": item.role, "content": item.content} for item in messages[:end]
        )


@dataclass(slots=True)
class BotResponse:
    text: str = ""
    buttons: list[dict[str, str]] = field(default_factory=list)
    tool_calls: list[Json] = field(default_factory=list)
    handoff: bool | str = False  # a string names the team
    hold: bool = False
    completion: Json | None = None  # an OpenAI bot's response body, for `usage` and other fields

    @property
    def is_empty(self) -> bool:
        return not (self.text.strip() or self.buttons or self.tool_calls or self.handoff)


class BotPayload(BaseModel):
    """Part of a bot's response body. Unknown keys are ignored."""

    model_config = ConfigDict(coerce_numbers_to_str=True)


class Button(BotPayload):
    title: str
    payload: str | None = None

    def to_dict(self) -> dict[str, str]:
        return {"title": self.title, "payload": self.payload or self.title}


class BotDirectives(BotPayload):
    """A bot's instructions to Turnout. Every protocol can carry these two keys."""

    # In this order, so that a template's "false" is not taken for a team.
    handoff: bool | Annotated[str, Field(max_length=200)] | None = Field(None, union_mode="left_to_right")
    hold: bool | None = None

    @field_validator("handoff", mode="before")
    @classmethod
    def _read_handoff_object(cls, value: Any) -> Any:
        """An object also requests a handoff, to its `team` if it has one."""
        if not isinstance(value, dict):
            return value
        return team if isinstance(team := value.get("team"), str) and team else True

    def apply_to(self, response: BotResponse) -> None:
        response.handoff, response.hold = self.handoff or response.handoff, self.hold or response.hold


class BotConnector:
    def __init__(self, config: BotConfig) -> None:
        self._config, self._url = config, str(config.url)
        # The caller sets the deadline. Connecting gets only a part of it, which leaves time for a retry.
        self._timeout = aiohttp.ClientTimeout(connect=min(config.timeout_seconds / 3, MAX_CONNECT_SECONDS))
        # Built from the config alone, so that no header of the caller's can reach a bot.
        self._headers = {"Content-Type": "application/json"}
        if config.key_env:
            key = read_secret(config.key_env, f"the key of the bot at {config.url.host}")
            self._headers["Authorization"] = f"Bearer {key}"

    async def send_request(self, http: aiohttp.ClientSession, request: BotRequest) -> BotResponse:
        raise NotImplementedError

    def _build_url(self, path: str) -> str:
        base, separator, query = str(self._config.url).partition("?")
        return base.rstrip("/").removesuffix(path) + path + separator + query

    @asynccontextmanager
    async def _post(
        self, http: aiohttp.ClientSession, body: Any, url: str | None = None
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        data = json.dumps(body).encode()
        try:
            async with http.post(
                url or self._url,
                data=data,
                headers=self._headers,
                timeout=self._timeout,
                allow_redirects=False,
            ) as response:
                if response.status >= 300:
                    raise build_status_error(
                        response.status, response.headers, await _read_error_body(response)
                    )
                yield response
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError) as error:
            raise BotError(type(error).__name__, retry="always") from None
        except aiohttp.ClientError as error:
            raise BotError(type(error).__name__, retry="if_idempotent") from None


async def _read_error_body(response: aiohttp.ClientResponse) -> Any:
    with suppress(BotError, aiohttp.ClientError, TimeoutError):
        async with asyncio.timeout(_ERROR_BODY_TIMEOUT_SECONDS):
            return await read_json(response)
    return None


async def read_json(response: aiohttp.ClientResponse) -> Any:
    body = bytearray()
    async for part in response.content.iter_any():
        body += part
        if len(body) > MAX_RESPONSE_BYTES:
            raise BotError(f"the response exceeds {MAX_RESPONSE_BYTES:,} bytes")
    if not body:
        raise BotError("the response is empty", is_outage=False)
    return parse_json(body)


def parse_json(text: bytes | bytearray) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise BotError("the response is not JSON") from None


def validate_response(validate: Callable[[Any], T], value: Any) -> T:
    try:
        return validate(value)
    except ValidationError as error:
        first = error.errors()[0]
        raise BotError(f"{'.'.join(map(str, ('response', *first['loc'])))}: {first['msg']}") from None
