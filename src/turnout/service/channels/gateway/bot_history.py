"""The messages that a bot receives for a stored turn."""

from collections.abc import Sequence

from turnout.connectors.bot import Json
from turnout.openai_format import extract_openai_text
from turnout.service.channels.gateway.request_history import RequestHistory
from turnout.service.redaction import Redactor
from turnout.service.store.messages import StoredMessage


def build_bot_messages(
    history: RequestHistory, stored: Sequence[StoredMessage], redactor: Redactor
) -> list[Json]:
    """The client's messages, plus what it lacks of `stored`, the messages before the turn.

    A client that sent no history gets all of them. Otherwise only agents' replies are added, which reach the
    customer outside the gateway.
    """
    messages = list(history.bot_messages)
    index = next(index for index, message in enumerate(messages) if message is history.last_raw_message)
    if not history.earlier_messages:
        messages[index:index] = [_to_openai(item) for item in stored if item.to_model_input().is_model_input]
        return messages
    # Walk both lists backwards, with `index` at the user message that follows `item`.
    for item in reversed(stored):
        if item.role != "user" and item.author != "human":
            continue
        previous_index = next((i for i in reversed(range(index)) if messages[i]["role"] == "user"), -1)
        if item.role == "user":
            if previous_index >= 0 and redactor.matches_stored(
                item.content, _get_text(messages[previous_index])
            ):
                index = previous_index
        elif not any(_contains_reply(sent, item, redactor) for sent in messages[previous_index + 1 : index]):
            messages.insert(index, _to_openai(item))
    return messages


def _contains_reply(sent: Json, reply: StoredMessage, redactor: Redactor) -> bool:
    return sent["role"] == "assistant" and reply.content in redactor.redact_text(_get_text(sent))


def _get_text(message: Json) -> str:
    return extract_openai_text(message.get("content"))


def _to_openai(message: StoredMessage) -> Json:
    return {"role": message.role, "content": message.content}
