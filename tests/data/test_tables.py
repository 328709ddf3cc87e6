import gzip
from datetime import UTC, datetime

import polars
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.data.helpers import format_delimited, get_transcript, write_and_read, write_workbook
from turnout.conversation import Conversation, Message
from turnout.data.reading import ReadOptions, read_all
from turnout.data.transfer_detection import get_label_leakage_index
from turnout.errors import DataError


def make_timestamp(day, minute):
    return datetime(2025, 3, day, 9, minute)


HEADER = ["Ticket ID", "Speaker", "Text", "Team", "CSAT", "Created at"]
ROWS = [
    ["007", "Customer", 'Café; "5 €",\nzurück', "Billing", 3.5, make_timestamp(3, 0)],
    ["7", "customer", "NULL", "404", None, make_timestamp(14, 1)],
    ["007", "BOT", "One moment", "Billing", 3.5, make_timestamp(3, 2)],
    ["7", "bot", "Sorry?", "404", None, make_timestamp(14, 3)],
    ["007", "Agent", "Anna here", "Billing", 3.5, make_timestamp(3, 4)],
]


def make_message(row, role, author="bot"):
    return Message(role, ROWS[row][2], author=author, timestamp=ROWS[row][5].replace(tzinfo=UTC))


EXPECTED = [
    Conversation(
        "007",
        [make_message(0, "user"), make_message(2, "assistant"), make_message(4, "assistant", "human")],
        "Billing",
        3.5,
    ),
    Conversation("7", [make_message(1, "user"), make_message(3, "assistant")], "404"),
]


def format_rows(date_format):
    return [[*row[:4], str(row[4] or "n/a").replace(".", ","), row[5].strftime(date_format)] for row in ROWS]


CLEAN = format_delimited([HEADER, *ROWS])
VARIANTS = {
    "clean.csv": CLEAN,
    "packed.CSV.gz": gzip.compress(CLEAN.encode()),
    "marked.csv": CLEAN.encode("utf-8-sig"),
    "unicode.txt": format_delimited([HEADER, *ROWS], "\t").encode("utf-16"),
    "german.csv": ("sep=;\n" + format_delimited([HEADER, *format_rows("%d.%m.%Y %H:%M")], ";")).encode(
        "cp1252"
    ),
    "american.tsv": format_delimited([HEADER, *format_rows("%m/%d/%y %I:%M %p")], "\t"),
    "titled.csv": format_delimited(
        [["Export, March"], ["Text"], [], HEADER, ROWS[0], [""] * 6, HEADER, *ROWS[1:]]
    ),
    "spaced.csv": format_delimited([[f" {cell or ''}\u00a0" for cell in row] for row in [HEADER, *ROWS]]),
    "shuffled.csv": format_delimited([HEADER, *ROWS[::-1]]),
    "padded.csv": CLEAN.replace("Sorry?", "Sorry?\0").replace("Agent", "Ａｇｅｎｔ").replace("3.5", "３．５"),
    "old-mac.csv": CLEAN.replace("\r\n", "\r"),
}


@pytest.mark.parametrize("name", VARIANTS)
def test_all_file_variants_give_the_same_conversations(tmp_path, name):
    assert write_and_read(tmp_path / name, VARIANTS[name]) == EXPECTED


def test_workbook_cover_sheet_and_title_are_skipped(tmp_path):
    sheets = {"Empty": [], "Cover": [["March"]], "Log": [[], ["Export"], HEADER, *ROWS]}
    assert read_all([write_workbook(tmp_path / "a.xlsx", sheets)]) == EXPECTED


def test_multiple_message_sheets_require_sheet_option(tmp_path):
    path = write_workbook(
        tmp_path / "a.xlsx", {"March": [HEADER, *ROWS], "April": [[], HEADER, ["1", "robot", "x"]]}
    )
    with pytest.raises(DataError, match=r"'March', 'April'.*--sheet"):
        read_all([path])
    assert read_all([path], ReadOptions(sheet="March")) == EXPECTED
    with pytest.raises(DataError, match="sheet 'April', row 3"):
        read_all([path], ReadOptions(sheet="April"))


def test_parquet_is_read(tmp_path):
    polars.DataFrame(ROWS, HEADER, orient="row").write_parquet(tmp_path / "a.parquet")
    assert read_all([tmp_path / "a.parquet"]) == EXPECTED


def test_text_and_route_columns_give_single_message_conversations(tmp_path):
    assert write_and_read(tmp_path / "a.csv", 'Text,Team\n"Hi" he said,billing\n"a, b" ,404\n') == [
        Conversation("1", [Message("user", '"Hi" he said', "billing")]),
        Conversation("2", [Message("user", "a, b", "404")]),
    ]


def get_labels(conversation, name):
    return getattr(conversation, name), [getattr(message, name) for message in conversation.messages]


