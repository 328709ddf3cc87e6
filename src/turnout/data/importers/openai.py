"""Chat logs: OpenAI-style message lists, ShareGPT files, and request logs such as LiteLLM's."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import repeat
from pathlib import Path
from typing import Any

from turnout.config.data import Speaker
from turnout.conversation import MAX_MESSAGE_CHARS, Conversation, Message, Role
from turnout.data.dates import parse_timestamp
from turnout.data.files import add_error_location
from turnout.data.importers.handoff_labels import mark_handoff
from turnout.data.importers.output import TRUNCATION, truncate_text
from turnout.data.importers.request_merging import LoggedRequest, RequestMerger
from turnout.data.importers.sources import JSON_PATTERNS, expand_directories
from turnout.data.json_files import iter_json_values
from turnout.data.jsonl import parse_conversation
from turnout.data.options import ReadOptions
from turnout.data.read_report import ReadReport
from turnout.data.record import decode_embedded_json, get_nested
from turnout.data.speakers import (
    ROLES_BY_SPEAKER,
    SPEAKERS_BY_WORD,
    build_unknown_role_error,
    build_vocabulary,
    get_configured_speakers,
)
from turnout.data.tables.headers import normalize_header

_TRANSFER = "transfer_to_"
_PERSON = re.compile(r"(?:^|_)(?:human|person|operator|live_agent)(?:_|$)")
_MESSAGE_LIST_KEYS = ("messages", "conversations", "conversation", "items")
_WRAPPER_KEYS = ("conversations", "data", "logs")
_SESSION_KEYS = ("conversation_id", "session_id", "thread_id", "chat_id")
_USER_KEYS = ("end_user", "user_api_key_end_user_id", "safety_identifier", "user", "user_id", "customer_id")
_PLAIN_ROLES: dict[str, Role] = {"user": "user", "assistant": "assistant", "system": "system"}
_NON_CHAT_CALL_TYPE = re.compile("embedding|text_completion|image|speech|transcription|moderation|rerank")


def read_export(paths: Sequence[Path], options: ReadOptions, report: ReadReport) -> Iterator[Conversation]:
    merger = RequestMerger(report)
    speakers = get_configured_speakers(options)
    for path in expand_directories(paths, *JSON_PATTERNS):
        for location, value in iter_json_values(path, options.encoding):
            for record_location, record in _iter_log_records(location, value):
                body = _get_request_body(record) if isinstance(record, dict) else {}
                if skip_reason := _get_skip_reason(record, body):
                    report.record_skip(skip_reason, record_location)
                    continue
                with add_error_location(record_location):
                    default_id = str(len(merger.requests) + 1)
                    merger.add_request(
                        _parse_request(record, body, record_location, default_id, speakers, options)
                    )
    for request in merger.requests:
        report.record_skip("system or tool message", request.location, request.omitted_count)
        report.record_skip(TRUNCATION, request.location, request.truncated_count)
        mark_handoff(request.conversation.messages)  # only now, because most requests are replaced
        yield request.conversation


def _is_message_list(value: Any) -> bool:
    first = value[0] if isinstance(value, list) and value else None
    return isinstance(first, dict) and ("role" in first or "from" in first)


def _iter_log_records(location: str, value: Any) -> Iterator[tuple[str, Any]]:
    if _is_message_list(value):
        yield location, {"messages": value}
    elif isinstance(value, list):
        for number, item in enumerate(value, 1):
            item_location = f"{location}, item {number}"
            if isinstance(item, list):
                yield item_location, {"messages": item}
            else:
                yield from _iter_log_records(item_location, item)
    elif isinstance(value, dict) and "messages" not in value:
        candidates = (decode_embedded_json(value.get(key)) for key in _MESSAGE_LIST_KEYS)
        if messages := next(filter(_is_message_list, candidates), None):
            yield location, value | {"messages": messages}
        elif key := next((key for key in _WRAPPER_KEYS if isinstance(value.get(key), list)), None):
            if "id" in value and not value[key]:  # an empty ShareGPT conversation
                yield location, value | {"messages": []}
            yield from _iter_log_records(location, value[key])
        else:
            yield location, value
    else:
        yield location, value


def _get_skip_reason(record: Any, body: dict[str, Any]) -> str | None:
    """LiteLLM logs every kind of call, with or without its messages."""
    if not isinstance(record, dict) or "call_type" not in record:
        return None
    if _NON_CHAT_CALL_TYPE.search(str(record["call_type"])):
        return "call that is not a chat completion"
    messages = decode_embedded_json(body.get("messages"))
    if not messages or "redacted-by-litellm" in (messages, get_nested(messages, 0, "content")):
        return "request whose messages were not logged"
    return None


def _get_request_body(record: dict[str, Any]) -> dict[str, Any]:
    for key in ("request", "body", "proxy_server_request"):
        if key not in record:
            continue
        request = decode_embedded_json(record[key])
        body = decode_embedded_json(get_nested(request, "body")) or request
        if isinstance(body, dict) and "messages" in body:
            return body
    return record


def _get_reply(response: Any, record: dict[str, Any]) -> Any:
    """Return the message in a response of the Chat Completions, Responses or Anthropic Messages API."""
    if isinstance(response, str):
        return {"role": "assistant", "content": response}
    if (reply := get_nested(response, "choices", 0, "message")) or response is record:
        return reply
    items = get_nested(response, "output")
    for item in reversed(items) if isinstance(items, list) else [response]:
        if get_nested(item, "role") == "assistant" and isinstance(parts := item.get("content"), list):
            texts = [get_nested(part, "text") for part in parts]
            return {"role": "assistant", "content": "\n".join(t for t in texts if isinstance(t, str))}
    return None


def _get_id_containers(record: dict[str, Any], body: dict[str, Any]) -> list[dict[str, Any]]:
    """Return the objects that may contain session, trace and user ids, in order of priority."""
    containers = [record] if body is record else [record, body]
    for part in containers[::-1]:
        if "metadata" in part and isinstance(metadata := decode_embedded_json(part["metadata"]), dict):
            nested = [metadata.get("requester_metadata"), metadata.get("spend_logs_metadata")]
            containers += [metadata, *(item for item in nested if isinstance(item, dict))]
    return containers


def _find_id(containers: Sequence[Any], keys: Sequence[str]) -> str | None:
    for key in keys:
        for container in containers:
            if container.get(key) not in (None, ""):
                return str(container[key])
    return None


def _parse_request(
    record: Any,
    body: dict[str, Any],
    location: str,
    default_id: str,
    speakers: Mapping[str, Speaker],
    options: ReadOptions,
) -> LoggedRequest:
    if not isinstance(record, dict):
        return LoggedRequest(parse_conversation(record, default_id, options), location)
    response = decode_embedded_json(record.get("response")) or record
    response = decode_embedded_json(get_nested(response, "body")) or response
    reply = _get_reply(response, record)

    containers = _get_id_containers(record, body)
    trace_id = _find_id(containers, ["trace_id", "litellm_session_id"])
    if key_path := options.columns.get("conversation_id"):
        session_id = _find_id([{key_path: get_nested(record, *key_path.split("."))}], [key_path])
    elif "call_type" in record:  # LiteLLM generates a `session_id` for each request that has none
        trace_id = trace_id or _find_id([record], ["session_id"])
        session_id = _find_id([part for part in containers if part is not record], _SESSION_KEYS)
    else:
        session_id = _find_id(containers, _SESSION_KEYS)

    raw_messages = decode_embedded_json(body.get("messages"))
    if isinstance(raw_messages, str) and "call_type" in record:  # the Responses API's `input`
        raw_messages = [{"role": "user", "content": raw_messages}]
    fields, truncated_count, history = body, 0, []
    if isinstance(raw_messages, list):
        history = [] if "system" in speakers else _parse_plain_messages(raw_messages)
        raw_messages = [] if history else _convert_messages(raw_messages, speakers)
        raw_messages += [{"role": "assistant"} | reply] if isinstance(reply, dict) else []
        truncated_count = _truncate_contents(raw_messages)
        fields = body | {"messages": raw_messages, "id": session_id or trace_id or record.get("id")}
    conversation = parse_conversation(fields, default_id, options)
    conversation.messages[:0] = history
    message_count = len(conversation.messages)
    time = get_nested(response, "created") or record.get("timestamp") or record.get("startTime")
    timestamp = parse_timestamp(time, options.date_order)
    if timestamp and conversation.messages:
        conversation.messages[-1].timestamp = conversation.messages[-1].timestamp or timestamp
    has_reply = isinstance(reply, dict) and conversation.messages[-1].is_model_input
    if not history or any(raw.get("tool_calls") or raw.get("function_call") for raw in raw_messages):
        _label_transfers(conversation, [*repeat({}, len(history)), *raw_messages], options)
    conversation.messages = [message for message in conversation.messages if message.is_model_input]
    return LoggedRequest(
        conversation,
        location,
        is_api_call=bool(reply or session_id or trace_id or "model" in body),
        has_reply=has_reply,
        is_failed=record.get("status") == "failure"
        or bool(record.get("error") or get_nested(response, "error")),
        session_id=session_id,
        trace_id=trace_id,
        # In LiteLLM's logs, `user` is the owner of the API key, not the customer.
        user_id=_find_id(containers, _USER_KEYS[:2] if "call_type" in record else _USER_KEYS),
        response_id=get_nested(response, "id") if reply else None,
        time=timestamp.timestamp() if timestamp else None,
        omitted_count=message_count - len(conversation.messages),
        truncated_count=truncated_count,
    )


def _parse_plain_messages(messages: list[Any]) -> list[Message]:
    """Fast path for the history that each request repeats. Return [] unless all need no conversion."""
    try:
        parsed = [
            Message(_PLAIN_ROLES[fields["role"]], content)
            for fields in messages
            if len(fields) == 2
            and type(content := fields["content"]) is str
            and len(content) <= MAX_MESSAGE_CHARS
        ]
    except (KeyError, TypeError):
        return []
    return parsed if len(parsed) == len(messages) else []


def _convert_messages(messages: list[Any], configured_speakers: Mapping[str, Speaker]) -> list[Any]:
    """Convert ShareGPT's `from` and `value`, and role words such as "human", to OpenAI's shape."""
    words = [
        word if isinstance(m, dict) and isinstance(word := m.get("role", m.get("from")), str) else None
        for m in messages
    ]
    keys = {w: w if w in SPEAKERS_BY_WORD else normalize_header(w) for w in dict.fromkeys(words) if w}
    speakers = build_vocabulary(keys.values(), configured_speakers)
    if unknown_word := next((word for word, key in keys.items() if key not in speakers), None):
        raise build_unknown_role_error(unknown_word)
    return [
        message
        if not word or (word in ("user", "assistant") and "role" in message and "value" not in message)
        else _convert_message(message, word, speakers[keys[word]])
        for message, word in zip(messages, words, strict=True)
    ]


def _convert_message(message: dict[str, Any], word: str, speaker: Speaker) -> dict[str, Any]:
    role, author = ROLES_BY_SPEAKER[speaker]
    converted = {"author": author} | message if author != "bot" else dict(message)
    converted["role"] = role
    if "from" in converted or ("value" in converted and "content" not in converted):
        converted.pop("from", None)
        if (key := "value" if "value" in converted else "text") in converted:
            converted["content"] = converted.pop(key)
        if word in ("function_call", "tool_call"):
            converted["function_call"] = decode_embedded_json(converted.get("content"))
    return converted


def _truncate_contents(messages: Sequence[Any]) -> int:
    truncated_count = 0
    for message in messages:
        content = get_nested(message, "content")
        if isinstance(content, str) and len(content) > MAX_MESSAGE_CHARS:
            message["content"] = truncate_text(content)
            truncated_count += 1
    return truncated_count


def _label_transfers(conversation: Conversation, raw_messages: Sequence[Any], options: ReadOptions) -> None:
    """A call of `transfer_to_billing` routes the message that led to it, and those up to the next call."""
    route, last_user_message, transfers = None, None, []
    for index, (message, fields) in enumerate(zip(conversation.messages, raw_messages, strict=True)):
        if message.role == "user":
            last_user_message = None if message.route else message
            message.route = message.route or route
        if "tool_calls" not in fields and "function_call" not in fields:
            continue
        calls = fields.get("tool_calls") if isinstance(fields.get("tool_calls"), list) else []
        for name in [
            *(get_nested(call, "function", "name") for call in calls),
            get_nested(fields, "function_call", "name"),
        ]:
            if not str(name).startswith(_TRANSFER):
                continue
            if _PERSON.search(name.lower()):
                transfers.append(index)
                route = None
            else:
                route = conversation.route = options.resolve_route(name.removeprefix(_TRANSFER))
                if last_user_message:
                    last_user_message.route = route
    if transfers:
        mark_handoff(conversation.messages, transfers)
