import json
import sqlite3
from contextlib import closing

import pytest

from tests.data.helpers import (
    format_delimited,
    get_handoff_labels,
    get_import_summary,
    get_problems,
    get_transcript,
    run_import,
    write_file,
    write_workbook,
)
from turnout.cli.data_options import split_files_and_config
from turnout.errors import ConfigError, DataError

NLU = """
version: "3.1"
nlu:
- intent: billing
  examples: |
    - Pay [5 €][{"entity": "amount"}, {"entity": "fee"}] by [card]{"entity": "method"} [sic]

    - Why [so high](change:up)?
- intent: faq/hours
  examples:
  - text: |
      When do you open?
    metadata: {sentiment: neutral}
- synonym: card
  examples: |
    - visa
"""


def make_user_event(text, intent=None, **fields):
    return {"event": "user", "text": text, "parse_data": {"intent": {"name": intent}}, **fields}


def make_bot_event(text, **data):
    return {"event": "bot", "text": text, "data": data}


def import_events(tmp_path, *events):
    path = write_file(tmp_path / "a.json", {"sender_id": "s", "events": events})
    return run_import(tmp_path, "rasa", path)[0]


def test_nlu_directory_gives_examples_without_entity_markup(tmp_path):
    write_file(tmp_path / "data" / "stories.yml", "stories: []")
    directory = write_file(tmp_path / "data" / "nlu.yml", NLU).parent
    assert [
        (c.messages[0].content, c.messages[0].route) for c in run_import(tmp_path, "rasa", directory)
    ] == [
        ("Pay 5 € by card [sic]", "billing"),
        ("Why so high?", "billing"),
        ("When do you open?", "faq"),
    ]
    summary = get_import_summary("rasa", directory)
    assert "Skipped 1: synonym" in summary and "Skipped 1: YAML file without 'nlu'" in summary


def test_nlu_file_is_data_for_train_and_check(tmp_path):
    nlu, config = write_file(tmp_path / "nlu.yml", NLU), write_file(tmp_path / "turnout.yaml", "routes:")
    assert split_files_and_config([nlu, config], None) == ([nlu], config)
    assert get_problems(nlu)["rare_routes"] == ["'billing' (2)", "'faq' (1)"]


def test_invalid_nlu_entry_has_its_line_number(tmp_path):
    with pytest.raises(ConfigError, match=r"line 3 .*'intent: NAME'"):
        run_import(tmp_path, "rasa", write_file(tmp_path / "nlu.yml", "nlu:\n- intent: a\n- intnet: b"))


@pytest.mark.parametrize("name", ["a.csv", "a.xlsx", "a.json", "rasa.db"])
def test_events_table_is_read_in_every_container(tmp_path, name):
    header = ["id", "sender_id", "type_name", "timestamp", "data"]
    rows = [[10, "s", "bot", 1.7e9, json.dumps(make_bot_event("b"))]]
    rows += [[9, "s", "user", 1.7e9, json.dumps(make_user_event("a"))]]
    path = tmp_path / name
    if name == "a.csv":
        write_file(path, format_delimited([["Export"], [], [cell.upper() for cell in header], *rows], ";"))
    elif name == "a.xlsx":
        write_workbook(path, {"events": [header, *rows]})
    elif name == "a.json":
        write_file(path, [dict(zip(header, row, strict=True)) for row in rows])
    else:
        with closing(sqlite3.connect(path)) as connection, connection:
            connection.execute(f"CREATE TABLE events ({', '.join(header)})")
            connection.executemany("INSERT INTO events VALUES (?, ?, ?, ?, ?)", rows)
    assert get_transcript(run_import(tmp_path, "rasa", path)[0]) == [("user", "a"), ("bot", "b")]


def test_truncated_data_column_is_rejected(tmp_path):
    with pytest.raises(DataError, match="line 2: column 'data'"):
        run_import(tmp_path, "rasa", write_file(tmp_path / "a.csv", "sender_id,data\ns,{"))


@pytest.mark.parametrize(
    ("data", "text"),
    [
        ({"buttons": [{"title": "Late", "payload": '/inform{"topic": "late"}'}]}, '/inform{"topic":"late"}'),
        ({"quick_replies": [{"title": "Late", "payload": "/late"}]}, '/late{"source": "web"}'),
        ({"elements": [{"buttons": [{"title": "Late", "payload": "LATE_1"}]}]}, "LATE_1"),
        ({"buttons": [{"title": "Late", "payload": "/SetSlots(topic=late)"}]}, "/SetSlots(topic=late)"),
    ],
)
def test_button_payload_becomes_its_title(tmp_path, data, text):
    conversation = import_events(tmp_path, make_bot_event("Topic?", **data), make_user_event(text))
    assert get_transcript(conversation) == [("bot", "Topic?"), ("user", "Late")]


def test_reminders_and_unknown_payloads_are_not_user_text(tmp_path):
    conversation = import_events(
        tmp_path,
        make_user_event("/get_started"),
        make_user_event("/usr/bin is <b>missing</b>"),
        make_user_event("EXTERNAL: remind"),
        make_user_event("remind", metadata={"is_external": True}),
        make_bot_event("Still there?"),
    )
    assert get_transcript(conversation) == [("user", "/usr/bin is <b>missing</b>"), ("bot", "Still there?")]


@pytest.mark.parametrize(
    ("intent", "last_event", "expected"),
    [
        ("deny", {"event": "action", "name": "action_listen"}, [False, False]),
        ("other", make_bot_event("Fine"), [False, False]),
        ("affirm", {"event": "pause"}, [True, None]),
    ],
)
def test_handoff_action_counts_unless_declined(tmp_path, intent, last_event, expected):
    offer = {"event": "action", "name": "utter_handoff_question"}, make_bot_event("A colleague?")
    conversation = import_events(
        tmp_path, make_user_event("a"), *offer, make_user_event("b", intent), last_event
    )
    assert get_handoff_labels(conversation) == expected


def test_user_event_without_text_is_skipped(tmp_path):
    tracker = {"sender_id": "a", "events": [{"event": "user", "text": text} for text in ("Hi", None)]}
    [conversation] = run_import(tmp_path, "rasa", write_file(tmp_path / "a.json", tracker))
    assert get_transcript(conversation) == [("user", "Hi")]


def test_markdown_nlu_file_names_the_converter(tmp_path):
    with pytest.raises(DataError, match="rasa data convert nlu"):
        run_import(tmp_path, "rasa", write_file(tmp_path / "nlu.md", "## intent:greet\n- hey\n"))
