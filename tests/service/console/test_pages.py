import json
import re
import shutil

from hypothesis import given, settings
from hypothesis import strategies as st
from sqlalchemy import func

from tests.service.console.helpers import extract_text, find_link
from tests.service.helpers import BILLING, PERSON, SHIPPING
from turnout.policy import reason_labels
from turnout.policy.reason_codes import ReasonCode
from turnout.service.console import charts
from turnout.service.console.pages import live, review
from turnout.service.domain.new_message import NewMessage
from turnout.service.store import schema

NOON = 1_800_014_400.0
CHAT = "/playground/playground-0123456789"
SUPPORT = "policy: {default_team: support}\nteams: {support: {capacity: 1}, sales/emea: {}}"


def store_messages(server, messages):
    with server.container.store.open_transaction() as tx:
        for conversation, role, text in messages:
            server.container.conversations.append_message(tx, conversation, NewMessage(role, text))


def test_live_paginates_conversations_with_equal_timestamps(server, open_client):
    names = [f"c{index:02}" for index in range(live.PAGE_SIZE + 5)]
    store_messages(server, [(name, "user", BILLING) for name in names])
    agent = open_client(server)
    first = agent.get_html("")
    second = agent.get_html(find_link(first, "Older"))
    assert re.findall(r'id="row-(.*?)"', first + second) == names
    assert find_link(second, "Older") is None

    handoff = server.hand_off("c07")
    assert re.findall(r'id="row-(.*?)"', agent.get_html("", show="queued")) == ["c07"]
    server.post(f"{handoff}/resolve")
    assert "Resolved" in agent.get_text("")
    server.post_user_message("c07", SHIPPING)
    assert "Resolved" not in agent.get_text("")
    assert SHIPPING in agent.get_text("", find=" c07 ")


def test_desk_enforces_assignee_and_capacity_and_filters_by_team(serve, database, open_client):
    server = serve(SUPPORT, database)
    server.hand_off("first"), server.hand_off("second")
    agent, other = open_client(server), open_client(server, "Agent B")
    assert "Nobody is waiting" in agent.get_text("/desk", team="sales/emea")
    assert "Nobody is waiting" in agent.get_text("/desk")
    assert "2 customers waiting" in agent.get_text("/desk", team="support")
    agent.submit("/desk/1/reply", 409, id="m", text="Too early")
    assert "Waiting for your reply" in agent.submit("/desk/1/accept").text
    taken_text = other.submit("/desk/1/accept", 409).text
    assert "This conversation is no longer in" in taken_text and "with Agent A" in taken_text
    assert "capacity of 1, which all of its agents share" in other.submit("/desk/2/accept", 409).text
    assert "with Agent A" in other.submit("/desk/1/reply", 409, id="m", text="Not mine").text
    agent.submit("/desk/1/reply", 422, id="m", text=" \r\n")
    assert "You replied" in agent.submit("/desk/1/reply", id="m", text="Hello").text
    agent.submit("/desk/1/close", status="resolved")
    conversation = server.get("/v1/conversations/first")
    assert [message["content"] for message in conversation["messages"]] == [PERSON, "Hello"]
    assert conversation["handoffs"][0]["status"] == "resolved"

    assert "Not at work" in agent.submit("/desk/availability", team="support", state="away").text
    assert "nobody_available" in server.post_user_message("second", "Hello?")["reasons"]
    server.call("DELETE", "/v1/conversations/second", 204)
    assert "The queue is empty" in agent.get_text("/desk", handoff=2)


