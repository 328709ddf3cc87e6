"""Mock bot servers, on loopback."""

import json
import threading
from collections import defaultdict
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class Request(NamedTuple):
    method: str
    path: str
    headers: dict
    body: dict


class ErrorResponse(NamedTuple):
    status: int
    body: object = None
    headers: tuple = ()  # (name, value) pairs


class MockServer(ThreadingHTTPServer):
    """`answer` returns JSON, bytes, a status, an `ErrorResponse`, or an iterator of server-sent events."""

    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.released = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self):
        self.released.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def handle(self):
        try:
            super().handle()
        except ConnectionError:
            self.close_connection = True  # tests time out or kill clients on purpose

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers.get("content-length", 0))) or "null")
        headers = {name.lower(): value for name, value in self.headers.items()}
        answer = self.server.answer(Request(self.command, self.path, headers, body))
        is_stream = isinstance(answer, Iterator)
        if isinstance(answer, ErrorResponse):
            self.send_response(answer.status)
            for header in answer.headers:
                self.send_header(*header)
            answer = answer.body
        else:
            self.send_response(answer if isinstance(answer, int) else 200)
        self.send_header("Content-Type", "text/event-stream" if is_stream else "application/json")
        self.end_headers()
        if is_stream:
            for part in answer:
                self.wfile.write(part if isinstance(part, bytes) else encode_event(part))
        elif not isinstance(answer, int):
            self.wfile.write(answer if isinstance(answer, bytes) else json.dumps(answer).encode())

    do_GET = do_POST  # noqa: N815

    def log_message(self, *_):
        pass


class MockBots(MockServer):
    """A bot is named by its path's first segment. Without a `script` entry, it replies with its name."""

    def __init__(self):
        super().__init__()
        self.script = {}  # by name: an answer, or a function from the body to one
        self.requests = defaultdict(list)

    def answer(self, request):
        name = request.path.split("/")[1]
        self.requests[name].append(request)
        if name in self.script:
            script = self.script[name]
            return script(request.body) if callable(script) else script
        if "/chat/completions" in request.path:
            return build_completion(request.body, content=f"{name} here")
        return [{"text": f"{name} here"}] if "/webhooks/" in request.path else {"text": f"{name} here"}

    def build_config(self, name, kind="openai", **fields):
        return {"kind": kind, "url": f"{self.url}/{name}", **fields}

    def build_blocking_script(self, answer=500):
        """A script that answers once `released` is set."""
        return lambda _: self.released.wait() and answer


def encode_event(data):
    return f"data: {data if isinstance(data, str) else json.dumps(data, ensure_ascii=False)}\r\n\r\n".encode()


def build_chunk(finish_reason=None, **delta):
    choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
    return {
        "id": "chatcmpl-1",
        "object": "chat.completion.chunk",
        "created": 1,
        "model": "m",
        "choices": [choice],
    }


def build_tool_call(name, id="call_1"):
    return {"id": id, "type": "function", "function": {"name": name, "arguments": '{"order": 7}'}}


USAGE = {"prompt_tokens": 3, "completion_tokens": 2, "total_tokens": 5}


def build_completion(body, content=None, tool_calls=(), **fields):
    """A completion, or its chunks if `body["stream"]` is set."""
    reason = "tool_calls" if tool_calls else "stop"
    if not body.get("stream"):
        message = {"role": "assistant", "content": content, "tool_calls": list(tool_calls) or None}
        choices = [{"index": 0, "message": message, "finish_reason": reason}]
        return build_chunk() | {"object": "chat.completion", "choices": choices, "usage": USAGE} | fields
    chunks = [
        build_chunk(role="assistant", content=""),
        *(build_chunk(content=letter) for letter in content or ""),
    ]
    for index, call in enumerate(tool_calls):
        name, arguments = call["function"]["name"], call["function"]["arguments"]
        chunks.append(
            build_chunk(tool_calls=[call | {"index": index, "function": {"name": name, "arguments": ""}}])
        )
        chunks += [
            build_chunk(tool_calls=[{"index": index, "function": {"arguments": part}}]) for part in arguments
        ]
    return iter(
        [*chunks, build_chunk(reason) | fields, build_chunk() | {"choices": [], "usage": USAGE}, "[DONE]"]
    )
