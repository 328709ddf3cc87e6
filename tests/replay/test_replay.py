import csv
import json
import os
import subprocess
import sys
import zipfile

import polars as pl
import psutil
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from turnout.conversation import Conversation, Message
from turnout.data.reading import ReadOptions, read_all
from turnout.errors import DataError
from turnout.prediction import REPORTED_SIGNALS
from turnout.replay import output_formats, parallel
from turnout.replay.decision_records import format_json_lines, replay_conversations

PERSON_REQUEST = "I want to talk to a human"
TEXTS = [
    "I was charged twice",
    "where is my parcel",
    "yes",
    "",
    "🙂 你好",
    "it crashes " * 200,
    PERSON_REQUEST,
]
FORMULAS = ["=1+1", "+1", "-1", "@SUM(A1)", "  =1", "\t=1", "{=1}", "a;=1", "a\n=1", "<r><t>x</t></r>"]


def build_command(*arguments):
    return [sys.executable, "-m", "turnout", "replay", *map(str, arguments)]


def replay_to_text(router, path, workers=1):
    return "".join(
        parallel.replay_file(router, parallel.ReplayJob(path, ReadOptions(), format_json_lines), workers)
    )


@pytest.fixture
def large_file(helpdesk_file, tmp_path):
    text = helpdesk_file.read_text("utf-8")
    path = tmp_path / "large.jsonl"
    path.write_text(text * (1 + 4 * parallel.TARGET_CHUNK_CHARS // len(text)), "utf-8")
    return path


messages = st.builds(
    Message, st.sampled_from(["user", "user", "assistant", "system"]), st.sampled_from(TEXTS)
)


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.lists(st.lists(messages, max_size=6), max_size=4))
def test_replay_matches_live_dialog(router, transcripts):
    conversations = [Conversation(str(index), messages) for index, messages in enumerate(transcripts)]
    records = replay_conversations(router, conversations)
    for conversation in conversations:
        dialog = router.start()
        for index, message in enumerate(conversation.messages):
            if message.role != "user":
                dialog.read(message)
                continue
            live, record = dialog.user(message.content).to_dict(), next(records).to_dict()
            assert (record.pop("conversation"), record.pop("index")) == (conversation.id, index)
            assert record == {name: pytest.approx(value, abs=1e-3) for name, value in live.items()}
    assert next(records, None) is None


def test_wait_follows_handoff(router):
    conversation = Conversation("c", [Message("user", text) for text in (PERSON_REQUEST, "hello?")])
    assert [record.decision.action for record in replay_conversations(router, [conversation])] == [
        "handoff",
        "wait",
    ]


def test_labels_do_not_affect_decisions(router, helpdesk_file):
    labelled = read_all([helpdesk_file])
    unlabelled = [Conversation(c.id, [Message(m.role, m.content) for m in c.messages]) for c in labelled]
    assert format_json_lines(replay_conversations(router, labelled)) == format_json_lines(
        replay_conversations(router, unlabelled)
    )


def test_workers_preserve_order_and_report_invalid_line(router, helpdesk_file, tmp_path, monkeypatch):
    monkeypatch.setattr(parallel, "TARGET_CHUNK_CHARS", 2000)
    assert replay_to_text(router, helpdesk_file, workers=3) == replay_to_text(router, helpdesk_file)
    lines = helpdesk_file.read_text("utf-8").splitlines()
    (tmp_path / "bad.jsonl").write_text("\n".join([*lines, "{oops"]), "utf-8")
    with pytest.raises(DataError, match=f"bad.jsonl, line {len(lines) + 1}"):
        replay_to_text(router, tmp_path / "bad.jsonl", workers=2)


def test_read_ahead_is_bounded(router, helpdesk_file, monkeypatch):
    lines_read, iter_numbered_lines = [], parallel.iter_numbered_lines
    monkeypatch.setattr(parallel, "TARGET_CHUNK_CHARS", 1)
    monkeypatch.setattr(
        parallel,
        "iter_numbered_lines",
        lambda *a: (lines_read.append(x) or x for x in iter_numbered_lines(*a)),
    )
    results = parallel.replay_file(
        router, parallel.ReplayJob(helpdesk_file, ReadOptions(), format_json_lines), 2
    )
    next(results)
    results.close()
    assert len(lines_read) == 2 * parallel.CHUNKS_PER_WORKER + 1


def test_parquet_and_json_lines_give_same_decisions(router, helpdesk_file, tmp_path, monkeypatch):
    rows = [(c.id, m.role, m.content) for c in read_all([helpdesk_file]) for m in c.messages]
    pl.DataFrame(rows, ["conversation_id", "role", "content"], orient="row").write_parquet(
        tmp_path / "t.parquet"
    )
    monkeypatch.setattr(parallel, "TARGET_CHUNK_CHARS", 2000)
    table, lines = (
        pl.read_ndjson(replay_to_text(router, path, 2).encode())
        for path in (tmp_path / "t.parquet", helpdesk_file)
    )
    assert table["conversation", "index", "route", "action"].equals(
        lines["conversation", "index", "route", "action"]
    )
    assert (table["confidence"] - lines["confidence"]).abs().max() < 1e-4


def test_closed_pipe_exits_silently_without_importing_extras(model_directory, large_file):
    environment = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    with (large_file.parent / "stderr").open("w+") as stderr:
        with subprocess.Popen(
            build_command(model_directory, large_file), stdout=subprocess.PIPE, stderr=stderr, env=environment
        ) as process:
            assert json.loads(process.stdout.readline())["index"] == 0
        stderr.seek(0)
        lines = stderr.read().splitlines()
    assert [line for line in lines if not line.startswith("import time:")] == []
    assert not {"torch", "polars", "scipy", "matplotlib"} & {line.split("|")[-1].strip() for line in lines}


def test_workers_exit_when_parent_is_killed(model_directory, large_file):
    with subprocess.Popen(
        build_command(model_directory, large_file, "--workers", 2), stdout=subprocess.PIPE
    ) as process:
        process.stdout.readline()
        assert len(psutil.Process(process.pid).children()) >= 2
        process.kill()
        process.communicate(timeout=60)  # the pipe stays open for as long as any worker lives


def write_decisions(router, path, texts, masked=False):
    render, write = output_formats.get_output_format(path, masked)
    conversations = [Conversation(name, [Message("user", text)]) for name, text in texts.items()]
    write(
        [render(replay_conversations(router, conversations)), render(replay_conversations(router, []))], path
    )
    return path


@pytest.mark.parametrize(("suffix", "delimiter"), [(".csv", ","), (".tsv", "\t")])
def test_delimited_output_escapes_formulas_for_any_delimiter(router, tmp_path, suffix, delimiter):
    path = write_decisions(
        router, tmp_path / f"out{suffix}", {text: text for text in FORMULAS} | {"007": "é, a-b \ud83d"}
    )

    def read_cells(separator):
        with path.open(encoding="utf-8-sig", newline="") as file:
            return list(csv.reader(file, delimiter=separator))

    assert read_cells(delimiter)[-1][:3] == ["007", "0", "é, a-b ?"]
    for separator in (delimiter, ";"):
        assert not [
            cell for row in read_cells(separator) for cell in row if cell.strip().startswith(tuple("=+-@"))
        ]


def test_workbook_stores_strings_and_overflows_to_second_sheet(router, tmp_path, monkeypatch):
    monkeypatch.setattr(output_formats, "MAX_SHEET_ROWS", 7)
    path = write_decisions(router, tmp_path / "out.xlsx", {f"00{n}": text for n, text in enumerate(FORMULAS)})
    table = pl.concat(pl.read_excel(path, sheet_id=0, columns=["conversation", "content"]).values())
    assert [text.strip() for text in table["content"]] == [text.strip() for text in FORMULAS]
    assert table["conversation"][7] == "007"
    with zipfile.ZipFile(path) as workbook:
        assert not any(b"<f" in workbook.read(f"xl/worksheets/sheet{number}.xml") for number in (1, 2))


def test_parquet_output_is_unescaped_and_masked(router, tmp_path):
    texts = {"a": "=1+1", "b": "Mail kim@example.org"}
    table = pl.read_parquet(write_decisions(router, tmp_path / "out.parquet", texts, masked=True))
    assert table["content"].to_list() == ["=1+1", "Mail [email]"]
    assert json.loads(table["scores"][0])[table["route"][0]] == table["confidence"][0]


@pytest.mark.parametrize(
    ("suffix", "read_table"),
    [
        (".jsonl", lambda path: pl.read_ndjson(path).unnest("signals")),
        (".csv", pl.read_csv),
        (".tsv", lambda path: pl.read_csv(path, separator="\t")),
        (".xlsx", lambda path: pl.read_excel(path, columns=list(REPORTED_SIGNALS))),
        (".parquet", pl.read_parquet),
    ],
)
def test_every_format_has_signals(router, tmp_path, suffix, read_table):
    table = read_table(write_decisions(router, tmp_path / f"out{suffix}", {"a": PERSON_REQUEST}))
    expected = router.start().user(PERSON_REQUEST).signals
    assert table.select(REPORTED_SIGNALS).row(0, named=True) == pytest.approx(expected, abs=1e-3)


def test_background_task_is_not_a_handoff(router):
    task = f"Write a title for the chat below.\n\nUSER: {PERSON_REQUEST}\nASSISTANT: One moment."
    messages = [Message("user", text) for text in (TEXTS[0], task, PERSON_REQUEST)]
    records = list(replay_conversations(router, [Conversation("c1", messages)]))
    assert [record.decision.action for record in records] == ["route", "route", "handoff"]
    assert records[1].decision.reasons == {"background_task": 1}
