import pytest

from tests.data.helpers import format_json_lines, get_import_summary, get_transcript, run_import, write_file
from turnout.errors import DataError


def make_ticket(ticket_id, *comments, **fields):
    return {
        "id": ticket_id,
        "requester_id": 5,
        **({"comments": list(comments)} if comments else {}),
        **fields,
    }


def make_comment(body, author_id=5, **fields):
    return {"author_id": author_id, "body": body, **fields}


def import_records(tmp_path, *records, flags=()):
    return run_import(
        tmp_path, "zendesk", write_file(tmp_path / "a.json", format_json_lines(*records)), *flags
    )


def import_chat_speakers(tmp_path, lines, *records, flags=()):
    body = "\n".join(f"(10:{line[:5]}) {line[6:]}" for line in lines)
    ticket = make_ticket(
        1, make_comment(body, -1, via={"channel": "chat_transcript"}), subject="Chat with Jo"
    )
    [conversation] = import_records(tmp_path, ticket, *records, flags=flags)
    return [speaker for speaker, _ in get_transcript(conversation)]


@pytest.mark.parametrize(
    ("name", "page"),
    [
        ("comments_42.json", {"comments": [make_comment("Other")]}),
        ("42/comments.json", [make_comment("Other")]),
        ("page.json", {"comments": [make_comment("Second")]}),
        (
            "page.json",
            {"comments": [make_comment("Other")], "next_page": "https://x.test/tickets/42/comments"},
        ),
        ("page.json", {"ticket_id": 42, "comments": [make_comment("Other")]}),
        ("page.json", {"comments": [make_comment("Other", ticket_id=42)]}),
    ],
)
def test_separate_comments_are_linked_to_their_ticket(tmp_path, name, page):
    tickets = {"tickets": [make_ticket(41), make_ticket(42, description="Second")]}
    paths = write_file(tmp_path / name, page), write_file(tmp_path / "tickets.json", tickets)
    assert [conversation.id for conversation in run_import(tmp_path, "zendesk", *paths)] == ["42"]
    assert "only its description" not in get_import_summary("zendesk", *paths)


def test_comments_that_match_several_tickets_are_rejected(tmp_path):
    with pytest.raises(DataError, match=r"line 3: .*no ticket id"):
        import_records(tmp_path, make_ticket(41), make_ticket(42), {"comments": [make_comment("Hi")]})


@pytest.mark.parametrize(
    "export",
    [
        {
            "ticket_events": [
                {
                    "ticket_id": 8,
                    "timestamp": 1772400000,
                    "via": "Web form",
                    "child_events": [
                        {"event_type": "Comment", "id": 1, "author_id": 5, "body": "Late"},
                        {"event_type": "Create", "requester_id": 5},
                        {"event_type": "Change", "group_id": 7},
                        {"event_type": "Change", "satisfaction_score": "badwithcomment"},
                    ],
                }
            ]
        },
        {
            "audits": [
                {
                    "ticket_id": 8,
                    "author_id": 5,
                    "events": [
                        {"type": "Comment", "id": 1, "body": "Late"},
                        {"type": "Create", "field_name": "requester_id", "value": "5"},
                        {"type": "Change", "field_name": "group_id", "value": "7"},
                        {"type": "Change", "field_name": "satisfaction_score", "value": "bad"},
                    ],
                }
            ]
        },
    ],
)
def test_repeated_events_alone_give_one_ticket(tmp_path, export):
    [conversation] = import_records(tmp_path, export, export)
    assert (get_transcript(conversation), conversation.route, conversation.satisfaction) == (
        [("user", "Late")],
        "7",
        0,
    )


@pytest.mark.parametrize(("flags", "expected"), [((), [0, 1]), (("--scale", "1-5"), [3, 5])])
def test_survey_responses_give_ratings(tmp_path, flags, expected):
    responses = [
        {
            "subject_zrns": ["zen:ticket:1"],
            "answers": [{"type": "skipped"}, {"rating": 3, "rating_category": "neutral"}],
        },
        {"subjects": [{"id": "2", "type": "ticket"}], "answers": [{"rating": 5}]},
        {"subject_zrns": ["zen:ticket:2"], "answers": []},
    ]
    tickets = [make_ticket(ticket_id, make_comment("Hi")) for ticket_id in (1, 2)]
    conversations = import_records(tmp_path, {"survey_responses": responses}, *tickets, flags=flags)
    assert [conversation.satisfaction for conversation in conversations] == expected


