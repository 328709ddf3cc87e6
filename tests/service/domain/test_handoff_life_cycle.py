"""What a customer is told in each state of a handoff."""

import re
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from tests.service.domain.handoff_driver import HOUR, MINUTE, HandoffDriver
from tests.service.helpers import BILLING, EMERGENCY, PERSON, SHIPPING, TECHNICAL, WITHDRAWAL
from turnout.config.bots import GatewayTexts
from turnout.service.domain.handoff_states import TRANSITIONS
from turnout.service.store.conversations import load_conversation
from turnout.service.store.handoffs import list_handoffs_by_status
from turnout.service.store.messages import list_messages

TEXTS = GatewayTexts()


@pytest.fixture
def start_driver(model_directory, sqlite):
    with ExitStack() as stack:
        yield lambda **sections: stack.enter_context(
            closing(HandoffDriver(model_directory, sqlite, **sections))
        )


@pytest.fixture
def driver(start_driver):
    return start_driver()


def queue_customer(driver, conversation_id="c", topic=SHIPPING):
    driver.send_message(conversation_id, topic)
    return driver.send_message(conversation_id, PERSON)


def accept_handoff(driver, result):
    return driver.run_write(driver.handoffs.accept_handoff, result.handoff_id, "ann")


def list_queue(driver, team=None):
    return [handoff.conversation_id for handoff in driver.run_read(list_handoffs_by_status, "queued", team)]


def test_documented_transitions_match_the_code():
    page = (Path(__file__).parents[3] / "docs/http.md").read_text("utf-8")
    table = page.partition("| Event |")[2].partition("\n\n")[0].splitlines()
    states = re.findall(r"`(\w+)`", table[0])
    documented = {state: {} for state in states}
    for row in table[2:]:
        event, _, *cells = (cell.strip(" `") for cell in row[1:-1].split("|"))
        for state, next_state in zip(states, cells, strict=True):
            if next_state:
                documented[state][event] = next_state
    assert documented == TRANSITIONS


def test_withdrawal_in_words_returns_customer_to_bots(driver):
    queue_customer(driver)
    result = driver.send_message("c", WITHDRAWAL)
    assert result.text in (f"{result.decision.route} answer", TEXTS.withdrawn) and result.team is None
    assert driver.get_last_handoff("c").status == "withdrawn"
    assert driver.send_message("c", PERSON).text == TEXTS.handoff


@pytest.mark.parametrize(
    ("text", "expected_status"),
    [
        ("Never mind, where is my parcel?", "withdrawn"),
        ("No, where is my parcel?", "queued"),
        ("Good morning, where is my parcel?", "queued"),
        (f"Never mind, {PERSON}", "queued"),
    ],
)
def test_leading_clause_withdraws_and_bot_answers_the_rest(driver, text, expected_status):
    driver.send_message("c", PERSON)
    result = driver.send_message("c", text)
    assert driver.get_last_handoff("c").status == expected_status
    assert result.text == ("shipping answer" if expected_status == "withdrawn" else TEXTS.wait)


def test_withdrawal_on_route_without_bot_does_not_queue_again(driver):
    queue_customer(driver)
    driver.bots.missing_routes = {"billing", "shipping"}
    assert driver.send_message("c", WITHDRAWAL).text == TEXTS.withdrawn
    assert list_queue(driver) == []


def test_withdrawal_in_words_is_ignored_after_acceptance(driver):
    accept_handoff(driver, queue_customer(driver))
    assert driver.send_message("c", WITHDRAWAL).action == "wait"
    assert driver.get_last_handoff("c").status == "accepted"


@pytest.mark.parametrize("run_job", [True, False])
def test_timeout_notifies_once_and_keeps_queue_position(driver, run_job):
    queue_customer(driver)
    driver.advance_clock(4 * MINUTE)
    queue_customer(driver, "later")
    assert driver.send_message("c", "Is there any news about the delivery?").action == "wait"
    queue = list_queue(driver)
    driver.advance_clock(MINUTE, run_job)
    for _ in range(2):  # The second is a retry.
        result = driver.send_message("c", BILLING, "m")
        assert (result.text, result.reasons.get("wait_timed_out")) == ("billing answer", 1)
        assert result.notice.startswith(TEXTS.timed_out)
    assert driver.list_texts("c")[-3:] == [result.notice, BILLING, "billing answer"]
    assert list_queue(driver) == queue
    assert driver.send_message("c", PERSON).text.startswith(TEXTS.still_queued)
    result = driver.send_message("c", SHIPPING)
    assert (result.text, result.notice) == ("shipping answer", None)


