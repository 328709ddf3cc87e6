"""The importer, against a mock server on loopback that paginates as Chatwoot's source does."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, urlsplit

import pytest

from tests.data.helpers import (
    format_json_lines,
    get_handoff_labels,
    get_import_summary,
    get_transcript,
    run_import,
    write_file,
)
from turnout.errors import ConfigError, DataError

TICKETS = [
    {"id": n, "meta": {"team": {"id": 4, "name": "billing"} if n == 1 else None}} for n in range(1, 28)
]
SURVEYS = [{"id": 1, "conversation_id": 2, "rating": 5}]


def make_messages(ticket):
    def make_message(kind, content, sender=None, **fields):
        return {"message_type": kind, "content": content, "sender": sender and {"type": sender}, **fields}

    answer = {"submitted_values": {"csat_survey_response": {"rating": 2}}}
    entries = [make_message(0, f"question {n}", "contact") for n in range(45 if ticket == 2 else 1)]
    if ticket == 1:
        entries += [
            make_message(1, "Try the FAQ", "agent_bot"),
            make_message(0, "A person!", "contact"),
            make_message(2, "Assigned to billing"),
            make_message(0, "Hello?", "contact"),
            make_message(1, "billing case", "user", private=True),
            make_message(1, "Anna here", "user"),
            make_message(3, "Rate us", content_type="input_csat", content_attributes=answer),
        ]
    return [
        {**p, "id": n, "conversation_id": ticket, "created_at": 1700000000 + n}
        for n, p in enumerate(entries, 1)
    ]


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        path, query = url.path.removeprefix("/api/v1/accounts/3/"), dict(parse_qsl(url.query))
        self.server.paths.append(path)
        page = slice(25 * (int(query.get("page", 1)) - 1), 25 * int(query.get("page", 1)))
        if self.headers["api_access_token"] != "secret":
            self.send_json(401)
        elif self.server.faults.get(path) == ["disconnect"]:
            self.server.faults[path].pop()
        elif self.server.faults.get(path):
            self.send_json(self.server.faults[path].pop())
        elif path == "conversations":
            self.send_json(
                200, {"data": {"meta": {}, "payload": TICKETS[page] if query["status"] == "all" else []}}
            )
        elif path == "csat_survey_responses":
            self.send_json(200, SURVEYS[page])
        else:
            earlier = [
                p for p in make_messages(int(path.split("/")[1])) if p["id"] < int(query.get("before", 999))
            ]
            self.send_json(200, {"meta": {}, "payload": earlier[-20:]})

    def send_json(self, status, body=None):
        self.send_response(status)
        self.send_header("Retry-After", "0")
        self.send_header("Location", f"{self.server.url}/elsewhere")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("CHATWOOT_API_TOKEN", "secret")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url, server.paths, server.faults = f"http://127.0.0.1:{server.server_port}", [], {}
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def run_download(server, directory):
    return run_import(directory, "chatwoot", server.url, "--account", 3)


def test_download_fetches_all_pages(server, tmp_path):
    server.faults["conversations"] = [429, 502]
    first, second, *others = run_download(server, tmp_path)
    assert get_transcript(first) == [
        ("user", "question 0"),
        ("bot", "Try the FAQ"),
        ("user", "A person!"),
        ("user", "Hello?"),
        ("human", "Anna here"),
    ]
    assert (first.route, first.satisfaction, get_handoff_labels(first)) == ("billing", 2, [False, True, None])
    assert [message.content for message in second.messages] == [f"question {n}" for n in range(45)]
    assert (second.satisfaction, len(others)) == (5, 25)


def test_interrupted_download_resumes(server, tmp_path):
    server.faults["conversations/26/messages"] = [500] * 5
    with pytest.raises(DataError, match="resume"):
        run_download(server, tmp_path)
    [journal] = (tmp_path / "out").iterdir()
    journal.write_bytes(journal.read_bytes()[:-10])
    server.paths.clear()
    resumed = run_download(server, tmp_path)
    assert {path.split("/")[1] for path in server.paths if "/" in path} == {"25", "26", "27"}
    assert not journal.exists()
    assert resumed == run_download(server, tmp_path / "afresh")


def test_deleted_conversation_and_forbidden_survey_report_are_skipped(server, tmp_path, caplog):
    server.faults = {"conversations/9/messages": [404], "csat_survey_responses": [403]}
    assert len(run_download(server, tmp_path)) == 26
    assert "survey" in caplog.text
    server.faults = {"conversations/9/messages": [404]}
    summary = get_import_summary("chatwoot", server.url, "--account", 3, "--out", tmp_path / "a.jsonl")
    assert "Skipped 1: deleted conversation (first: conversation 9)" in summary


def test_redirect_is_not_followed(server, tmp_path):
    server.faults["conversations"] = [302]
    with pytest.raises(DataError, match="redirects"):
        run_download(server, tmp_path)
    assert server.paths == ["conversations"]


@pytest.mark.parametrize(
    ("token", "error"), [("", ConfigError), ("wr\nong", ConfigError), ("wrong", DataError)]
)
def test_invalid_token_error_omits_the_token(server, tmp_path, monkeypatch, token, error):
    monkeypatch.setenv("CHATWOOT_API_TOKEN", token)
    with pytest.raises(error, match="CHATWOOT_API_TOKEN") as raised:
        run_download(server, tmp_path)
    assert "ong" not in str(raised.value)


def test_saved_responses_match_the_download(server, tmp_path):
    pages = [
        {"data": {"payload": TICKETS}},
        SURVEYS,
        *({"meta": {}, "payload": make_messages(t["id"])} for t in TICKETS),
    ]
    saved = run_import(tmp_path, "chatwoot", write_file(tmp_path / "pages.json", format_json_lines(*pages)))
    assert saved == run_download(server, tmp_path)


def test_dropped_connection_is_retried(server, tmp_path):
    server.faults["conversations/2/messages"] = ["disconnect"]
    assert len(run_download(server, tmp_path)) == len(TICKETS)
