"""Parsing a chat completion, complete or streamed, into a `BotResponse`."""

from collections.abc import AsyncIterator, Callable
from typing import Any

from turnout.connectors.bot import BotDirectives, BotResponse, Json, parse_json, validate_response
from turnout.connectors.bot_errors import BotError, format_error_codes
from turnout.connectors.reasoning import ReasoningFilter
from turnout.conversation import MAX_MESSAGE_CHARS
from turnout.openai_format import extract_openai_text

# Chat front ends display these fields to the customer.
_REASONING_KEYS = ("reasoning", "reasoning_content", "reasoning_details", "thinking", "thinking_blocks")


class CompletionParser:
    """Removes directives, handoff tool calls and reasoning from what the caller receives."""

    def __init__(self, handoff_tool: str | None, reasoning_filter: ReasoningFilter) -> None:
        self._handoff_tool, self._reasoning_filter = handoff_tool, reasoning_filter
        self._response = BotResponse()
        self._calls: list[Json] = []  # every streamed call, including handoff calls
        self._calls_by_index: dict[int | None, Json] = {}  # the latest call for each of the bot's indexes

    def parse_completion(self, completion: Json) -> BotResponse:
        response = self._response
        self._read_directives(completion)
        choice = completion["choices"][0]
        message = choice["message"]
        self._remove_reasoning(choice, message)
        response.text = (message.get("content") or "") + self._reasoning_filter.flush_text()
        response.text = response.text or extract_openai_text(message.get("refusal"))
        response.completion = completion
        calls = message.get("tool_calls") or ()
        response.tool_calls = [call for call in calls if not self._detect_handoff_call(call)]
        return response

    async def parse_stream(
        self,
        events: AsyncIterator[bytes],
        on_chunk: Callable[[Json], None],
        on_progress: Callable[[], None] | None,
    ) -> BotResponse:
        """Forward each non-empty chunk. The caller sends `finish_reason`, since it may append text first."""
        ending: Json = {"choices": [{"finish_reason": None}]}
        async for event in events:
            if event == b"[DONE]":
                break
            chunk = parse_json(event)
            self._read_directives(chunk)
            if usage := chunk.pop("usage", None):
                ending["usage"] = usage
            for choice in (chunk.get("choices") or ())[:1]:
                if reason := choice.get("finish_reason"):
                    ending["choices"][0]["finish_reason"], choice["finish_reason"] = reason, None
                delta = choice.get("delta") or {}
                if on_progress and _has_payload(delta):
                    on_progress()
                self._remove_reasoning(choice, delta)
                self._read_delta(delta)
                if _has_payload(delta):
                    on_chunk(chunk)
        else:
            if not ending["choices"][0]["finish_reason"]:
                raise BotError("the stream ended without a finish_reason", retry="if_idempotent")
        if text := self._reasoning_filter.flush_text():
            self._response.text += text
            on_chunk({"choices": [{"delta": {"content": text}}]})
        self._response.completion = ending
        return self._response

    def _remove_reasoning(self, choice: Json, message: Json) -> None:
        for key in _REASONING_KEYS:
            if message.pop(key, None):
                self._reasoning_filter.stop_buffering()  # the server separates reasoning itself
        if content := message.get("content"):
            message["content"] = self._reasoning_filter.filter_text(extract_openai_text(content))
            if self._reasoning_filter.has_reasoning:
                choice.pop("logprobs", None)  # it lists the removed tokens

    def _read_delta(self, delta: Json) -> None:
        self._response.text += delta.get("content") or delta.get("refusal") or ""
        if len(self._response.text) > MAX_MESSAGE_CHARS:
            raise BotError(f"the response exceeds {MAX_MESSAGE_CHARS:,} characters", is_outage=False)
        fragments = delta.pop("tool_calls", None) or ()
        if forwarded := [fragment for fragment in fragments if self._read_call_fragment(fragment)]:
            delta["tool_calls"] = forwarded

    def _read_call_fragment(self, fragment: Json) -> bool:
        """Add `fragment` to its call, and return whether the caller should receive it."""
        call = self._find_call(fragment) or self._start_call(fragment)
        self._calls_by_index[fragment.get("index")] = call
        call["id"] = fragment.get("id") or call["id"]
        for key in ("name", "arguments"):
            call["function"][key] += (fragment.get("function") or {}).get(key) or ""
        for index, forwarded_call in enumerate(self._response.tool_calls):
            if forwarded_call is call:
                fragment["index"] = index
                return True
        return False

    def _find_call(self, fragment: Json) -> Json | None:
        """Some servers omit `index` or always send 0, so a new id or name also starts a call."""
        index, call_id = fragment.get("index"), fragment.get("id")
        if index is None and get_tool_name(fragment):
            return None
        if index is None and call_id:
            return next((call for call in reversed(self._calls) if call["id"] == call_id), None)
        if index is None:
            return self._calls[-1] if self._calls else None
        call = self._calls_by_index.get(index)
        if call and call_id and call["id"] not in ("", call_id) and get_tool_name(fragment):
            return None
        return call

    def _start_call(self, fragment: Json) -> Json:
        call = {"id": "", "type": "function", "function": {"name": "", "arguments": ""}}
        self._calls.append(call)
        if not self._detect_handoff_call(fragment):
            self._response.tool_calls.append(call)
        return call

    def _detect_handoff_call(self, call: Json) -> bool:
        is_handoff = self._handoff_tool is not None and get_tool_name(call) == self._handoff_tool
        self._response.handoff = self._response.handoff or is_handoff
        return is_handoff

    def _read_directives(self, body: Json) -> None:
        if body.get("error"):
            raise BotError(f"the response is an error{format_error_codes(body)}")
        if directives := body.pop("turnout", None):
            validate_response(BotDirectives.model_validate, directives).apply_to(self._response)


def get_tool_name(tool: Json) -> Any:
    function = tool.get("function")
    return function.get("name") if isinstance(function, dict) else None


def _has_payload(delta: Json) -> bool:
    return any(value for key, value in delta.items() if key != "role")