def test_email_has_the_subject_once_and_no_quoted_thread(tmp_path):
    html_body = "<div>No</div><blockquote><p>Paid</p></blockquote>"
    comments = make_comment("x < 5 <b>"), make_comment("Paid", 6), make_comment("", html_body=html_body)
    [conversation] = import_records(tmp_path, make_ticket(1, *comments, subject="Order 7"))
    assert get_transcript(conversation) == [("user", "Order 7\nx < 5 <b>"), ("human", "Paid"), ("user", "No")]


def test_users_export_and_role_flag_identify_comment_authors(tmp_path):
    users = [{"id": 6, "name": "HelpBot", "role": "agent"}, {"id": 7, "name": "Bo", "role": "end-user"}]
    users += [{"id": 8, "name": "Mia", "role": "agent"}, {"id": 9, "name": "Talbot", "role": "agent"}]
    ticket = make_ticket(1, *(make_comment("Hi", author_id) for author_id in range(5, 10)))
    [conversation] = import_records(tmp_path, ticket, {"users": users}, flags=["--role", "Mia=bot"])
    assert [speaker for speaker, _ in get_transcript(conversation)] == ["user", "bot", "user", "bot", "human"]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["00:00 Jo: Late", "00:02 Mia: FAQ", "00:30 Jo: No", "03:00 Anna: Sorry"], "user bot user human"),
        (["00:00 Mia: Hi", "00:20 Jo: Late", "00:21 Mia: FAQ"], "bot user bot"),
        (["00:00 Mia: Hi", "00:20 Jo: Late", "04:00 Anna: Sorry", "04:30 Jo: Ok"], "bot user human user"),
        (["00:00 Jo: Late", "02:00 Anna: Sorry", "02:05 Jo: Ok", "02:50 Anna: Bye"], "user human user human"),
        (
            ["00:00 *** Anna joined the chat ***", "00:09 Anna: How can I help?", "00:40 Jo: Late"],
            "human user",
        ),
    ],
)
def test_chat_speakers_are_inferred(tmp_path, lines, expected):
    assert import_chat_speakers(tmp_path, lines) == expected.split()


def test_chat_speakers_follow_users_export_and_role_flag(tmp_path):
    lines = ["00:00 Mia: Hi", "00:01 Jo: Late", "02:00 Mia: FAQ"]
    users = {"users": [{"id": 5, "name": "Jo", "role": "end-user"}]}
    assert import_chat_speakers(tmp_path, lines, users, flags=["--role", "mia=bot"]) == ["bot", "user", "bot"]


def test_oversized_ticket_is_completed_by_separate_comments(tmp_path):
    ticket = make_ticket(1, {"error": "MaximumCommentsSizeExceeded"})
    [conversation] = import_records(tmp_path, ticket, {"comments": [make_comment("Hi")]})
    assert get_transcript(conversation) == [("user", "Hi")]


def test_sideloaded_lists_are_read_or_counted(tmp_path):
    export = {"tickets": [make_ticket(1)], "comments": [make_comment("Hi", ticket_id=1)], "groups": []}
    [conversation] = import_records(tmp_path, export, {"groups": [{"id": 7, "name": "Billing"}]})
    assert get_transcript(conversation) == [("user", "Hi")]
    assert "Skipped 1: list of groups" in get_import_summary("zendesk", tmp_path / "a.json")


@pytest.mark.parametrize(
    ("latency", "flags", "expected"), [(2, [], "bot"), (50, [], "human"), (2, ["--role", "9=human"], "human")]
)
def test_instant_comment_author_before_an_agent_is_a_bot(tmp_path, latency, flags, expected):
    turns = [(5, 0), (9, latency), (5, 60), (7, 600)]
    comments = [make_comment("a", author_id, created_at=1772400000 + time) for author_id, time in turns]
    [conversation] = import_records(tmp_path, make_ticket(1, *comments), flags=flags)
    assert [speaker for speaker, _ in get_transcript(conversation)] == ["user", expected, "user", "human"]


def test_events_without_tickets_are_read_with_a_warning(tmp_path):
    comments = [make_comment("a"), make_comment("b", 7)]
    events = [{"ticket_id": 8, "child_events": [c | {"event_type": "Comment"}]} for c in comments]
    [conversation] = import_records(tmp_path, {"ticket_events": events})
    assert get_transcript(conversation) == [("user", "a"), ("human", "b")]
    assert "tickets are not in the input" in get_import_summary("zendesk", tmp_path / "a.json")


def test_comment_with_a_null_author_is_skipped(tmp_path):
    path = write_file(tmp_path / "a.json", make_ticket(1, make_comment("a"), make_comment("b", None)))
    assert "Skipped 1: comment without an author" in get_import_summary("zendesk", path)
