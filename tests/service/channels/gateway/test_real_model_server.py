"""Opt-in: the gateway in front of `transformers serve`. It downloads a 270 MB model."""

import pytest

from tests.service.channels.gateway.chat import TEXTS, build_messages, get_stored_texts, send_chat
from tests.service.channels.gateway.external_server import get_executable, run_server
from tests.service.helpers import BILLING, PERSON, find_free_port

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
OPTIONS = {"max_tokens": 8, "temperature": 0}


@pytest.fixture(scope="module")
def bot_config(tmp_path_factory):
    port = find_free_port()
    url = f"http://127.0.0.1:{port}"
    command = [get_executable("TURNOUT_TEST_TRANSFORMERS"), "serve", MODEL, "--device", "cpu"]
    command += ["--dtype", "float32", "--host", "127.0.0.1", "--port", str(port)]
    with run_server(command, f"{url}/health", tmp_path_factory.mktemp("transformers")):
        yield {"kind": "openai", "url": f"{url}/v1", "model": MODEL, "timeout_seconds": 60}


def test_streamed_and_complete_replies_match(gateway, bot_config):
    server = gateway(bot_config | {"instructions": "You answer billing questions."})
    complete = send_chat(server, BILLING, "a", **OPTIONS)
    streamed = send_chat(server, BILLING, "b", True, stream_options={"include_usage": True}, **OPTIONS)
    assert (complete.action, streamed.action) == ("route", "route")
    assert complete.text.strip() == streamed.text.strip() != ""
    assert complete.completion.usage.completion_tokens > 0
    assert streamed.completion.usage.completion_tokens > 0
    assert get_stored_texts(server, "b") == [BILLING, streamed.text]


def test_model_receives_the_agent_reply_after_a_return(gateway, bot_config):
    server, history = gateway(bot_config), build_messages(PERSON, TEXTS.handoff, BILLING)
    baseline = send_chat(server, history, **OPTIONS)
    path = f"/v1/handoffs/{send_chat(server, PERSON, 'c').details['handoff_id']}"
    server.post(f"{path}/accept", agent="a")
    server.post(f"{path}/reply", content="I refunded 40 EUR.")
    server.post(f"{path}/return")
    result = send_chat(server, history, "c", **OPTIONS)
    assert result.completion.usage.prompt_tokens > baseline.completion.usage.prompt_tokens


def test_rejected_request_is_logged_with_its_status(gateway, bot_config, caplog):
    result = send_chat(gateway(bot_config), BILLING, extra_body={"unknown_option": 1}, **OPTIONS)
    assert result.text == TEXTS.failed
    assert [record.cause[:6] for record in caplog.records if record.msg == "bot failed"] == ["HTTP 4"]
