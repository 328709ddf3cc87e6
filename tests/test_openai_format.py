import pytest
from openai.types.chat import ChatCompletionMessage

from turnout.conversation import Conversation, Message
from turnout.errors import InputError
from turnout.openai_format import parse_openai_messages

IMAGE = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}


def test_parse_openai_messages_accepts_all_content_types():
    messages = [
        {"role": "developer", "content": "Be brief."},
        {
            "role": "user",
            "content": [{"type": "text", "text": "See"}, IMAGE, {"type": "text", "text": "this"}],
        },
        {"role": "assistant", "content": None, "tool_calls": [{"id": "1"}]},
        {"role": "function", "name": "look", "content": "{}"},
        ChatCompletionMessage(role="assistant", content="A parcel."),
        {"role": "assistant", "content": [{"type": "refusal", "refusal": "I cannot."}]},
        {"role": "user", "content": [IMAGE]},
    ]
    conversation = Conversation("c", parse_openai_messages(messages))
    model_inputs = {index: message.content for index, message in conversation.iter_model_inputs()}
    assert model_inputs == {1: "See\nthis", 4: "A parcel.", 5: "I cannot.", 6: ""}


def test_parse_openai_messages_reads_only_intent_label():
    labels = {"route": "billing", "satisfaction": 1, "handoff": True, "intent": "ask"}
    assert parse_openai_messages([{"role": "user", "content": "Hi", **labels}]) == [
        Message("user", "Hi", intent="ask")
    ]


@pytest.mark.parametrize(
    ("message", "error"),
    [
        ({"role": "customer", "content": "Hi"}, "Unknown role 'customer'. Use one of: user, assistant"),
        ({"role": ["user"]}, "Unknown role"),
        ("Hi", "Unknown role"),
        ({"role": "user", "content": 55821}, "'content' must be text"),
        ({"role": "user", "content": [{"type": "text", "text": 5}]}, "'content' must be text"),
    ],
)
def test_invalid_message_error_includes_index(message, error):
    with pytest.raises(InputError, match=rf"messages\[1\]: {error}"):
        parse_openai_messages([{"role": "user", "content": "Hi"}, message])


@pytest.mark.parametrize("messages", ["Hi", {"role": "user", "content": "Hi"}])
def test_non_list_messages_raise(messages):
    with pytest.raises(InputError, match="Expected a list"):
        parse_openai_messages(messages)
