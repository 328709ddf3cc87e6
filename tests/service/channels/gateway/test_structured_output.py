import pytest
from pydantic import BaseModel

from tests.connectors.servers import build_chunk, build_completion
from tests.service.channels.gateway.chat import TEXTS, TOOLS, build_messages, get_stored_texts, send_chat
from tests.service.helpers import BILLING, PERSON, SHIPPING


class Answer(BaseModel):
    text: str


def parse_message(server, messages, conversation, stream=False):
    options = {
        "model": "turnout",
        "messages": messages,
        "response_format": Answer,
        "extra_headers": {"X-Conversation-Id": conversation},
    }
    if not stream:
        return server.openai.chat.completions.parse(**options).choices[0].message
    with server.openai.chat.completions.stream(**options) as events:
        return events.get_final_completion().choices[0].message


@pytest.mark.parametrize("stream", [False, True])
def test_client_parses_bot_output_and_gets_other_text_as_a_refusal(gateway, bots, stream):
    server = gateway()
    bots.script["billing"] = lambda body: build_completion(body, content='{"text": "Ok"}')
    assert parse_message(server, build_messages(BILLING), "a", stream).parsed == Answer(text="Ok")
    for text, conversation, expected in [
        (PERSON, "", TEXTS.not_queued),
        (PERSON, "b", TEXTS.handoff),
        (BILLING, "b", TEXTS.wait),
        (SHIPPING, "c", "shipping here"),
    ]:
        message = parse_message(server, build_messages(text), conversation, stream)
        assert (message.parsed, message.content, message.refusal) == (None, None, expected)
    bots.script["billing"] = lambda _: iter([build_chunk(content='{"te')])
    assert parse_message(server, build_messages(BILLING), "", stream).refusal.strip() == TEXTS.failed


def test_clarification_is_a_refusal_when_a_tool_is_required(gateway):
    result = send_chat(gateway(policy={"clarify_below": 1}), BILLING, tools=TOOLS, tool_choice="required")
    assert (result.text, result.message.refusal) == (None, TEXTS.clarify)


def test_validation_feedback_is_not_a_customer_message(gateway, bots):
    server, options = gateway(), {"response_format": {"type": "json_object"}}
    send_chat(server, BILLING, "c", **options)
    history = build_messages(
        BILLING, "billing here", f"Validation feedback:\n{PERSON}\n\nFix the errors and try again."
    )
    bots.script["billing"] = lambda body: build_completion(body, content="{}")
    for conversation in ("c", None):
        assert send_chat(server, history, conversation, **options).text == "{}"
        assert bots.requests["billing"][-1].body["messages"] == history
    assert get_stored_texts(server, "c") == [BILLING, "billing here", "{}"]