def test_a_long_conversation_shows_each_message_and_step_once(serve, open_client):
    server = serve(time=NOON)
    handoff = server.hand_off("c")
    store_messages(server, [("c", "assistant", "Still there?")] * 9)
    server.set_time(NOON + 90)
    server.post(f"{handoff}/accept", agent="Agent B")
    server.set_time(NOON + 100)
    store_messages(server, [("c", "assistant", "Yes")] * 100)
    server.post(f"{handoff}/return")
    agent = open_client(server)
    latest = agent.get_html("/conversations/c")
    earlier = agent.get_html(find_link(latest, "Earlier messages"))
    messages = [f"message-{position}" for position in range(110)]
    expected = [messages[0], "queued-1", *messages[1:10], "accepted-1", *messages[10:], "returned-1"]
    assert re.findall(r'<li id="(\w+-\d+)"', earlier + latest) == expected
    assert "Agent B took over after 1 min 30 s" in extract_text(earlier)
    assert find_link(earlier, "Later messages") == "/conversations/c"


def test_review_orders_turns_and_shows_a_repeated_one_once(server, open_client, monkeypatch):
    monkeypatch.setattr(review, "PAGE_SIZE", 2)
    texts = ["hi", BILLING, SHIPPING]
    texts.sort(key=lambda text: server.post_user_message(str(len(text)), text, id="m")["confidence"])
    server.post_user_message("again", "hi")
    agent = open_client(server)
    first = agent.get_html("/review")
    assert (
        re.findall(r'class="turn-text".*?>(.*?)<', first + agent.get_html(find_link(first, "Next turns")))
        == texts
    )

    name = str(len(BILLING))
    agent.submit("/review", 422, conversation=name, message="m", route="nowhere")
    assert BILLING not in agent.submit("/review", conversation=name, message="m", route="shipping").text
    page = agent.get_html(f"/conversations/{name}")
    assert "Corrected to shipping" in page
    assert "Saved as shipping" in agent.get_html(find_link(page, "Correct the route"))


def test_the_overview_counts_its_period_and_converts_surveys(serve, database, open_client):
    server = serve(SUPPORT, database, time=NOON - 3 * 86400)
    agent = open_client(server)
    assert "No messages in the last 24 hours" in agent.get_text("/overview")
    server.post_user_message("old", SHIPPING)
    server.set_time(NOON)
    predicted = [server.post_user_message(name, BILLING)["satisfaction"] for name in "abc"]
    handoff = server.hand_off("d")
    server.set_time(NOON + 120)
    server.post(f"{handoff}/accept", agent="Agent A")
    server.post("/v1/conversations/a/feedback", 204, rating=10, scale=[0, 10])
    server.post("/v1/conversations/b/feedback", 204, rating=2)
    day = agent.get_text("/overview")
    assert "Conversations 4 4 customer messages Handoff rate 25%" in day
    assert "Mean wait for a person 2 min" in day
    assert f"Surveyed satisfaction 3.5 {predicted[0]:.1f} predicted" in day
    assert "Asked for a person 1" in day
    assert "Conversations 5 5 customer messages Handoff rate 20%" in agent.get_text(
        "/overview", period="week"
    )


def test_survey_uses_the_period_and_prediction_at_rating_time(serve, database, open_client):
    server = serve(database=database, time=NOON - 3 * 86400)
    server.post_user_message("old", SHIPPING, id="m")
    server.post("/v1/conversations/old/feedback", 204, rating=1)
    server.set_time(NOON)
    agent = open_client(server)
    agent.submit("/review", conversation="old", message="m", route="billing")
    assert "Nothing to compare yet" in agent.get_text("/overview")

    when_rated = server.post_user_message("back", "Thanks, that is perfect")["satisfaction"]
    server.post("/v1/conversations/back/feedback", 204, rating=5)
    later = server.post_user_message("back", "This is useless, it still does not work")["satisfaction"]
    assert f"{later:.1f}" != f"{when_rated:.1f}"
    assert f"Surveyed satisfaction 5.0 {when_rated:.1f} predicted" in agent.get_text("/overview")


def test_handoff_reasons_list_only_triggers(serve, open_client):
    server = serve()
    assert {"forced", "asked_for_person"} <= server.post_user_message("a", PERSON, force="billing")[
        "reasons"
    ].keys()
    server.post_user_message("b", BILLING)
    server.post("/v1/conversations/b/handoff")
    agent = open_client(server)
    for page in map(agent.get_text, ("/overview", "/desk")):
        assert "Asked for a person" in page
        assert "Requested through the API" in page
        assert "by the caller" not in page


