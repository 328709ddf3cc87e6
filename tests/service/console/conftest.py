import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.service.console.helpers import ConsoleClient
from tests.service.helpers import KEY

TIMEOUT_MS = 30_000


@pytest.fixture
def open_client():
    """A client of a server's console, signed in unless the name is None."""
    with ExitStack() as stack:

        def start(server, name="Agent A"):
            client = stack.enter_context(ConsoleClient(server.url))
            if name:
                client.sign_in(name)
            return client

        yield start


# For one module only: while Playwright runs, its event loop keeps other tests from starting their own.
@pytest.fixture(scope="module")
def browser():
    executable = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if executable is None:
        pytest.skip("Chromium is not installed; on Debian: apt-get install chromium")
    expect.set_options(timeout=TIMEOUT_MS)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=executable, args=["--disable-background-networking"]
        )
        yield chromium
        chromium.close()


@pytest.fixture
def open_page(browser):
    """Sign in from the keyboard. A script error or a breach of the content security policy fails the test."""
    pages, errors = [], []

    def start(server, path="", name="Agent A"):
        page = browser.new_page()
        pages.append(page)
        page.set_default_timeout(TIMEOUT_MS)
        page.on("pageerror", errors.append)
        page.on("console", lambda entry: "Content Security" in entry.text and errors.append(entry.text))
        page.goto(f"{server.url}/console{path}")
        page.get_by_label("Your name").fill(name)
        page.get_by_label("API key").fill(KEY)
        with page.expect_navigation():
            page.keyboard.press("Enter")
        return page

    yield start
    for page in pages:
        page.close()
    assert not errors
