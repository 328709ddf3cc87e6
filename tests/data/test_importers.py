"""The exports here are written to each vendor's documented shape."""

import pytest

from tests.data.helpers import (
    format_json_lines,
    get_handoff_labels,
    get_transcript,
    run_cli,
    run_import,
    write_file,
)
from turnout.conversation import MAX_MESSAGE_CHARS
from turnout.data.reading import read_all
from turnout.errors import DataError, InputError

RASA_EVENTS = [
    {"event": "session_started"},
    {"event": "user", "text": "hi", "parse_data": {"intent": {"name": "greet", "confidence": 0.9}}},
    {"event": "bot", "text": "Hello", "data": {"custom": None}},
    {"event": "user", "text": "blargh", "parse_data": {"intent": {"name": "nlu_fallback"}}},
    {"event": "rewind"},
    {"event": "slot", "name": "team", "value": "Finance"},
    {"event": "action", "name": "action_human_handoff"},
    {"event": "user", "text": "anyone?", "parse_data": {"intent": {"name": None}}},
    {"event": "agent", "text": "Anna here"},
    {"event": "session_started"},
    {"event": "slot", "name": "team", "value": "Finance"},
    {"event": "user", "text": "parcel", "parse_data": {"intent": {"name": "track"}}},
    {"event": "bot", "text": "On its way"},
]


@pytest.mark.parametrize("from_broker", [False, True])
def test_rasa_tracker_and_broker_events(tmp_path, from_broker):
    events = [{**event, "sender_id": "s", "timestamp": 1.7e9 + n} for n, event in enumerate(RASA_EVENTS)]
    export = format_json_lines(*events[::-1]) if from_broker else {"sender_id": "s", "events": events}
    config = write_file(
        tmp_path / "turnout.yaml", "data:\n  team_routes: {Finance: billing, track: shipping}"
    )
    first, second = run_import(tmp_path, "rasa", write_file(tmp_path / "a.json", export), "--config", config)
    assert (first.route, get_handoff_labels(first)) == ("billing", [False, True, None])
    assert (first.messages[0].intent, get_transcript(first)[-1]) == ("greet", ("human", "Anna here"))
    assert (second.id, second.route, second.messages[0].route, get_handoff_labels(second)) == (
        "s#2",
        None,
        "shipping",
        [False],
    )


def test_intercom_conversation(tmp_path):
    def make_part(kind, author, body, **fields):
        return {"part_type": kind, "author": author, "body": body, "created_at": 1700000001, **fields}

    parts = [
        make_part("comment", {"type": "admin", "from_ai_agent": True}, "<p>Try the FAQ</p>"),
        make_part("comment", {"type": "user"}, "<p>No</p>"),
        make_part("assignment", {"type": "bot"}, "To Billing", assigned_to={"type": "team", "id": "5"}),
        make_part("comment", {"type": "user"}, "<p>Hello?</p>", assigned_to=None),
        make_part("note", {"type": "admin"}, "<p>billing case</p>"),
        make_part("comment", {"type": "admin"}, "<p>Anna here</p>"),
        make_part("close", {"type": "admin"}, None),
    ]
    export = {
        "id": 1,
        "source": {"body": "<p>Tom &amp; I<br>paid twice</p>", "author": {"type": "lead"}},
        "conversation_parts": {"conversation_parts": parts},
        "team_assignee_id": 5.0,
        "conversation_rating": {"rating": 2},
        "ai_agent": None,
    }
    [conversation] = run_import(tmp_path, "intercom", write_file(tmp_path / "in" / "1.json", export).parent)
    assert get_transcript(conversation) == [
        ("user", "Tom & I\npaid twice"),
        ("bot", "Try the FAQ"),
        ("user", "No"),
        ("user", "Hello?"),
        ("human", "Anna here"),
    ]
    assert (conversation.route, conversation.satisfaction, conversation.scale) == ("5", 2, (1, 5))
    assert get_handoff_labels(conversation) == [False, True, None]


def test_intercom_self_assignment_body_is_kept(tmp_path):
    user, anna = {"author": {"type": "user"}, "body": "Hi"}, {"type": "admin", "id": 7}
    parts = [{"part_type": "assignment", "author": anna, "assigned_to": anna, "body": "Anna here"}, user]
    export = {"id": 1, "source": user, "conversation_parts": {"conversation_parts": parts}}
    [conversation] = run_import(tmp_path, "intercom", write_file(tmp_path / "a.json", export))
    assert get_transcript(conversation) == [("user", "Hi"), ("human", "Anna here"), ("user", "Hi")]


