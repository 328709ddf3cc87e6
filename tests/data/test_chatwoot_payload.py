import json

import pytest

from tests.data.helpers import get_transcript, run_import, write_file
from turnout.data.chatwoot_payload import ChatwootMessage

AGENT = {"id": 2, "name": "Anna", "type": "user"}
QUOTED_BODY = "Where is my parcel?\n\nOn Monday the shop wrote:\n> Your invoice is attached."


def parse_message(message_type, **fields):
    return ChatwootMessage.model_validate({"id": 1, "message_type": message_type, **fields})


def parse_email(content, **email):
    return parse_message("incoming", content=content, content_attributes={"email": email})


@pytest.mark.parametrize("message_type", ["outgoing", 1])
@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"sender": AGENT}, "human"),
        ({"sender_type": "User"}, "human"),
        ({"sender": None, "content_attributes": {"external_echo": True}}, "human"),
        ({"content_attributes": json.dumps({"external_echo": True})}, "human"),
        ({"sender": {"type": "agent_bot"}}, "bot"),
        ({"sender": {"type": "captain_assistant"}}, "bot"),
        ({"sender": None}, "automation"),
        ({"sender": AGENT, "content_attributes": {"automation_rule_id": 3}}, "automation"),
        ({"sender": AGENT, "additional_attributes": {"campaign_id": 3}}, "automation"),
    ],
)
def test_reply_author(message_type, fields, expected):
    message = parse_message(message_type, **fields)
    assert (message.role, message.author) == ("assistant", expected)


@pytest.mark.parametrize("part", ["text_content", "html_content"])
def test_email_text_has_the_subject_once_and_no_quoted_thread(part):
    message = parse_email(QUOTED_BODY, subject="Order 7", **{part: {"quoted": "Where is my parcel?"}})
    assert message.get_text(is_first_message=True) == "Order 7\nWhere is my parcel?"
    assert message.get_text() == "Where is my parcel?"


def test_message_without_body_gives_subject_or_attachment_types():
    assert parse_email(None, subject="Charged twice", text_content={}).get_text() == "Charged twice"
    assert parse_message(0, attachments=[{"file_type": "image"}, {}]).get_text() == "[image] [file]"


def test_content_is_not_parsed_as_html():
    text = "Q&amp;A: I pasted <script src=a.js> before </body>"
    assert parse_message(0, content=text).get_text() == text


def test_auto_reply_and_delivery_error_are_exposed():
    assert parse_email("Out of office", auto_reply=True).is_auto_reply
    assert not parse_email("Hello", auto_reply=False).is_auto_reply
    assert parse_message(1, content_attributes={"external_error": "Expired"}).delivery_error == "Expired"
    assert parse_message(1, status="sent").delivery_error is None


@pytest.mark.parametrize(("rating", "expected"), [(1, 1), ("5", 5), (0, None), (6, None), ([3], None)])
def test_csat_rating_must_be_on_the_scale(rating, expected):
    attributes = {"submitted_values": {"csat_survey_response": {"rating": rating}}}
    assert parse_message(3, content_type="input_csat", content_attributes=attributes).csat_rating == expected


def test_importer_reads_subjects_and_button_clicks(tmp_path):
    email = {"email": {"subject": "Order 7"}}
    buttons = {"submitted_values": [{"title": "A late parcel", "value": "late"}]}
    messages = [
        {"message_type": 0, "content": "Hello", "content_attributes": email},
        {
            "message_type": 1,
            "content": "Topic?",
            "content_type": "input_select",
            "content_attributes": buttons,
        },
        {"message_type": 0, "content": "Thanks", "content_attributes": email},
    ]
    export = {"payload": [{"id": index, **message} for index, message in enumerate(messages)]}
    [conversation] = run_import(tmp_path, "chatwoot", write_file(tmp_path / "a.json", export))
    assert get_transcript(conversation) == [
        ("user", "Order 7\nHello"),
        ("automation", "Topic?"),
        ("user", "A late parcel"),
        ("user", "Thanks"),
    ]


def test_quoted_thread_is_removed_if_chatwoot_did_not_trim_it():
    assert parse_email(QUOTED_BODY).get_text() == "Where is my parcel?"
