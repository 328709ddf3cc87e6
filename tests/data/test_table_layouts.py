"""Tables other than one row per message with a role and a conversation id."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.data.helpers import (
    format_delimited,
    format_json_lines,
    get_import_summary,
    get_problems,
    get_transcript,
    run_cli,
    write_and_read,
    write_file,
)
from turnout.errors import DataError


def read_transcripts(tmp_path, table, **options):
    return [get_transcript(c) for c in write_and_read(tmp_path / "a.csv", table, **options)]


@pytest.mark.parametrize(
    ("header", "author"),
    [
        ("Question,Answer", "bot"),
        ("prompt,completion", "bot"),
        ("User Message,Bot Response", "bot"),
        ("text,reply", "bot"),
        ("user,assistant", "bot"),
        ("customer,agent", "human"),
        ("customer_message,agent_reply", "human"),
    ],
)
def test_question_and_answer_share_a_row(tmp_path, header, author):
    transcripts = read_transcripts(tmp_path, f"{header}\nLate,Sorry\nHello?,")
    assert transcripts == [[("user", "Late"), (author, "Sorry")], [("user", "Hello?")]]


def test_question_and_answer_rows_are_grouped_and_ordered(tmp_path):
    table = "session_id,time,question,answer,csat\n1,2025-03-01 9:01,c,d,4\n1,2025-03-01 9:00,a,b,"
    [conversation] = write_and_read(tmp_path / "a.csv", table)
    assert ([m.content for m in conversation.messages], conversation.satisfaction) == (list("abcd"), 4)


@pytest.mark.parametrize("value", ["200", "fast"])
def test_response_column_is_ignored_in_a_table_with_dialog_roles(tmp_path, value):
    table = f"id,role,text,response\n1,user,a,{value}\n1,bot,b,{value}"
    assert read_transcripts(tmp_path, table) == [[("user", "a"), ("bot", "b")]]


@pytest.mark.parametrize(
    "table",
    [
        "id,in_reply_to,is_inbound,text\n2,1.0,no,b\n1,NaN,yes,a",
        "Message ID;Parent ID;From me;Author;Body\nm2;m1;TRUE;Shop;b\nm1;;FALSE;Jo;a",
        "post_id,in_response_to,direction,text\n2,1,outbound,b\n1,0,inbound,a",
        "ticket,inbound,text,reply_to\n1,1,a,jo@example.com\n1,0,b,help@example.com",
    ],
)
def test_reply_chain_and_inbound_flag_variants(tmp_path, table):
    assert read_transcripts(tmp_path, table) == [[("user", "a"), ("human", "b")]]


def test_customers_who_reply_to_one_post_get_separate_conversations(tmp_path):
    rows = "1,,shop,0,news\n2,1,jo,1,a\n3,1,bo,1,b\n4,3,shop,0,c"
    assert read_transcripts(tmp_path, f"id,parent_id,author_id,inbound,text\n{rows}") == [
        [("human", "news"), ("user", "a")],
        [("user", "b"), ("human", "c")],
    ]


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.lists(st.integers(2, 6), min_size=1, max_size=4), st.randoms(use_true_random=False))
def test_reply_chains_are_rebuilt_from_any_row_order(tmp_path_factory, lengths, random):
    chains = [[f"m{chain}-{index}" for index in range(length)] for chain, length in enumerate(lengths)]
    rows = [[id_, ids[i - 1] if i else "", i % 2 == 0, id_] for ids in chains for i, id_ in enumerate(ids)]
    random.shuffle(rows)
    table = format_delimited([["tweet_id", "in_response_to_tweet_id", "inbound", "text"], *rows])
    transcripts = read_transcripts(tmp_path_factory.getbasetemp(), table)
    assert sorted([text for _, text in transcript] for transcript in transcripts) == chains


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("id,parent_id,inbound,text\n1,2,1,a\n2,1,0,b", "cycle"),
        ("id,parent_id,inbound,text\n1,,1,a\n2,1,0,b\n2,1,0,c", "line 4: the message id '2'"),
        ("id,parent_id,inbound,text\n1.1E+17,,1,a\n1.2E+17,1.1E+17,0,b", "rounded"),
        ("id,inbound,text\n1,1,a\n1,,b", "line 3: .*blank"),
        ("role,text\nbot,a\nbot,b", "no row is a user's.*--role"),
    ],
)
def test_invalid_layout_error_names_the_cause(tmp_path, table, message):
    with pytest.raises(DataError, match=message):
        read_transcripts(tmp_path, table)


@pytest.mark.parametrize(
    ("header", "options", "expected", "scale"),
    [
        ("csat", {}, [None, 5], (1, 5)),
        ("Rating (1 to 5)", {}, [None, 5], (1, 5)),
        ("csat", {"scale": (1, 10)}, [None, 5], (1, 10)),
        ("csat", {"scale": (0, 5)}, [0, 5], (0, 5)),
        ("nps", {}, [0, 5], (0, 10)),
    ],
)
def test_zero_is_no_answer_on_a_scale_from_one(tmp_path, header, options, expected, scale):
    table = f"id,role,text,{header}\n1,user,a,0\n1,bot,b,0\n2,user,c,5\n2,bot,d,5"
    conversations = write_and_read(tmp_path / "a.csv", table, **options)
    assert ([c.satisfaction for c in conversations], conversations[0].scale) == (expected, scale)


@pytest.mark.parametrize(
    ("table", "flags"),
    [
        ("text,csat\na,0\nb,4", "--scale 1-5"),
        ("text,route,wer\na,x,Gast\nb,x,Shop", "--column role=-"),
        ("text\na\nb", "--column role=-"),
        ("text,route\n<p>a</p>,x", "--column html=-"),
    ],
)
def test_ambiguity_is_reported_with_the_flag_that_settles_it(tmp_path, table, flags):
    path = write_file(tmp_path / "a.csv", table)
    assert flags in get_problems(path)["ambiguous_input"][0]
    assert flags in get_import_summary("table", path)
    assert "Found no problems" not in run_cli("check", path).stdout
    assert "ambiguous_input" not in get_problems(path, *flags.split())


def test_check_reports_user_only_dialogs_and_zero_ratings_in_json_lines(tmp_path):
    records = [{"satisfaction": n, "messages": [{"role": "user", "content": "a"}] * 2} for n in (0, 4)]
    roles, scale = get_problems(write_file(tmp_path / "a.jsonl", format_json_lines(*records)))[
        "ambiguous_input"
    ]
    assert "every message is a user's" in roles and "--scale" in scale


def test_check_finds_conflicts_that_differ_in_punctuation(tmp_path):
    path = write_file(tmp_path / "a.csv", "text,route\nCancel my order,a\ncancel my order!,b\n?,a\n!,b")
    assert len(get_problems(path)["conflicts"]) == 1


def test_email_rows_get_the_subject_once_and_no_quoted_thread(tmp_path):
    rows = [
        [1, "user", "Order 7", ""],
        [1, "agent", "Re: Order 7", "Paid"],
        [1, "user", "Re: Order 7", "No\n> Paid"],
    ]
    assert read_transcripts(tmp_path, format_delimited([["id", "role", "subject", "body"], *rows])) == [
        [("user", "Order 7"), ("human", "Paid"), ("user", "No")]
    ]


@pytest.mark.parametrize(
    "text",
    [
        "I pasted <script src=widget.js> before </body> and was charged",
        "<name@example.com><br>",
        "x < 5 &amp; y",
    ],
)
def test_plain_column_is_not_parsed_as_html(tmp_path, text):
    assert read_transcripts(tmp_path, f"text,route\n{text},a") == [[("user", text)]]


@pytest.mark.parametrize(("header", "columns"), [("html_body", {}), ("Inhalt", {"html": "Inhalt"})])
def test_html_column_is_converted(tmp_path, header, columns):
    table = f"{header},route\n<p>Tom &amp; I</p>,a"
    assert read_transcripts(tmp_path, table, columns=columns) == [[("user", "Tom & I")]]


def test_teams_that_differ_only_in_case_are_reported(tmp_path):
    path = write_file(tmp_path / "a.csv", "id,role,text,team\n1,user,a,Finance\n1,bot,b,FINANCE")
    assert "line 3: 'Finance' and 'FINANCE'" in get_import_summary("table", path)


@pytest.mark.parametrize(
    "header", ["Q,A", "Questions,Answers", "user_utterance,bot_utterance", "client_text,gpt_response"]
)
def test_question_and_answer_header_aliases(tmp_path, header):
    assert read_transcripts(tmp_path, f"{header}\nwhere,here\n") == [[("user", "where"), ("bot", "here")]]


def test_unused_text_column_is_reported(tmp_path):
    path = write_file(tmp_path / "a.csv", "instruction,input,output\nwhere,order 5,here\nwhy,,because\n")
    assert "Skipped 1: text in the unused column 'input'" in get_import_summary("table", path)


@pytest.mark.parametrize(
    "table",
    [
        "reply_id,in_response_to_reply_id,inbound,text\n1,,1,a < b &c\n2,1,0,d\n",
        "id,in_response_to,inbound,text\n1,None,True,a < b &c\n2,1.0,False,d\n",
        "tweet_id,in_response_to_tweet_id,inbound,text\n1,,True,a &lt; b &amp;c\n2,1,False,d\n",
    ],
)
def test_reply_chain_ids_and_tweet_entities(tmp_path, table):
    assert read_transcripts(tmp_path, table) == [[("user", "a < b &c"), ("human", "d")]]