def test_timeout_notice_is_not_delivered_after_acceptance(driver):
    queued = queue_customer(driver)
    driver.advance_clock(6 * MINUTE)
    accept_handoff(driver, queued)
    result = driver.send_message("c", BILLING)
    assert (result.action, result.notice) == ("wait", None)


def test_model_state_includes_notices_like_a_rebuild(driver):
    queue_customer(driver)
    driver.advance_clock(6 * MINUTE)
    transcript = [message.to_model_input() for message in driver.run_read(list_messages, "c")]
    rebuilt_dialog = driver.container.models.router.rebuild(transcript)
    assert driver.run_read(load_conversation, "c").memory == rebuilt_dialog.memory


def test_expiry_notice_is_stored_and_delivered_with_next_reply(driver):
    queue_customer(driver)
    driver.advance_clock(73 * HOUR)
    assert driver.list_texts("c")[-2:] == [TEXTS.handoff, TEXTS.expired]
    result = driver.send_message("c", BILLING)
    assert (result.text, result.notice) == ("billing answer", TEXTS.expired)


@pytest.mark.parametrize(
    ("texts", "expected_text"),
    [
        ({}, f"{TEXTS.handoff} You are number 2 in the queue. The wait is about 3 min."),
        ({"handoff": "Moment bitte."}, "Moment bitte."),
        ({"handoff": "Moment.", "expected_wait": "Etwa {minutes} Min."}, "Moment. Etwa 3 Min."),
    ],
)
def test_handoff_text_gives_position_and_median_wait(start_driver, texts, expected_text):
    driver = start_driver(gateway={"texts": texts})
    for minutes in (1, 3, 50):
        queued = queue_customer(driver, f"waited {minutes}")
        assert "min" not in queued.text.lower()
        driver.advance_clock(minutes * MINUTE)
        accept_handoff(driver, queued)
    queue_customer(driver, "first")
    assert queue_customer(driver).text == expected_text


def test_second_request_to_closed_team_repeats_nobody_available(driver):
    driver.set_team_available("support", False)
    first, second = queue_customer(driver), driver.send_message("c", PERSON)
    assert (first.text, second.text) == (TEXTS.nobody_available, TEXTS.nobody_available)
    assert first.handoff_id == second.handoff_id


@pytest.mark.parametrize("event", ["withdrawn", "timed_out", "expired", "accepted_and_expired"])
def test_bot_does_not_answer_unhandled_always_human_route(driver, event):
    queued = driver.send_message("c", TECHNICAL)
    if event == "withdrawn":
        driver.run_write(driver.handoffs.close_handoff, queued.handoff_id, event)
    elif event == "accepted_and_expired":
        accept_handoff(driver, queued)
    driver.advance_clock(73 * HOUR if "expired" in event else 6 * MINUTE)
    driver.restart_container()
    result = driver.send_message("c", TECHNICAL)
    assert (result.action, result.team, result.from_bot) == ("handoff", "engineers", False)
    assert list_queue(driver) == ["c"]


@pytest.mark.parametrize(("is_available", "expected_action"), [(False, "handoff"), (True, "wait")])
def test_always_human_topic_moves_queued_handoff_to_its_team(driver, is_available, expected_action):
    driver.set_team_available("support", is_available)
    queued = queue_customer(driver)
    result = driver.send_message("c", TECHNICAL)
    assert (result.action, result.team, result.handoff_id) == (
        expected_action,
        "engineers",
        queued.handoff_id,
    )


def test_background_task_reaches_no_bot_on_queued_always_human_route(driver):
    driver.send_message("c", TECHNICAL)
    driver.advance_clock(6 * MINUTE)
    result = driver.send_message("c", f"Write a title for the chat below.\n\nUSER: {TECHNICAL}")
    assert (result.action, result.from_bot) == ("clarify", False)


def test_transfer_is_not_undone_by_same_always_human_topic(driver):
    queued = driver.send_message("c", TECHNICAL)
    accept_handoff(driver, queued)
    driver.advance_clock(HOUR)
    driver.run_write(driver.handoffs.transfer_handoff, queued.handoff_id, "support")
    result = driver.send_message("c", TECHNICAL)
    assert (result.action, result.team, result.notice) == ("wait", "support", TEXTS.transferred)


