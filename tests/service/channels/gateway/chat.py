"""Gateway requests through the official OpenAI client."""

from typing import NamedTuple

from openai.lib.streaming.chat import ChatCompletionStreamState

from turnout.config.bots import GatewayTexts

TEXTS = GatewayTexts()
TOOLS = [{"type": "function", "function": {"name": "look_up"}}]
# Tests repeat their messages, and mock bots repeat their replies.
NO_AUTOMATIC_TRIGGERS = {"repeat_limit": 0, "bounce_limit": 0, "no_progress_limit": 0, "risk_above": 1}


class ChatResult(NamedTuple):
    text: str
    headers: dict
    details: dict
    completion: object

    @property
    def action(self):
        return self.details["action"]

    @property
    def message(self):
        return self.completion.choices[0].message


def build_messages(*texts):
    """Messages that alternate and end with the user's."""
    roles = ("user", "assistant") if len(texts) % 2 else ("assistant", "user")
    return [{"role": roles[index % 2], "content": text} for index, text in enumerate(texts)]


def send_chat(server, messages, conversation=None, stream=False, headers=(), **options):
    headers = dict(headers) | ({"X-Conversation-Id": conversation} if conversation else {})
    messages = build_messages(messages) if isinstance(messages, str) else messages
    response = server.openai.chat.completions.with_raw_response.create(
        model="turnout", messages=messages, stream=stream, extra_headers=headers, **options
    )
    completion = response.parse()
    if stream:
        state, chunks = ChatCompletionStreamState(), list(completion)
        for chunk in chunks:
            state.handle_chunk(chunk)
        completion = state.current_completion_snapshot  # `get_final_completion` raises on `length`
        details = next(chunk.turnout for chunk in chunks if "turnout" in chunk.model_extra)
    else:
        details = completion.turnout
    return ChatResult(completion.choices[0].message.content, response.headers, details, completion)


def get_stored_texts(server, conversation):
    return [message["content"] for message in server.get(f"/v1/conversations/{conversation}")["messages"]]
