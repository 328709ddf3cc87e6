"""Opt-in: the gateway in front of Rasa Open Source 3.6, with a rule-only bot."""

import os
import subprocess

import pytest
import yaml

from tests.connectors.servers import MockBots
from tests.service.channels.gateway.chat import TEXTS, build_messages, send_chat
from tests.service.channels.gateway.external_server import get_executable, run_server
from tests.service.helpers import BILLING, find_free_port

ACTIONS_BY_INTENT = {"charged": "utter_choices", "video": "utter_video", "dispute": "action_handoff"}
BUTTONS = [{"title": "Tutorial", "payload": "/video"}, {"title": "Dispute", "payload": "/dispute"}]
VIDEO_URL = "https://example.com/video"
PROJECT_FILES = {
    "config.yml": {
        "recipe": "default.v1",
        "assistant_id": "test",
        "language": "en",
        "pipeline": [{"name": "KeywordIntentClassifier"}],
        "policies": [{"name": "RulePolicy"}],
    },
    "domain.yml": {
        "intents": list(ACTIONS_BY_INTENT),
        "actions": ["action_handoff"],
        "responses": {
            "utter_choices": [{"text": "Which?", "buttons": BUTTONS}],
            "utter_video": [{"text": "", "attachment": {"type": "video", "payload": {"src": VIDEO_URL}}}],
        },
    },
    "data.yml": {
        "nlu": [{"intent": intent, "examples": f"- {intent}\n"} for intent in ACTIONS_BY_INTENT],
        "rules": [
            {"rule": intent, "steps": [{"intent": intent}, {"action": action}]}
            for intent, action in ACTIONS_BY_INTENT.items()
        ],
    },
}


@pytest.fixture(scope="module")
def action_server():
    server = MockBots()
    response = {"text": "One moment", "custom": {"handoff": {"team": "support"}}}
    server.script["actions"] = {"events": [{"event": "pause"}], "responses": [response]}
    yield server
    server.stop()


@pytest.fixture(scope="module")
def bot_config(tmp_path_factory, action_server):
    executable, directory = get_executable("TURNOUT_TEST_RASA"), tmp_path_factory.mktemp("rasa")
    endpoints = {"action_endpoint": {"url": f"{action_server.url}/actions"}}
    for name, content in (PROJECT_FILES | {"endpoints.yml": endpoints}).items():
        (directory / name).write_text(yaml.safe_dump({"version": "3.1"} | content))
    env = os.environ | {"RASA_TELEMETRY_ENABLED": "false", "PYTHONPATH": "", "HOME": str(directory)}
    subprocess.run([executable, "train", "--data", "data.yml"], cwd=directory, env=env, check=True)
    port = find_free_port()
    url = f"http://127.0.0.1:{port}"
    with run_server(
        [executable, "run", "--enable-api", "--interface", "127.0.0.1", "--port", str(port)],
        url,
        directory,
        env,
    ):
        yield {"kind": "rasa", "url": url}


def test_button_number_is_sent_as_its_payload_and_attachment_is_relayed(gateway, bot_config):
    server = gateway(bot_config)
    first = send_chat(server, BILLING, "buttons")
    assert first.text == "Which?\n\n1. Tutorial\n2. Dispute"
    assert (
        send_chat(server, build_messages(BILLING, first.text, "1"), "buttons", stream=True).text == VIDEO_URL
    )


def test_action_reads_history_and_paused_tracker_resumes_after_a_return(gateway, bot_config, action_server):
    server = gateway(bot_config)
    first = send_chat(server, BILLING, "paused")
    handoff = send_chat(server, build_messages(BILLING, first.text, "2"), "paused")
    assert (handoff.text, handoff.details["team"]) == (f"One moment\n\n{TEXTS.handoff}", "support")
    metadata = action_server.requests["actions"][0].body["tracker"]["latest_message"]["metadata"]
    assert [message["content"] for message in metadata["history"]] == [BILLING, first.text]
    path = f"/v1/handoffs/{handoff.details['handoff_id']}"
    server.post(f"{path}/accept", agent="a")
    server.post(f"{path}/return")
    history = build_messages(BILLING, first.text, "2", handoff.text, BILLING)
    assert send_chat(server, history, "paused").text == first.text
    assert len(action_server.requests["actions"]) == 1