def test_outage_leaves_only_unserved_customers_in_queue(driver):
    driver.bots.failing_routes = {"billing"}
    for conversation_id in ("retries", "other topic", "silent", "asks"):
        assert "bot_failed" in driver.send_message(conversation_id, BILLING).reasons
    for _ in range(3):
        assert driver.send_message("retries", BILLING).handoff_id == 1
    assert driver.send_message("asks", PERSON).text.startswith(TEXTS.handoff)
    driver.bots.failing_routes = set()
    assert driver.send_message("retries", BILLING).text == "billing answer"
    assert driver.send_message("retries", "Please refund the second charge").text == "billing answer"
    assert driver.send_message("other topic", SHIPPING).text == "shipping answer"
    assert driver.send_message("asks", BILLING).action == "wait"
    assert driver.get_last_handoff("retries").status == "recovered"
    assert sorted(list_queue(driver)) == ["asks", "other topic", "silent"]


def test_emergency_bypasses_hold_and_zero_automatic_share(start_driver):
    driver = start_driver(service={"automatic_share": 0})
    driver.send_message("c", BILLING)
    driver.run_write(driver.container.conversations.set_hold, "c", "billing")
    result = driver.send_message("c", EMERGENCY)
    assert (result.team, result.text) == ("safety", f"{TEXTS.emergency}\n\n{TEXTS.handoff}")


def test_emergency_text_does_not_promise_unavailable_team(driver):
    driver.set_team_available("safety", False)
    assert driver.send_message("c", EMERGENCY).text == f"{TEXTS.emergency}\n\n{TEXTS.nobody_available}"


@pytest.mark.parametrize(("emergency_team", "expected_team"), [("safety", "safety"), (None, "support")])
def test_emergency_moves_queued_handoff_to_head_of_queue(start_driver, emergency_team, expected_team):
    driver = start_driver(policy={"emergency_team": emergency_team})
    queue_customer(driver, "earlier")
    driver.advance_clock(2 * HOUR)
    queued = queue_customer(driver)
    result = driver.send_message("c", EMERGENCY)
    assert (result.handoff_id, result.team) == (queued.handoff_id, expected_team)
    assert result.text == f"{TEXTS.emergency}\n\n{TEXTS.handoff}"
    assert list_queue(driver) == ["c", "earlier"]


def test_emergency_stays_with_accepting_agent(driver):
    accept_handoff(driver, queue_customer(driver))
    assert driver.send_message("c", EMERGENCY).text == f"{TEXTS.emergency}\n\n{TEXTS.wait}"
    handoff = driver.get_last_handoff("c")
    assert (handoff.agent, handoff.team, handoff.is_emergency) == ("ann", "support", True)


def test_queued_emergency_survives_withdrawal_phrase_and_expiry(driver):
    driver.send_message("c", EMERGENCY)
    assert driver.send_message("c", WITHDRAWAL).action == "wait"
    driver.advance_clock(1000 * HOUR)
    assert list_queue(driver, "safety") == ["c"]
    assert driver.list_texts("c")[-1] == f"{TEXTS.emergency}\n\n{TEXTS.timed_out}"


def test_rank_falls_with_risk_and_with_low_satisfaction(driver):
    queue_customer(driver)
    handoff, compute_rank = driver.get_last_handoff("c"), driver.container.queue.compute_rank
    ranks = [
        compute_rank(handoff, signals, satisfaction)
        for signals, satisfaction in [
            ({}, None),
            ({"repeat": 1}, None),
            ({"no_progress": 1}, None),
            ({"no_progress": 1}, 3),
            ({"frustration": 1}, None),
        ]
    ]
    assert ranks == sorted(set(ranks), reverse=True) and ranks[0] - ranks[-1] == 30 * MINUTE


def test_frustrated_customer_moves_up_in_queue(driver):
    queue_customer(driver, "calm")
    driver.advance_clock(MINUTE)
    queue_customer(driver)
    assert list_queue(driver) == ["calm", "c"]
    driver.send_message("c", "My parcel is STILL late. This is useless, I am furious! Worst service ever!")
    assert list_queue(driver) == ["c", "calm"]