@pytest.mark.parametrize(
    ("header", "cells", "name", "expected"),
    [
        ("route", "a a a", "route", ("a", [None, None, None])),
        ("route", "a - a", "route", (None, ["a", None, "a"])),
        ("team", "a - b", "route", (None, ["a", None, "b"])),
        ("team", "- a -", "route", ("a", [None, None, None])),
        ("team", "a a b", "route", ("b", ["a", None, "b"])),
        ("team", "a b -", "route", ("b", ["a", None, None])),
        ("route,team", "a,b a,b a,b", "route", ("b", ["a", "a", "a"])),
        ("satisfaction", "4 4 4", "satisfaction", (4, [None, None, None])),
        ("satisfaction", "4 - 4", "satisfaction", (None, [4, None, 4])),
        ("nps", "- - 0", "satisfaction", (0, [None, None, None])),
        ("rating", "Bad bad BAD", "satisfaction", (0, [None, None, None])),
        ("satisfaction,csat", "2,5 -,5 3,5", "satisfaction", (5, [2, None, 3])),
    ],
)
def test_label_is_assigned_to_conversation_or_message(tmp_path, header, cells, name, expected):
    rows = [f"1,{role},hi,{cell}" for role, cell in zip(["user", "bot", "user"], cells.split(), strict=True)]
    [conversation] = write_and_read(tmp_path / "a.csv", "\n".join([f"id,role,text,{header}", *rows]))
    assert get_labels(conversation, name) == expected


def test_conversation_with_two_ratings_does_not_affect_others(tmp_path):
    rows = "1,user,a,2\n1,bot,b,4\n2,user,a,\n2,bot,b,5\n3,user,a,1\n3,bot,b,"
    conversations = write_and_read(tmp_path / "a.csv", f"id,role,text,csat\n{rows}")
    assert [c.satisfaction for c in conversations] == [None, 5, 1]
    assert conversations[0].ratings() == [2, 4]


def test_labels_only_on_the_closing_reply_are_conversation_level(tmp_path):
    table = "conversation_id,role,content,route,satisfaction\n1,user,a,,\n1,assistant,b,billing,4"
    [conversation] = write_and_read(tmp_path / "a.csv", table)
    assert get_labels(conversation, "route") == ("billing", [None, None])
    assert get_labels(conversation, "satisfaction") == (4, [None, None])


def test_user_row_teams_stay_per_message_if_topics_switch(tmp_path):
    rows = [f"{n},user,hi,a\n{n},bot,yes,\n{n},user,so,{team}" for n, team in enumerate("aab")]
    conversations = write_and_read(tmp_path / "a.csv", "\n".join(["id,role,text,team", *rows]))
    assert get_labels(conversations[0], "route") == (None, ["a", None, "a"])


def test_header_declares_the_scale(tmp_path):
    assert write_and_read(tmp_path / "a.csv", "text,CSAT (0-10)\na,3\nb,5")[0].scale == (0, 10)
    with pytest.raises(DataError, match=r"line 3: .*6 is outside the scale 1-5"):
        write_and_read(tmp_path / "a.csv", "text,Rating (1 to 5)\na,3\nb,6")


def test_author_team_determines_the_leakage_index(tmp_path):
    rows = "1,user,hi,Triage\n1,agent,Bo here,Triage\n1,user,refund,Finance"
    rows += "\n1,agent,Anna,Finance\n1,user,ok,Finance"
    [conversation] = write_and_read(
        tmp_path / "a.csv", f"id,role,text,team\n{rows}", team_routes={"finance": "billing"}
    )
    assert (conversation.route, get_label_leakage_index(conversation)) == ("billing", 3)


def test_skipped_title_row_logs_a_warning(tmp_path, caplog):
    assert (
        len(write_and_read(tmp_path / "a.csv", "March\nrefund,billing\ntext,route\nwhere is it,shipping"))
        == 1
    )
    assert "Skipped 1: row above the header" in caplog.text and "line 2" in caplog.text


def test_private_notes_are_skipped_and_counted(tmp_path, caplog):
    table = "id,role,text,public\n1,user,hi,yes\n1,agent,for billing,no\n1,note,assigned,\n1,agent,hello,yes"
    [conversation] = write_and_read(tmp_path / "a.csv", table)
    assert get_transcript(conversation) == [("user", "hi"), ("human", "hello")]
    assert "line 3" in caplog.text and "Skipped 2: private note" in caplog.text


@pytest.mark.parametrize(
    ("table", "options"),
    [
        (
            "Nr,Wer,Was\n1,Gast,a\n1,Robo,b",
            {"columns": {"conversation_id": "nr", "role": "wer", "content": "was"}},
        ),
        ("id,role,text\n1,human,a\n1,ai,b", {}),
        ("id,role,text\n1,user,a\n,bot,b", {}),
        ("id,role,text,turn\n1,bot,b,10\n1,user,a,9", {}),
        ("id,role,text,date,time\n1,bot,b,2025-03-01,10:00\n1,user,a,2025-03-01,9:00", {}),
        ("id,role,text,time\n1,bot,b,01/02/2025 10:00\n1,user,a,01/02/2025 9:00", {}),
        ("id,role,text,time\n1,bot,b,02/01/2025\n1,user,a,01/02/2025", {"date_order": "mdy"}),
    ],
)
def test_alternative_layouts_give_the_same_conversation(tmp_path, table, options):
    [conversation] = write_and_read(
        tmp_path / "a.csv", table, roles={"gast": "user", "ROBO": "bot"}, **options
    )
    assert get_transcript(conversation) == [("user", "a"), ("bot", "b")]