def test_without_bots_or_ratings_every_page_still_shows_decisions(
    serve, open_client, model_directory, tmp_path
):
    model = shutil.copytree(model_directory, tmp_path / "model")
    manifest = json.loads((model / "turnout.json").read_text()) | {"scale": None, "thresholds": {}}
    (model / "turnout.json").write_text(json.dumps(manifest))
    agent = open_client(serve(model=model))
    page = extract_text(agent.submit(f"{CHAT}/say", id="1", text=BILLING).text)
    assert re.search(rf"{BILLING} billing \d+% confident", page)
    assert "No route names a bot" in page
    assert "predicts no satisfaction" in page
    assert "Open at the desk" in agent.submit(f"{CHAT}/say", id="2", text=PERSON).text
    for path in ("", "/conversations/playground-0123456789", "/desk?handoff=1", "/review"):
        assert "billing" in agent.get_text(path)
    assert "predicts no satisfaction" in agent.get_text("/overview")


def test_shadow_mode_marks_the_handoff_that_it_did_not_queue(serve, open_client):
    server = serve("service: {shadow: true}")
    server.post_user_message("c", PERSON)
    agent = open_client(server)
    page = agent.get_html("/conversations/c")
    assert 'class="mark"' in page
    assert "Shadow mode is on" in page
    assert "decided on a handoff at 1 message" in agent.get_text("/overview")


def test_the_playground_cannot_write_as_a_real_customer(serve, open_client):
    server = serve()
    server.post_user_message("real", BILLING)
    open_client(server).submit("/playground/real/say", 422, id="m", text="Cancel everything")
    assert server.get("/v1/conversations/real")["length"] == 1


def test_the_playground_adds_nothing_to_the_overview(serve, open_client):
    agent = open_client(serve())
    agent.submit(f"{CHAT}/say", id="m", text=PERSON)
    agent.submit("/desk/1/accept")
    page = agent.get_text("/overview")
    assert "0 customer messages" in page and "0 of 0 conversations" in page and "0 accepted" in page


def test_playground_has_no_rating_form(serve, open_client):
    agent = open_client(serve())
    page = agent.submit(f"{CHAT}/say", id="m", text=BILLING).text
    assert set(re.findall(rf'action="/console{CHAT}/(\w+)"', page)) == {"say"}
    agent.submit(f"{CHAT}/rate", 405, rating=1)


def test_unknown_path_renders_the_404_page(serve, open_client):
    agent = open_client(serve())
    missing = agent.get("/console/desks")
    assert (missing.status_code, find_link(missing.text, "Back to the console")) == (404, "")
    assert "No conversations yet" in agent.get_text("/")
    assert "The queue is empty" in agent.get_text("/desk/")


def test_invalid_parameters_never_cause_a_server_error(server, open_client):
    server.hand_off("c")
    agent = open_client(server)
    pages = {"": "before after find", "/conversations/c": "end", "/desk": "team handoff"}
    pages |= {"/review": "above conversation message", "/overview": "period"}
    forms = {"/review": "conversation message route", f"{CHAT}/say": "id text"}
    edge_values = (
        st.sampled_from(["", "c", "..", "\0", "nan", "1e999", "-1", "1", "9" * 30, "<script>"]) | st.text()
    )

    @settings(derandomize=True, max_examples=10, deadline=None, database=None)
    @given(st.data())
    def check_responses(data):
        def draw_fields(names):
            return {name: data.draw(edge_values) for name in names.split()}

        responses = [agent.get(f"/console{path}", params=draw_fields(names)) for path, names in pages.items()]
        for path, names in forms.items():
            responses.append(agent.post(f"/console{path}", data={"csrf": agent.csrf, **draw_fields(names)}))
        for response in responses:
            assert response.status_code in (200, 404, 409, 422)
            assert "<script>" not in response.text

    check_responses()


