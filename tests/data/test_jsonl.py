import gzip
import io
import json
from datetime import UTC
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.data.helpers import format_json_lines, get_transcript, write_and_read, write_file
from turnout.conversation import MAX_MESSAGE_CHARS, Conversation, Message
from turnout.data.reading import ReadOptions, parse_line, read_all, read_conversations
from turnout.data.writing import write_conversations
from turnout.errors import DataError

VALID_LINE = '{"id": "007", "messages": [{"role": "user", "content": "Café für 5 €"}]}\n'


def make_line(**fields):
    return format_json_lines({"messages": [{"role": "user", "content": "hi", **fields}]})


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", VALID_LINE.encode("utf-8-sig")),
        ("a.jsonl", VALID_LINE.encode("utf-16")),
        ("a.jsonl", VALID_LINE.encode("cp1252")),
        ("a.jsonl", "\r\n  \r\n" + VALID_LINE.strip()),
        ("a.jsonl.gz", gzip.compress(VALID_LINE.encode())),
        ("a.json", VALID_LINE),
        ("a.json", json.dumps([json.loads(VALID_LINE)], indent=2)),
    ],
)
def test_encodings_and_layouts_give_the_same_conversation(tmp_path, name, content):
    assert write_and_read(tmp_path / name, content) == [
        Conversation("007", [Message("user", "Café für 5 €")])
    ]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"messages": [', "not valid JSON"),
        ("[" * 100_000, "not valid JSON"),
        ("[1]", "list of 'messages'"),
        ('{"messages": ["hi"]}', "Expected a message"),
        ('{"messages": [{"role": "user", "text": "hi"}]}', "no 'content'"),
        ('{"messages": [], "scale": [5, 1]}', "'scale' must"),
        (make_line(role="robot"), "Unknown role 'robot'"),
        (make_line(role="assistant", author="Anna"), "Unknown author"),
        (make_line(content=5), "'content' must"),
        (make_line(content="x" * (MAX_MESSAGE_CHARS + 1)), "limit is 100,000"),
        (make_line(route=["a"]), "must be text"),
        (make_line(handoff="maybe"), "true, false"),
        (make_line(timestamp="soon"), "Expected a timestamp"),
        *(
            (make_line(satisfaction=bad), "must be a number")
            for bad in ["good", True, [4], 1e999, float("nan"), "NaN"]
        ),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_invalid_line_error_has_its_line_number(tmp_path, line, message):
    with pytest.raises(DataError, match=rf"a\.jsonl, line 3: .*{message}"):
        write_and_read(
            tmp_path / "a.jsonl",
            VALID_LINE.encode() + b"\n" + (line.encode() if isinstance(line, str) else line),
        )


def test_encoding_is_detected_after_a_long_ascii_prefix(tmp_path):
    text = make_line() * 6000 + VALID_LINE * 500
    expected = write_and_read(tmp_path / "b.jsonl", text)
    assert write_and_read(tmp_path / "a.jsonl", text.encode("cp1252")) == expected
    with pytest.raises(DataError, match=r"line 6001: this is not utf-8.*--encoding"):
        write_and_read(tmp_path / "a.jsonl", text.encode("cp1252"), encoding="utf-8")


def test_empty_missing_and_corrupt_files_are_rejected(tmp_path):
    with pytest.raises(DataError, match="is empty"):
        write_and_read(tmp_path / "a.jsonl", "\n")
    with pytest.raises(DataError, match="truncated"):
        write_and_read(tmp_path / "a.jsonl.gz", gzip.compress(VALID_LINE.encode())[:-9])
    with pytest.raises(DataError, match="Check the path"):
        read_all([tmp_path / "none.jsonl"])


def test_lines_are_parsed_lazily(tmp_path):
    assert next(read_conversations(write_file(tmp_path / "a.jsonl", VALID_LINE + "broken"))).id == "007"


def test_openai_messages_keep_their_indexes(tmp_path):
    messages = [
        {"role": "developer", "content": "Be brief"},
        {"role": "user", "content": [{"type": "text", "text": "Look"}, {"type": "image_url"}]},
        {"role": "assistant", "tool_calls": []},
        {"role": "user", "content": None},
    ]
    [conversation] = write_and_read(tmp_path / "a.jsonl", {"messages": messages})
    assert get_transcript(conversation) == [
        ("system", "Be brief"),
        ("user", "Look"),
        ("bot", ""),
        ("user", ""),
    ]


def test_labels_are_normalized_as_in_tables(tmp_path):
    options = {"team_routes": {"tier 2": "technical"}}
    routes = [404, " late  parcel ", "Tier 2", ""]
    lines = write_and_read(
        tmp_path / "a.jsonl", "".join(make_line(route=route) for route in routes), **options
    )
    assert [c.messages[0].route for c in lines] == ["404", "late parcel", "technical", None]
    assert lines == write_and_read(
        tmp_path / "a.csv", "text,route\n" + "".join(f"hi,{r}\n" for r in routes), **options
    )


labels = st.none() | st.sampled_from(["billing", "404", "späte Post"])
ratings = st.none() | st.floats(0, 10)
messages = st.builds(
    Message,
    st.just("assistant"),
    st.text(st.characters()),
    labels,
    labels,
    ratings,
    st.none() | st.booleans(),
    st.sampled_from(["bot", "human", "automation"]),
    labels,
    st.none() | st.datetimes(timezones=st.just(UTC)),
)


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(messages, max_size=3), labels, ratings, st.sampled_from([None, (0.0, 10.0)]))
def test_write_and_read_round_trip(messages, route, rating, scale):
    conversation, file = Conversation("c", messages, route, rating, scale), io.StringIO()
    assert write_conversations([conversation], file) == 1
    assert parse_line(Path("a"), 1, file.getvalue()) == conversation


values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("0123456789:/-.eTZ+ a", max_size=22),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("text"), inner),
    max_leaves=3,
)
keys = st.sampled_from(["content", "route", "satisfaction", "handoff", "timestamp", "author", "scale", "id"])


@settings(derandomize=True, max_examples=200, deadline=None)
@given(keys, values)
def test_any_value_is_parsed_or_rejected_with_its_line_number(key, value):
    line = json.dumps({key: value, "messages": [{"role": "assistant", "content": "", key: value}]})
    try:
        assert len(parse_line(Path("a"), 4, line, ReadOptions()).messages) == 1
    except DataError as error:
        assert str(error).startswith("a, line 4: ")
