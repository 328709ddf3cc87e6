import json

import pytest
from typer.testing import CliRunner

from tests.service.helpers import BILLING, PERSON, SHIPPING
from turnout.cli import build_app
from turnout.errors import ConfigError, InputError


def run_export(database, *options):
    result = CliRunner().invoke(build_app(), ["export", "--db", database, *options], catch_exceptions=False)
    return {item["id"]: item for item in map(json.loads, result.stdout.splitlines())}


def get_ratings(conversation):
    return conversation.get("satisfaction"), [item.get("satisfaction") for item in conversation["messages"]]


def test_only_feedback_becomes_a_label(server, database):
    server.post_user_message("plain", PERSON)
    server.post_user_message("labelled", BILLING, id="m1")
    server.post_user_message("labelled", SHIPPING, id="m2")
    server.post("/v1/conversations/labelled/feedback", 204, message_id="m2", route="technical", handoff=False)
    server.post("/v1/conversations/labelled/feedback", 204, rating=2)
    server.post("/v1/conversations/labelled/feedback", 204, rating=4, route="shipping")

    exported = run_export(database)
    assert exported["plain"].keys() == {"id", "messages"}
    labelled = exported["labelled"]
    for unlabelled in (exported["plain"]["messages"][0], labelled["messages"][0]):
        assert unlabelled.keys() == {"role", "content", "timestamp"}
    assert (labelled["route"], labelled["satisfaction"], labelled["scale"]) == ("shipping", 4, [1, 5])
    assert (labelled["messages"][1]["route"], labelled["messages"][1]["handoff"]) == ("technical", False)
    assert run_export(database, "--labelled").keys() == {"labelled"}


def test_good_rating_after_handoff_is_not_applied_to_bot_turns(serve, sqlite):
    server = serve()
    for name, rating in [("good", 5), ("bad", 1)]:
        handoff = server.hand_off(name)
        server.post(f"{handoff}/accept", agent="ann")
        server.post(f"{handoff}/reply", content="Fixed it")
        server.post_user_message(name, "thanks")
        server.post(f"/v1/conversations/{name}/feedback", 204, rating=rating)
    server.post(f"{server.hand_off('by phone')}/resolve")
    server.post("/v1/conversations/by phone/feedback", 204, rating=5)

    exported = run_export(sqlite)
    assert get_ratings(exported["good"]) == (None, [None, None, 5])
    assert get_ratings(exported["bad"]) == (1, [None, None, None])
    assert get_ratings(exported["by phone"]) == (None, [None])


def test_rating_is_not_applied_to_later_messages(serve, sqlite):
    server = serve()
    server.post_user_message("c", BILLING)
    server.post("/v1/conversations/c/feedback", 204, rating=9, scale=[0, 10])
    server.post_user_message("c", PERSON)
    assert get_ratings(run_export(sqlite)["c"]) == (None, [9, None])


@pytest.mark.parametrize(
    ("feedback", "status", "hint"),
    [
        ({"rating": 9, "route": "billing"}, 422, "1 to 5"),
        ({"rating": True}, 422, "number"),
        ({"route": "biling"}, 422, "billing"),
        ({"route": "billing", "message_id": "nope"}, 404, "nope"),
        ({"raiting": 3}, 422, "raiting"),
    ],
)
def test_invalid_feedback_is_rejected_atomically(serve, sqlite, feedback, status, hint):
    server = serve()
    server.post_user_message("c", BILLING)
    assert hint in server.post("/v1/conversations/c/feedback", status, **feedback)["error"]["message"]
    assert run_export(sqlite)["c"].keys() == {"id", "messages"}


def test_export_neither_creates_nor_overwrites_a_database(sqlite, tmp_path):
    with pytest.raises(ConfigError, match="no database"):
        run_export(sqlite)
    with pytest.raises(InputError, match=r"\.jsonl"):
        run_export(sqlite, "--out", str(tmp_path / "turnout.db"))
    assert list(tmp_path.iterdir()) == []


def test_conversation_handoff_feedback_is_exported_on_user_messages(serve, sqlite):
    server = serve("service: {shadow: true}")
    for name, needed_person in [("agent replied", True), ("no reply", True), ("bot only", False)]:
        server.post_user_message(name, BILLING)
        server.post_user_message(name, "hello?")
        if name == "agent replied":
            server.post_user_message(name, "Refunded.", role="assistant", author="human")
            server.post_user_message(name, "thanks")
        server.post(f"/v1/conversations/{name}/feedback", 204, handoff=needed_person)

    labels = {
        name: [message.get("handoff") for message in conversation["messages"]]
        for name, conversation in run_export(sqlite).items()
    }
    assert labels == {
        "agent replied": [False, True, None, None],
        "no reply": [None, True],
        "bot only": [False, False],
    }


@pytest.mark.parametrize(("rating", "expected"), [(6, 6), (7, None)])
def test_nps_detractor_rating_stays_on_a_handed_off_conversation(serve, sqlite, rating, expected):
    server = serve()
    server.hand_off("c")
    server.post("/v1/conversations/c/feedback", 204, rating=rating, scale=[0, 10])
    assert run_export(sqlite)["c"].get("satisfaction") == expected


@pytest.mark.parametrize("name", ["new.jsonl", "new.jsonl.gz", "existing.jsonl"])
def test_export_file_is_readable_only_by_its_owner(serve, sqlite, tmp_path, name):
    serve().post_user_message("c", BILLING)
    (tmp_path / "existing.jsonl").touch(0o644)
    run_export(sqlite, "--out", str(tmp_path / name))
    assert (tmp_path / name).stat().st_mode & 0o777 == 0o600