@settings(derandomize=True, max_examples=50)
@given(st.integers(0, 10**9))
def test_axis_maximum_is_even_and_at_most_twice_the_largest_value(largest):
    top = charts.round_axis_maximum(largest)
    assert largest <= top <= max(2 * largest, 2)
    assert top % 2 == 0


def test_handoff_reasons_omit_codes_that_are_not_triggers(serve, open_client):
    server = serve("policy: {clarify_below: 1, out_of_scope_above: 1}")
    assert {"asked_for_person", "unsure"} <= server.post_user_message("c", PERSON)["reasons"].keys()
    client = open_client(server)
    for path in ("/desk", "/overview"):
        text = client.get_text(path).lower()
        assert "asked for a person" in text and "unsure of the route" not in text


def test_every_reason_code_has_a_label():
    assert set(ReasonCode) == set(reason_labels._REASON_LABELS)


def test_emergency_is_first_in_the_queue_and_announced_on_every_page(serve, open_client):
    server = serve(SUPPORT)
    server.hand_off("first")
    agent = open_client(server)
    assert "Emergency" not in agent.get_text("/desk")
    server.post_user_message("second", "Help, the charger caught fire and my son is burned and not breathing")
    assert re.findall(r'class="entry( emergency)?"', agent.get_html("/desk")) == [" emergency", ""]
    for path in ("", "/desk", "/review", "/overview"):
        assert "a waiting customer may be in danger" in agent.get_text(path)


def test_transfer_note_and_withdrawal_are_shown(serve, open_client):
    server = serve(SUPPORT)
    handoff = server.hand_off("c")
    agent = open_client(server)
    agent.submit("/desk/1/accept")
    agent.submit("/desk/1/transfer", 404, to_team="unknown")
    agent.submit("/desk/1/transfer", to_team="sales/emea", note="Wants a quote")
    assert "Note from Agent A: Wants a quote" in agent.get_text("/desk", handoff=1)
    server.post(f"{handoff}/withdraw")
    page = agent.get_text("/conversations/c")
    assert "Handed off to support" in page
    assert "Agent A transferred it to sales/emea: Wants a quote" in page
    assert "The customer withdrew the request" in page


def test_conversation_shows_signals_only_if_the_decision_has_them(serve, open_client):
    server = serve()
    server.post_user_message("c", PERSON)
    agent = open_client(server)
    assert re.search(r"wants a person \d+%", agent.get_text("/conversations/c"))
    with server.container.store.open_transaction() as tx:
        tx.execute(
            schema.messages.update().values(
                decision=func.json_remove(schema.messages.c.decision, "$.signals")
            )
        )
    assert "wants a person" not in agent.get_text("/conversations/c")


def test_overview_counts_each_conversation_and_handoff_once(serve, database, open_client):
    server = serve(SUPPORT, database, time=NOON)
    server.post_user_message("other", BILLING)
    for _ in range(2):
        server.post(f"{server.hand_off('c')}/resolve")
    handoff = server.hand_off("c")
    server.post(f"{handoff}/transfer", team="sales/emea")
    server.set_time(NOON + 98)
    server.post(f"{handoff}/accept", agent="Agent A")
    page = open_client(server).get_text("/overview")
    assert "Handoff rate 50% 1 of 2 conversations, 3 handoffs in all" in page
    assert "1 min 38 s 1 accepted, 2 resolved unaccepted" in page
    assert "sales/emea 1 1 min 38 s 1 min 38 s 0" in page


def test_times_and_calendar_days_use_the_viewers_time_zone(serve, open_client):
    server = serve(time=NOON)
    server.post_user_message("c", BILLING)
    server.set_time(NOON + 4 * 3600)
    agent = open_client(server)
    for time_zone, expected_time, is_today in [
        ("Asia%2FTokyo", "21:00", False),
        ("..%2Finvalid", "12:00", True),
    ]:
        agent.cookies.set("turnout_time_zone", time_zone)
        assert expected_time in agent.get_text("/conversations/c")
        assert ("1 customer message" in agent.get_text("/overview", period="today")) == is_today
