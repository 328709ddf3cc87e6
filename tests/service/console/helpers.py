"""An HTTP client for the console's pages."""

import html
import re

import httpx

from tests.service.helpers import KEY


class ConsoleClient(httpx.Client):
    def __init__(self, url):
        super().__init__(base_url=url, trust_env=False, follow_redirects=True, timeout=60, verify=False)
        self.csrf = ""

    def sign_in(self, name="Agent A", password=KEY, **fields):
        response = self.post("/console/sign-in", data={"name": name, "password": password, **fields})
        if match := re.search(r'name="csrf" value="(.*?)"', response.text):
            self.csrf = match[1]
        return response

    def get_html(self, path, **query):
        response = self.get(f"/console{path}", params=query or None)
        assert response.status_code == 200, response.text
        return response.text

    def get_text(self, path, **query):
        return extract_text(self.get_html(path, **query))

    def submit(self, path, expect=200, **fields):
        response = self.post(f"/console{path}", data={"csrf": self.csrf, **fields})
        assert response.status_code == expect, response.text
        return response


def extract_text(page):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", page)).split())


def find_link(page, label):
    """The path, beneath /console, of the link with this label."""
    match = re.search(rf'href="/console([^"]*)">{label}<', page)
    return match and html.unescape(match[1])
