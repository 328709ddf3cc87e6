"""Model-written files in the shapes of real exports, imported without flags."""

import gzip
from collections import Counter
from pathlib import Path

import pytest

from tests.data.helpers import get_handoff_labels, get_import_summary, get_transcript, run_import, write_file
from turnout.data.routes import get_all_routes
from turnout.errors import DataError

EXPORTS = Path(__file__).parent / "exports"
LAMP = "My lamp arrived in pieces"
# Source, files, conversations, messages, user messages, routes, first message
CASES = [
    ("table", "reply_chain.csv", 3, 9, 6, {}, f"@AlderShopHelp {LAMP}"),
    ("table", "question_answer_rows.csv", 3, 6, 3, {"shipping": 1, "billing": 1, "technical": 1}, LAMP),
    ("openai", "from_value_chats.json", 3, 9, 6, {}, LAMP),
    ("openai", "openai_same_opening.jsonl", 3, 6, 3, {}, "Where is my order?"),
    ("openai", "litellm_standard_log.jsonl", 3, 6, 3, {}, "Hello"),
    ("rasa", "nlu.yml", 4, 4, 4, {"billing": 2, "shipping": 2}, "Why is my bill higher this month?"),
    ("rasa", "rasa_events_table.csv", 3, 9, 6, {}, LAMP),
    ("intercom", "intercom_v1.json", 3, 9, 6, {}, LAMP),
    ("intercom", "intercom_assign_and_reopen.json", 1, 4, 2, {"3": 1}, "My lamp flickers"),
    ("intercom", "intercom_subject_only.json", 1, 2, 1, {"3": 1}, "Refund for order 4410 has not arrived"),
    ("zendesk", "zendesk_ticket.json zendesk_comments.json", 1, 3, 2, {"77": 1}, LAMP),
    ("zendesk", "zendesk_ticket_events.json", 1, 1, 1, {"7": 1}, "My invoice is wrong"),
    (
        "zendesk",
        "zendesk_oversized_ticket.ndjson",
        2,
        4,
        2,
        {"Billing": 2},
        "My invoice shows the wrong amount",
    ),
    ("chatwoot", "chatwoot_auto_reply.jsonl", 1, 1, 1, {}, "Where is my parcel?"),
    ("chatwoot", "chatwoot_event_quoted_email.jsonl", 1, 1, 1, {}, "Re: order\nWhere is my parcel?"),
    ("chatwoot", "chatwoot_event_subject_only.jsonl", 1, 1, 1, {}, "Charged twice for order 4410"),
    ("chatwoot", "chatwoot_event_phone_reply.jsonl", 1, 2, 1, {}, "I want to talk to a human"),
    ("chatwoot", "chatwoot_import_button_click.json", 1, 4, 2, {}, "I have a question about my order"),
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case[1])
def test_export_gives_expected_counts_and_text(tmp_path, case):
    source, names, *expected = case
    conversations = run_import(tmp_path, source, *(EXPORTS / name for name in names.split()))
    messages = [message for conversation in conversations for message in conversation.messages]
    routes = Counter(route for conversation in conversations for route in get_all_routes(conversation))
    user_count = sum(message.role == "user" for message in messages)
    assert [len(conversations), len(messages), user_count, routes, messages[0].content] == expected


@pytest.mark.parametrize(("source", "names"), [case[:2] for case in CASES])
def test_export_saved_on_windows_gives_the_same_conversations(tmp_path, source, names):
    paths = [EXPORTS / name for name in names.split()]
    copies = []
    for path in paths:
        data = path.read_text("utf-8").replace("\n", "\r\n").encode("utf-16")
        is_yaml = path.suffix == ".yml"
        name = path.stem + path.suffix.upper() + ("" if is_yaml else ".gz")
        copies.append(write_file(tmp_path / name, data if is_yaml else gzip.compress(data)))
    assert run_import(tmp_path, source, *copies) == run_import(tmp_path, source, *paths)


def test_intercom_angle_brackets_are_preserved(tmp_path):
    conversations = run_import(tmp_path, "intercom", EXPORTS / "intercom_angle_bracket.json")
    assert [conversation.messages[0].content for conversation in conversations] == [
        "my limit is x<y and the app crashes when I pay",
        "Q&A: write to <me@example.com> please",
        "the price<cost so refund me\nthanks",
    ]


@pytest.mark.parametrize("name", ["zendesk_named_bot.ndjson", "zendesk_chat_roles_swapped.ndjson"])
def test_zendesk_chat_speakers_are_identified(tmp_path, name):
    [conversation] = run_import(tmp_path, "zendesk", EXPORTS / name)
    assert [speaker for speaker, _ in get_transcript(conversation)] == ["bot", "user", "bot", "user", "human"]
    assert get_handoff_labels(conversation) == [False, True]


def test_rasa_declined_offer_is_not_a_handoff(tmp_path):
    conversations = run_import(tmp_path, "rasa", EXPORTS / "rasa_handoff_declined.json")
    assert [get_handoff_labels(conversation) for conversation in conversations] == [[False, False]] * 2


def test_zendesk_comments_without_a_ticket_are_rejected(tmp_path):
    with pytest.raises(DataError, match="no ticket id"):
        run_import(tmp_path, "zendesk", EXPORTS / "zendesk_comments.json")


@pytest.mark.parametrize(
    ("source", "name", "expected"),
    [
        ("zendesk", "zendesk_oversized_ticket.ndjson", "Skipped 1: ticket over Zendesk's size limit"),
        ("zendesk", "zendesk_chat_roles_swapped.ndjson", '--role "Shop Helper=bot"'),
        ("chatwoot", "chatwoot_auto_reply.jsonl", "Skipped 4: automatic e-mail reply"),
        ("chatwoot", "chatwoot_event_send_failed.jsonl", "Skipped 1: reply that was not delivered"),
        ("openai", "openai_same_opening.jsonl", "--column conversation_id="),
        ("table", "reply_chain.csv", "Read 3 conversations.\nSkipped nothing.\nWrote 3 "),
    ],
)
def test_summary_reports_skips_and_ambiguities(source, name, expected):
    assert expected in get_import_summary(source, EXPORTS / name)