def test_handoff_label_precedes_the_transfer_notice(tmp_path):
    rows = "user,Twice\n1,bot,Transferring you to Billing\n1,user,ok\n1,agent,Anna here"
    [conversation] = run_import(tmp_path, "table", write_file(tmp_path / "a.csv", f"id,role,text\n1,{rows}"))
    assert get_handoff_labels(conversation) == [True, None]


def test_bot_to_bot_transfer_is_not_a_handoff(tmp_path):
    messages = [
        make_message("user", "refund"),
        make_message("assistant", "I'll transfer you to our billing agent"),
    ]
    messages += [
        *make_transfer_call("billing"),
        make_message("user", "Order 5"),
        make_message("assistant", "I cannot find it"),
    ]
    messages += [make_message("user", "A person!"), *make_transfer_call("human")]
    [conversation] = run_import(tmp_path, "openai", write_file(tmp_path / "a.json", messages))
    assert get_handoff_labels(conversation) == [False, False, True]


def test_json_error_in_a_later_document_has_its_line_number(tmp_path):
    export = format_json_lines({"sender_id": "a", "events": []}) + '\n{"sender_id": "b",\n "events": [}'
    with pytest.raises(DataError, match="line 4: not valid JSON"):
        run_import(tmp_path, "rasa", write_file(tmp_path / "a.json", export))


def test_intercom_assignment_followed_by_bot_answer_is_not_a_handoff(tmp_path):
    user, bot = ({"author": {"type": kind}, "body": "text"} for kind in ("user", "bot"))
    parts = [{"part_type": "assignment", "assigned_to": {"type": "team"}}, bot, user, bot]
    export = {"id": 1, "source": user, "conversation_parts": {"conversation_parts": parts}}
    assert get_handoff_labels(
        run_import(tmp_path, "intercom", write_file(tmp_path / "a.json", export))[0]
    ) == [False, False]


def test_zendesk_ticket_and_chat_transcript(tmp_path):
    comments = [
        {"author_id": 1, "html_body": "<div>Paid&nbsp;twice</div>", "public": True},
        {"author_id": -1, "body": "Received"},
        {"author_id": 2, "body": "for billing", "public": False},
        {"author_id": 2, "body": "Anna here"},
    ]
    chat = (
        "(10:00:00) *** Jo joined the chat ***\n(10:00:01) Answer Bot: Hi\n(10:00:02) Jo: Late: again\n"
        "(10:00:03) *** Anna joined the chat ***\n(10:00:04) Anna: Sorry"
    )
    tickets = format_json_lines(
        {"id": 1, "requester_id": 1, "group_id": 9, "comments": comments},
        {
            "id": 2,
            "requester": {"id": 3, "name": "Jo"},
            "group": {"id": 8, "name": "Shipping"},
            "satisfaction_rating": {"score": "offered"},
            "comments": [{"author_id": -1, "body": chat, "via": {"channel": "chat_transcript"}}],
        },
    )
    ratings = write_file(tmp_path / "r.json", {"satisfaction_ratings": [{"ticket_id": 1, "score": "bad"}]})
    mail, live = run_import(tmp_path, "zendesk", write_file(tmp_path / "t.json", tickets), ratings)
    assert get_transcript(mail) == [
        ("user", "Paid twice"),
        ("automation", "Received"),
        ("human", "Anna here"),
    ]
    assert (mail.route, mail.satisfaction, mail.scale, get_handoff_labels(mail)) == ("9", 0, (0, 1), [None])
    assert get_transcript(live) == [("bot", "Hi"), ("user", "Late: again"), ("human", "Sorry")]
    assert (live.route, live.satisfaction, get_handoff_labels(live)) == ("Shipping", None, [True])


def make_message(role, content):
    return {"role": role, "content": content}


def make_transfer_call(target):
    call = {"id": "1", "type": "function", "function": {"name": f"transfer_to_{target}", "arguments": "{}"}}
    return [{"role": "assistant", "content": None, "tool_calls": [call]}, make_message("tool", target)]


def test_openai_transfers_become_labels(tmp_path):
    messages = [
        make_message("system", "Triage"),
        make_message("user", "hi"),
        make_message("assistant", "Hello"),
        make_message("user", "refund"),
    ]
    messages += [
        *make_transfer_call("billing"),
        make_message("assistant", "Which order?"),
        make_message("user", "A person!"),
    ]
    [conversation] = run_import(
        tmp_path, "openai", write_file(tmp_path / "a.json", messages + make_transfer_call("human"))
    )
    assert [message.route for message in conversation.messages] == [None, None, "billing", None, "billing"]
    assert (conversation.route, get_handoff_labels(conversation)) == ("billing", [False, False, True])