def test_newest_first_rows_are_sorted_despite_a_blank_timestamp(tmp_path):
    rows = "1,user,d,2025-03-01 9:02\n1,bot,c,\n1,bot,b,2025-03-01 9:01\n1,user,a,2025-03-01 9:00"
    [conversation] = write_and_read(tmp_path / "a.csv", f"id,role,text,time\n{rows}")
    assert [message.content for message in conversation.messages] == ["a", "b", "c", "d"]


def test_newest_first_rows_with_equal_timestamps_are_reversed(tmp_path):
    rows = "1,user,c,2025-03-01 9:01\n1,bot,b,2025-03-01 9:00\n1,user,a,2025-03-01 9:00"
    [conversation] = write_and_read(tmp_path / "a.csv", f"id,role,text,time\n{rows}")
    assert [message.content for message in conversation.messages] == ["a", "b", "c"]


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (" \n", "is empty"),
        ("text,route\n", "line 1: there are no rows"),
        ("Was,Wohin\nhi,a\n", "line 1: .*'Was', 'Wohin'.*--column content="),
        ("Was,Wohin\nhi,a\nquestion,b\nho,c", "line 1: .*--column content="),
        ("text,csat,nps\nhi,1,2", "'csat', 'nps'.*--column survey="),
        ("1,user,a\nid,role,text\n1,bot,b", "line 1: this message is above the header"),
        ("text,route\nhi, there,a", "line 2: the row has 3 cells"),
        ('text,route\n"two\nlines",a\n"open,b\nhi,c\n', "line 4: a quote opens"),
        ("id,role,text\n1,user,a\n1,robot,b", "line 3: .*Unknown role 'robot'.*--role"),
        ("id,role,text\n1,user,a\n1,,b", "line 3: .*role is blank"),
        ("id,role,text\n1,user,a\nand more", "line 3: the row ends before column 'text'"),
        ("id,role,text\n1,user,a\n1,bot", "line 3: the row ends before column 'text'"),
        ("id,role,text\n1,USER,a\n1,SYSTEM,b", "--role system=bot"),
        ("id,role,text\n1,user,a\n1,bot,b\n,user,c", "line 4: column 'id' is blank"),
        ("id,role,text\n1,user,a\n2,bot,b", "--column conversation_id="),
        ("id;role;text\n1,2E+15;user;a", "line 2: a spreadsheet has rounded"),
        ("text,route\n,a", "empty throughout"),
        ("ticket,text\n1,a\n1,b", "--column role="),
        ("text,csat\na,great", "line 2: column 'csat': A rating must be a number"),
        ("text,csat\na,good\nb,1", "line 3: .*one scale"),
        ("text,nps\na,11", "outside the scale 0-10"),
        ("text,time\na,01/02/2025\nb,02/01/2025", "line 2: .*--date-order"),
        ("text,time\na,13/02/2025\nb,02/14/2025", "line 3: .*read as dmy"),
        ("text\n" + "x" * 200_000, "line 2: .*limit"),
    ],
    ids=lambda value: value[:30],
)
def test_invalid_table_error_names_the_cause(tmp_path, table, message):
    with pytest.raises(DataError, match=message):
        write_and_read(tmp_path / "a.csv", table)


@pytest.mark.parametrize("name", ["a.xlsx", "a.parquet"])
def test_corrupt_file_is_rejected(tmp_path, name):
    with pytest.raises(DataError, match="corrupt"):
        write_and_read(tmp_path / name, CLEAN)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.text('aé ,;"\n\t=\u2028', max_size=8), min_size=1, max_size=4), st.sampled_from(",;\t"))
def test_csv_round_trip_preserves_text(tmp_path_factory, texts, delimiter):
    texts = [*texts, "last"]
    table = format_delimited([["text", "route"], *([text, "a"] for text in texts)], delimiter)
    conversations = write_and_read(tmp_path_factory.getbasetemp() / "any.csv", table)
    assert [c.messages[0].content for c in conversations] == [text.strip() for text in texts]


def test_integral_float_ids_are_normalized(tmp_path):
    table = "id,turn,role,text,team_id\n7.0,2.0,user,2.0,55.0\n7.0,1.0,user,1.0,\n"
    [conversation] = write_and_read(tmp_path / "a.csv", table, team_routes={"55": "billing"})
    assert (conversation.id, conversation.route) == ("7", "billing")
    assert [message.content for message in conversation.messages] == ["1.0", "2.0"]
