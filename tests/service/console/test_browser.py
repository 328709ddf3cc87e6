"""The flows that need scripts, in Chromium."""

import socket
from contextlib import AsyncExitStack
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.service.helpers import BILLING, PERSON, SHIPPING, wait_until
from turnout.demo import bots
from turnout.service.analytics.training_export import iter_training_conversations

MARKUP = "<img src=x onerror=\"document.title='ran'\"><b>bold</b> {{ 7 * 7 }} &amp;"


@pytest.fixture
def help_desk(serve, receiver):
    """A service with the demo's bots and a webhook."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        bot = f"{{bot: {{kind: webhook, url: 'http://127.0.0.1:{listener.getsockname()[1]}/'}}}}"
        routes = f"routes: {{billing: {bot}, shipping: {bot}, technical: {bot}}}"
        server = serve(
            f"{routes}\npolicy: {{default_team: support}}\nteams: {{sales: {{}}}}{receiver.build_config()}"
        )
        stack = AsyncExitStack()
        server.run(stack.enter_async_context(bots.serve_bots(listener)))
        yield server
        server.run(stack.aclose())


def submit_text(page, text):
    page.locator("textarea").fill(text)
    page.keyboard.press("Enter")


def send_message(page, text):
    submit_text(page, text)
    expect(page.locator("textarea")).to_have_value("")
    expect(page.locator(".unconfirmed li")).to_have_count(0)
    return page.locator(".message").last


def refresh_page(page):
    """Coming back to a tab updates it at once."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_playground_conversation_is_handed_off_and_returned(help_desk, receiver, open_page):
    customer = open_page(help_desk, "/playground", "Customer")
    conversation = customer.url.rpartition("/")[-1]
    expect(send_message(customer, BILLING)).to_contain_text("Billing bot")
    expect(send_message(customer, SHIPPING)).to_contain_text("Shipping bot")

    agent = open_page(help_desk, "/desk")
    agent.get_by_role("link", name="support").click()
    expect(agent.get_by_text("The queue is empty")).to_be_visible()
    expect(send_message(customer, PERSON)).to_contain_text("passing you to a person")
    agent.locator("#queue").get_by_text(PERSON).click()
    expect(agent).to_have_title("(1) Desk · Turnout")
    expect(agent.locator(".message.user")).to_contain_text([BILLING, SHIPPING, PERSON])
    agent.get_by_role("button", name="Accept").click()
    expect(agent.locator("textarea")).to_be_focused()
    reply = "I have found your parcel.\nIt comes tomorrow."
    send_message(agent, reply)

    expect(customer.locator(".message.human")).to_contain_text("It comes tomorrow.")
    stored = help_desk.get(f"/v1/conversations/{conversation}")["messages"][-1]
    assert (stored["content"], stored["author"], stored["extra"]["agent"]) == (reply, "human", "Agent A")
    wait_until(lambda: any(event["type"] == "handoff.replied" for event in receiver.get_events()))

    agent.locator("textarea").fill("half a thought")
    expect(send_message(customer, "Thank you")).to_contain_text("your message has been passed on")
    refresh_page(agent)
    expect(agent.locator(".message").last).to_contain_text("Thank you")
    expect(agent.locator("textarea")).to_have_value("half a thought")
    expect(agent.locator("textarea")).to_be_focused()

    agent.get_by_role("button", name="Return to the bots").click()
    expect(agent.get_by_text("The queue is empty")).to_be_visible()
    expect(send_message(customer, "My speaker won't connect to the wifi")).to_contain_text("Technical bot")
    expect(customer.locator(".step")).to_contain_text(
        ["Handed off to support", "Agent A took over", "Returned"]
    )
    customer.get_by_role("link", name="Open the conversation's page").click()
    expect(customer.locator(".chart .point")).to_have_count(5)
    expect(customer.locator(".chart .mark")).to_have_count(1)
    expect(customer.locator(".chart .threshold")).to_have_count(1)


def test_live_page_polls_and_escapes_markup(serve, open_page):
    server = serve()
    page = open_page(server, name="<i>A</i>")
    expect(page.get_by_text("No conversations yet")).to_be_visible()
    name = '<b>50%25 "ü?#'
    server.post_user_message(quote(name), MARKUP)
    expect(page.locator(".subject span")).to_have_text(MARKUP)
    page.keyboard.press("j")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_contain_text(name)
    expect(page.locator(".bubble")).to_have_text(MARKUP)
    expect(page.locator("main img, .me i")).to_have_count(0)

    server.call("DELETE", f"/v1/conversations/{quote(name)}", 204)
    refresh_page(page)
    expect(page.locator("h1")).to_have_text("Not found")


def test_review_labels_from_click_and_key_are_exported(serve, open_page):
    server = serve()
    texts = sorted(
        [BILLING, SHIPPING], key=lambda text: server.post_user_message(str(len(text)), text)["confidence"]
    )
    page = open_page(server, "/review")
    expect(page.locator(".turn-text")).to_have_text(texts)
    page.locator(".turn").first.get_by_role("button", name="technical").click()
    expect(page.locator(".turn").last).to_be_focused()
    page.keyboard.press("4")
    expect(page.locator(".saved")).to_have_text(["Saved as technical", "Saved as no route"])
    exported = [
        item.messages[0] for item in iter_training_conversations(server.container.store, labelled_only=True)
    ]
    assert {item.content: item.route for item in exported} == {
        texts[0]: "technical",
        texts[1]: "out_of_scope",
    }
    page.reload()
    expect(page.get_by_text("Nothing to review")).to_be_visible()


def test_draft_survives_a_lost_response_and_sign_out(serve, open_page):
    server = serve()
    server.post(f"{server.hand_off('c')}/accept", agent="Agent A")
    page = open_page(server, "/desk?handoff=1")

    def drop_response(route):
        route.fetch()
        route.abort()

    page.route("**/reply", drop_response, times=1)
    submit_text(page, "Sent twice, stored once")
    expect(page.get_by_role("alert")).to_contain_text("not confirmed")
    page.keyboard.press("Enter")
    expect(page.locator("textarea")).to_have_value("")
    expect(page.locator(".unconfirmed li")).to_have_count(0)
    assert server.get("/v1/conversations/c")["length"] == 2

    cookies = page.context.cookies()
    page.context.clear_cookies()
    submit_text(page, "Not lost")
    expect(page.get_by_role("alert")).to_contain_text("signed out")
    page.context.add_cookies(cookies)
    page.get_by_role("button", name="Switch between light and dark").click()
    page.reload()
    expect(page.locator("textarea")).to_have_value("Not lost")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


def test_api_reference_loads_no_external_resources(serve, open_page):
    server = serve()
    page, requested_urls = open_page(server), []
    page.on("request", lambda request: requested_urls.append(request.url))
    page.goto(f"{server.url}/docs")
    expect(page.get_by_text("Add Message")).to_be_visible()
    assert all(url.startswith((f"{server.url}/", "data:")) for url in requested_urls)
