"""Input during slow and lost responses, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.service.helpers import BILLING, SHIPPING, wait_until


class DelayedResponses:
    """Lets matching requests reach the server, and withholds their responses until `release_responses`."""

    def __init__(self, page, pattern):
        self._page, self._responses, self._is_released = page, [], False
        # The console's request timeout must not expire on a slow test machine.
        page.evaluate("() => { AbortSignal.timeout = () => new AbortController().signal; }")
        page.route(pattern, self._handle_route)

    def _handle_route(self, route):
        if self._is_released or route.request.method != "POST":
            route.continue_()
        else:
            self._responses.append((route, route.fetch(max_redirects=0)))

    def wait_for_request(self):
        wait_until(lambda: self._page.wait_for_timeout(20) or self._responses)

    def release_responses(self):
        self.wait_for_request()
        self._is_released = True
        for route, response in self._responses:
            if response.status == 303:  # resent, so that the browser follows the redirect itself
                route.continue_()
            else:
                route.fulfill(response=response)


@pytest.fixture
def desk(serve, open_page):
    server = serve("policy: {default_team: support}\nteams: {sales: {}}")
    for name in ("first", "second"):
        server.post(f"{server.hand_off(name)}/accept", agent="Agent A")
    return server, open_page(server, "/desk?team=support&handoff=1")


def submit_text(page, text):
    page.locator("textarea").fill(text)
    page.keyboard.press("Enter")


def list_replies(server):
    messages = server.get("/v1/conversations/first")["messages"]
    return [message["content"] for message in messages if message["author"] == "human"]


def test_reply_with_a_lost_response_is_stored_once_and_leaves_no_draft(desk):
    server, page = desk
    delayed = DelayedResponses(page, "**/reply")
    submit_text(page, "Hello")
    delayed.wait_for_request()
    page.locator("#handoff-2 a").click()
    expect(page.locator("#selected-2")).to_be_visible()
    page.locator("#handoff-1 a").click()
    expect(page.locator(".message.human")).to_have_count(1)
    expect(page.locator("textarea")).to_have_value("")
    expect(page.locator(".unconfirmed li")).to_have_count(0)
    assert list_replies(server) == ["Hello"]


def test_failed_reply_keeps_its_message_id_across_a_reload(desk):
    server, page = desk
    bodies = []
    page.route(
        "**/reply", lambda route: (bodies.append(route.request.post_data_json), route.abort()), times=1
    )
    submit_text(page, "Hello")
    expect(page.get_by_role("alert")).to_contain_text("not confirmed")
    page.reload()
    expect(page.locator("textarea")).to_have_value("Hello")
    page.locator("textarea").press("Enter")
    expect(page.locator(".message.human")).to_have_attribute("data-message-id", bodies[0]["id"])
    assert list_replies(server) == ["Hello"]


def test_replies_during_a_slow_response_are_stored_in_order(desk):
    server, page = desk
    delayed = DelayedResponses(page, "**/reply")
    for text in ("One", "Two", "Two"):
        submit_text(page, text)
    page.locator("textarea").fill("Draft")
    delayed.release_responses()
    expect(page.locator(".message.human")).to_have_count(3)
    expect(page.locator("textarea")).to_have_value("Draft")
    assert list_replies(server) == ["One", "Two", "Two"]


def test_review_keys_during_a_slow_response_apply_to_successive_turns(serve, open_page):
    server = serve()
    for index, text in enumerate(["hi", BILLING, SHIPPING]):
        server.post_user_message(str(index), text)
    page = open_page(server, "/review")
    expected = [
        card.locator("[name=route]").nth(index).get_attribute("value")
        for card, index in zip(page.locator(".turn").all(), (0, 0, 2), strict=True)
    ]
    delayed = DelayedResponses(page, "**/review")
    for key in "j113":
        page.keyboard.press(key)
    delayed.release_responses()
    expect(page.locator(".saved")).to_have_text([f"Saved as {route}" for route in expected])


def test_double_click_is_one_action(desk):
    _, page = desk
    page.get_by_role("button", name="Mark team away").hover()
    page.mouse.down()
    page.mouse.up()
    button = page.get_by_role("button", name="Back to the usual hours")
    button.hover()
    requests = []
    page.on("request", lambda request: requests.append(request.method))
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.wait_for_timeout(200)
    assert "POST" not in requests


def test_transfer_form_survives_polling_and_an_unsent_draft_stays_visible(desk):
    server, page = desk
    page.locator("textarea").fill("Half a reply")
    page.get_by_text("Transfer to another team").click()
    page.get_by_label("New team").select_option("sales")
    page.get_by_label("Note").fill("Wants a quote")
    server.post_user_message("first", "Hello?")
    expect(page.locator(".message").last).to_contain_text("Hello?")
    page.get_by_role("button", name="Transfer").click()
    expect(page.locator("#selected-1")).to_have_count(0)
    page.goto(f"{server.url}/console/desk?handoff=1")
    expect(page.locator("#transfer-note")).to_contain_text("Wants a quote")
    expect(page.locator(".unsent")).to_contain_text("Half a reply")