def test_openai_requests_are_merged_by_history(tmp_path):
    def make_request(*texts):
        *sent, reply = [make_message(["user", "assistant"][n % 2], text) for n, text in enumerate(texts)]
        return {"request": {"model": "m", "messages": sent}, "response": {"choices": [{"message": reply}]}}

    log = [
        make_request("hi", "Yes?"),
        make_request("hi", "Yes?"),
        make_request("hi", "Yes?", "a", "A"),
        make_request("hi", "Yes?", "b", "B"),
    ]
    conversations = run_import(
        tmp_path, "openai", write_file(tmp_path / "a.jsonl", format_json_lines(*log, log[-1]))
    )
    assert [[m.content for m in c.messages] for c in conversations] == [
        ["hi", "Yes?", "a", "A"],
        ["hi", "Yes?", "b", "B"],
    ]


def test_table_transfers_become_handoff_labels(tmp_path):
    table = write_file(tmp_path / "a.csv", "id,role,text\n1,user,a\n1,bot,b\n1,user,c\n1,agent,d\n1,user,e")
    assert get_handoff_labels(run_import(tmp_path, "table", table)[0]) == [False, True, None]


@pytest.mark.parametrize("source", ["rasa", "intercom", "zendesk", "openai", "chatwoot", "sgd"])
@pytest.mark.parametrize("export", ['\n{"id": 1}', '\n{"id": ', "\n[5]", "\nnull"])
def test_invalid_export_reports_location_and_preserves_output(tmp_path, source, export):
    out = write_file(tmp_path / "out.jsonl", "previous output")
    with pytest.raises(DataError, match=r"a\.json, line 2"):
        run_cli("import", source, write_file(tmp_path / "a.json", export), "--out", out)
    assert out.read_text() == "previous output"
    assert len(list(tmp_path.iterdir())) == 2


def test_input_file_is_not_overwritten(tmp_path):
    path = write_file(tmp_path / "a.jsonl", [make_message("user", "hi")])
    for source in (path, tmp_path):
        with pytest.raises(InputError, match="overwrite"):
            run_cli("import", "openai", source, "--out", path)


def test_output_is_written_to_stdout_or_gzip(tmp_path):
    path = write_file(
        tmp_path / "a.json",
        [[make_message("user", "a" * MAX_MESSAGE_CHARS + "z")], [make_message("assistant", "hi")]],
    )
    result = run_cli("import", "openai", path)
    assert "Wrote 1 " in result.stderr and "Skipped 1: conversation without" in result.stderr
    run_cli("import", "openai", path, "--out", tmp_path / "b.jsonl.gz")
    [conversation] = read_all([tmp_path / "b.jsonl.gz"])
    assert conversation.messages[0].content.endswith("az")
    assert [conversation] == read_all([write_file(tmp_path / "c.jsonl", result.stdout)])


def test_overwriting_output_preserves_file_mode(tmp_path):
    table, out = (
        write_file(tmp_path / "a.csv", "text\nhi"),
        write_file(tmp_path / "out" / "imported.jsonl", "old"),
    )
    out.chmod(0o600)
    assert len(run_import(tmp_path, "table", table)) == 1
    assert out.stat().st_mode & 0o777 == 0o600


def test_rasa_intent_mapping_ignores_case(tmp_path):
    event = {"event": "user", "sender_id": "a", "text": "hi", "parse_data": {"intent": {"name": "Refund"}}}
    config = write_file(tmp_path / "turnout.yaml", "data: {team_routes: {refund: billing}}")
    [conversation] = run_import(tmp_path, "rasa", write_file(tmp_path / "a.json", event), "--config", config)
    assert conversation.messages[0].route == "billing"


@pytest.mark.parametrize(
    ("part_type", "is_kept"),
    [
        *((name, True) for name in ("assignment", "assign_and_unsnooze", "snoozed", "close", "future_type")),
        *((name, False) for name in ("note", "note_and_reopen", "conversation_rating_remark_added")),
    ],
)
def test_intercom_part_with_a_body_is_kept_unless_private(tmp_path, part_type, is_kept):
    source = {
        "author": {"type": "user"},
        "subject": "<p>Order 7</p>",
        "body": "Late<blockquote>Old</blockquote>",
    }
    parts = [{"part_type": part_type, "author": {"type": "admin"}, "body": "<p>Sorry</p>"}]
    export = {"id": 1, "conversation_message": source, "conversation_parts": parts}
    export |= {"assignee": {"type": "team", "id": 5}, "conversation_rating": {"rating": 0}}
    [conversation] = run_import(tmp_path, "intercom", write_file(tmp_path / "a.json", export))
    assert get_transcript(conversation) == [("user", "Order 7\nLate"), ("human", "Sorry")][: 1 + is_kept]
    assert (conversation.route, conversation.satisfaction) == ("5", None)
