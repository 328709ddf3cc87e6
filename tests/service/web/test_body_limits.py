import json
import sys
from base64 import b64encode
from pathlib import Path

import psutil
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.service.channels.gateway.conftest import bots, gateway  # noqa: F401
from tests.service.helpers import BILLING
from turnout.config.service import ServiceConfig
from turnout.errors import InputError
from turnout.service.validation import MAX_BODY_BYTES
from turnout.service.web.body_limits import MAX_JSON_DEPTH, MAX_JSON_VALUES, validate_body_structure

JSON, FORM = "application/json", "application/x-www-form-urlencoded"
GATEWAY, MESSAGES, FEEDBACK = (
    "/v1/chat/completions",
    "/v1/conversations/c/messages",
    "/v1/conversations/c/feedback",
)
GATEWAY_BYTES = ServiceConfig().max_gateway_body_megabytes * 2**20


def fill_body(template, item, size=MAX_BODY_BYTES):
    return template.replace("...", item * ((size - len(template.encode())) // len(item.encode()))).encode()


def iter_malformed_requests():
    """At the size limit, and just under the limit on values."""
    for size in (MAX_BODY_BYTES, 2 * MAX_JSON_VALUES):
        yield MESSAGES, JSON, fill_body('{"role": "user", "content": [...1]}', "1,", size)
        yield MESSAGES, JSON, fill_body('{"role": "user", "content": "", "allowed": [...[]]}', "[],", size)
        yield "/v1/route", JSON, fill_body('{"messages": [{"role": "user", "content": [...1]}]}', "1,", size)
        yield GATEWAY, JSON, fill_body('{"messages": [], "tools": [...1]}', "1,", size)
    for key_count in (MAX_JSON_VALUES - 10, 150_000):
        yield FEEDBACK, JSON, json.dumps(dict.fromkeys(range(key_count), 1)).encode()
    yield MESSAGES, JSON, fill_body("...", "[")
    yield MESSAGES, JSON, fill_body('{"role": ...}', "9")
    yield MESSAGES, JSON, fill_body('["\\"",...1]', "1,", MAX_BODY_BYTES // 2 - 2).decode().encode("utf-16")
    for item in ("a=1&", "&", ";", "%41"):
        yield "/console/sign-in", FORM, fill_body("...", item)
    yield "/console/sign-in", "multipart/form-data; boundary=b", fill_body("--b\r\n...", "a: b\r\n")
    for template, item in [
        ("[...1]", "1,"),
        ("...", '"'),
        ('["🙂..."]', "A"),
        ('{"tools": ["🙂", "..."]}', "A"),
    ]:
        yield GATEWAY, JSON, fill_body(template, item, GATEWAY_BYTES)


def read_peak_memory(pid):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_malformed_body_is_rejected_in_bounded_time_and_memory(spawn):
    server = spawn()
    process = psutil.Process(server.process.pid)
    for path, content_type, body in iter_malformed_requests():
        Path(f"/proc/{process.pid}/clear_refs").write_text("5")  # resets the peak
        initial_peak = read_peak_memory(process.pid)
        cpu_seconds = sum(process.cpu_times()[:2])  # unlike wall time, it does not depend on other load
        response = server.client.post(path, content=body, headers={"Content-Type": content_type})
        assert response.is_client_error, (path, body[:60])
        assert sum(process.cpu_times()[:2]) - cpu_seconds < 1, (path, body[:60])
        assert read_peak_memory(process.pid) - initial_peak < 100 * 2**20, (path, body[:60])


@settings(derandomize=True, deadline=None)
@given(st.text('[]{},"\\a'), st.integers(MAX_JSON_DEPTH - 2, MAX_JSON_DEPTH + 2))
def test_depth_limit_ignores_the_contents_of_strings(text, depth):
    value = text * 100
    for _ in range(depth):
        value = [text, value]
    body = json.dumps(value).encode()
    if depth <= MAX_JSON_DEPTH:
        validate_body_structure(body, JSON.encode())
    else:
        with pytest.raises(InputError, match="nested"):
            validate_body_structure(body, JSON.encode())


def test_pictures_reach_the_bot_in_a_resent_history(gateway, bots):  # noqa: F811
    server, messages = gateway(), []
    url = f"data:image/jpeg;base64,{b64encode(bytes(range(256)) * 16_000).decode()}"
    for _ in range(3):
        text = {"type": "text", "text": f"{BILLING} 🙂 \ud83d"}
        messages.append({"role": "user", "content": [text, {"type": "image_url", "image_url": {"url": url}}]})
        headers = {"Content-Type": JSON, "X-Conversation-Id": "c"}
        response = server.client.post(GATEWAY, content=json.dumps({"messages": messages}), headers=headers)
        assert response.headers.get("X-Turnout-Action") == "route", response.text
        messages.append(response.json()["choices"][0]["message"])
    assert server.get("/v1/conversations/c")["length"] == 6


def test_gateway_body_limit_is_a_setting(serve):
    server = serve("service: {max_gateway_body_megabytes: 3}")
    response = server.client.post(GATEWAY, content=b" " * (3 * 2**20 + 1))
    assert response.status_code == 413 and "max_gateway_body_megabytes" in response.text
