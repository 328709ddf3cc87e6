"""Chatwoot's webhooks and the REST calls that an agent bot's token may make."""

import hmac
import re
from typing import Any

import aiohttp
from pydantic import BaseModel, Field, FiniteFloat

from turnout.config.bots import ChatwootConfig
from turnout.config.secrets import read_secret
from turnout.connectors.bot_errors import parse_retry_after
from turnout.data.chatwoot_payload import ChatwootMessage

SIGNATURE_TOLERANCE_SECONDS = 300
TIMEOUT = aiohttp.ClientTimeout(15)
# Chatwoot has no idempotency keys, so Turnout puts its own in a message's `content_attributes`.
IDEMPOTENCY_ATTRIBUTE = "turnout_id"
MAX_KEY_CHARS = 200

# Chatwoot renders Liquid in outgoing messages, so a bot that quotes a customer would run their template.
_LIQUID = re.compile(r"\{(?=[{%])")


def find_signature_error(secret: str, timestamp: str, signature: str, body: bytes, now: float) -> str | None:
    if not signature or not re.fullmatch("[0-9]{1,12}", timestamp):
        return "The request is not signed. Chatwoot signs an agent bot's events from version 4.13."
    digest = hmac.digest(secret.encode(), f"{timestamp}.".encode() + body, "sha256")
    if not hmac.compare_digest(signature.encode(), f"sha256={digest.hex()}".encode()):
        return "The signature is wrong. Turnout needs the webhook's secret, which is not the access token."
    if abs(now - int(timestamp)) > SIGNATURE_TOLERANCE_SECONDS:
        return f"The signature's time is more than {SIGNATURE_TOLERANCE_SECONDS} s off. Check both clocks."
    return None


def get_idempotency_key(message: ChatwootMessage) -> str | None:
    """None unless Turnout sent `message`. A customer's client can set attributes on incoming messages."""
    key = message.content_attributes.get(IDEMPOTENCY_ATTRIBUTE)
    return str(key)[:MAX_KEY_CHARS] if key and message.message_type == "outgoing" else None


class _Team(BaseModel):
    id: int | None = None


class _Meta(BaseModel):
    team: _Team | None = None


class ChatwootConversation(BaseModel):
    """Also a conversation event's payload."""

    id: int = Field(ge=1, lt=2**63)
    status: str
    channel: str | None = None
    updated_at: FiniteFloat | None = None
    meta: _Meta | None = None
    last_non_activity_message: ChatwootMessage | None = None  # only from the REST API


class MessageEvent(ChatwootMessage):
    conversation: ChatwootConversation


class ChatwootError(Exception):
    def __init__(self, text: str, status: int | None = None, retry_after: float | None = None) -> None:
        super().__init__(text)
        self.status, self.retry_after = status, retry_after

    @property
    def is_permanent(self) -> bool:
        """401 and 403 are retried, because the operator can correct the token."""
        return self.status in (400, 404, 410, 413, 422)


class ChatwootClient:
    def __init__(self, config: ChatwootConfig) -> None:
        self._url = f"{str(config.url).rstrip('/')}/api/v1/accounts/{config.account_id}/conversations"
        token = read_secret(config.token_env, "the Chatwoot bot's access token")
        # Chatwoot documents the first name and reads both. nginx drops names with underscores by default.
        self._headers = {"api_access_token": token, "api-access-token": token}

    async def fetch_conversation(
        self, http: aiohttp.ClientSession, conversation_id: int
    ) -> ChatwootConversation | None:
        """None if bots may not read conversations, as in Chatwoot before chatwoot/chatwoot#14655."""
        try:
            return ChatwootConversation.model_validate(
                await self._send_request(http, "GET", f"{conversation_id}")
            )
        except ChatwootError as error:
            if error.status in (401, 403):
                return None
            raise
        except ValueError:
            raise ChatwootError("Chatwoot's response is not a conversation") from None

    async def send_message(
        self,
        http: aiohttp.ClientSession,
        conversation_id: int,
        text: str,
        idempotency_key: str,
        private: bool = False,
        choices: list[str] | None = None,
    ) -> None:
        attributes: dict[str, Any] = {IDEMPOTENCY_ATTRIBUTE: idempotency_key}
        body = {
            "content": _LIQUID.sub("{\u200b", text),
            "message_type": "outgoing",
            "private": private,
            "content_attributes": attributes,
        }
        if choices:
            body["content_type"] = "input_select"
            attributes["items"] = [{"title": title, "value": title} for title in choices]
        await self._send_request(http, "POST", f"{conversation_id}/messages", body)

    async def assign_team(self, http: aiohttp.ClientSession, conversation_id: int, team_id: int) -> None:
        # With the key `assignee_id`, even as null, the team would be ignored.
        if not await self._send_request(http, "POST", f"{conversation_id}/assignments", {"team_id": team_id}):
            raise ChatwootError(f"Chatwoot has no team {team_id}; correct chatwoot.teams", 404)

    async def set_priority(self, http: aiohttp.ClientSession, conversation_id: int, priority: str) -> None:
        await self._send_request(http, "POST", f"{conversation_id}/toggle_priority", {"priority": priority})

    async def set_status(self, http: aiohttp.ClientSession, conversation_id: int, status: str) -> None:
        # Without `status` the call toggles, and a retry would undo it.
        await self._send_request(http, "POST", f"{conversation_id}/toggle_status", {"status": status})

    async def _send_request(
        self, http: aiohttp.ClientSession, method: str, path: str, body: Any = None
    ) -> Any:
        url = f"{self._url}/{path}"
        try:
            async with http.request(
                method, url, json=body, headers=self._headers, timeout=TIMEOUT, allow_redirects=False
            ) as response:
                if response.status >= 300:
                    retry_after = parse_retry_after(response.headers)
                    raise ChatwootError(
                        f"Chatwoot answered HTTP {response.status}", response.status, retry_after
                    )
                return await response.json(content_type=None)
        except (aiohttp.ClientError, TimeoutError, ValueError) as error:
            raise ChatwootError(f"Chatwoot failed: {type(error).__name__}") from None
