"""Encoding a `GatewayReply` as a chat completion or as server-sent events."""

import json
import time
from collections.abc import Iterator
from typing import Any
from uuid import uuid4

from turnout.connectors.bot import Json
from turnout.policy.reason_codes import ReasonCode
from turnout.service.channels.gateway.replies import GatewayReply


def encode_completion(reply: GatewayReply) -> bytes:
    """Other fields of an OpenAI bot's completion, such as `usage`, are preserved."""
    body: Json = _build_envelope(reply.model) | (reply.completion or {"choices": [{"message": {}}]})
    choice: Json = {"index": 0} | body["choices"][0] | {"finish_reason": _get_finish_reason(reply)}
    message = {key: value for key, value in choice["message"].items() if key != "tool_calls"}
    message |= {"role": "assistant", "content": None, _get_text_key(reply): reply.text or None}
    choice["message"] = message | ({"tool_calls": reply.tool_calls} if reply.tool_calls else {})
    body |= {"object": "chat.completion", "choices": [choice], "turnout": reply.details}
    return json.dumps(body).encode()


class StreamEncoder:
    """Produces one valid stream from the chunks of a bot, its fallback and Turnout's own text."""

    def __init__(self, model: str, include_usage: bool) -> None:
        self._model, self._include_usage = model, include_usage
        self._envelope: Json = {}
        self._text, self._has_calls = "", False

    def encode_chunk(self, chunk: Json) -> bytes:
        choice = chunk["choices"][0]
        delta = choice["delta"]
        if not self._envelope:
            self._envelope = {
                key: chunk.get(key) or value for key, value in _build_envelope(self._model).items()
            }
            self._envelope["object"], delta["role"] = "chat.completion.chunk", "assistant"
        else:
            delta.pop("role", None)
        self._text += delta.get("content") or delta.get("refusal") or ""
        self._has_calls = self._has_calls or "tool_calls" in delta
        return _encode_event(
            chunk | self._envelope | {"choices": [{"index": 0, "finish_reason": None} | choice]}
        )

    def encode_ending(self, reply: GatewayReply) -> Iterator[bytes]:
        sent_text = self._text.lstrip()
        unsent_text = reply.text.lstrip()[len(sent_text) :] if sent_text else reply.text
        if unsent_text or not self._envelope:
            yield self.encode_chunk({"choices": [{"delta": {_get_text_key(reply): unsent_text}}]})
        if reply.tool_calls and not self._has_calls:
            calls = [call | {"index": index} for index, call in enumerate(reply.tool_calls)]
            yield self.encode_chunk({"choices": [{"delta": {"tool_calls": calls}}]})
        if self._has_calls and ReasonCode.BOT_FAILED in reply.details["reasons"]:
            yield self.encode_error("The bot failed in the middle of a tool call. Do not run the call.")
            return
        ending = {"delta": {}, "finish_reason": _get_finish_reason(reply)}
        yield self.encode_chunk({"choices": [ending], "turnout": reply.details})
        if self._include_usage and (usage := (reply.completion or {}).get("usage")):
            yield _encode_event(self._envelope | {"choices": [], "usage": usage})
        yield b"data: [DONE]\n\n"

    def encode_error(self, text: str) -> bytes:
        return _encode_event({"error": {"message": text, "type": "server_error"}})


def _build_envelope(model: str) -> Json:
    return {"id": f"chatcmpl-{uuid4().hex}", "created": int(time.time()), "model": model}


def _get_text_key(reply: GatewayReply) -> str:
    return "refusal" if reply.is_refusal else "content"


def _get_finish_reason(reply: GatewayReply) -> Any:
    reason = reply.completion and reply.completion["choices"][0].get("finish_reason")
    if reason in ("length", "content_filter") and not reply.is_refusal:
        return reason
    return "tool_calls" if reply.tool_calls else "stop"


def _encode_event(data: Json) -> bytes:
    return b"data: %s\n\n" % json.dumps(data).encode()
