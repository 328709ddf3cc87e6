"""Real servers for the tests, all on loopback."""

import asyncio
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import asynccontextmanager, suppress
from uuid import uuid4

import httpx
import uvicorn

from turnout.service.app import create_app

KEY = "test-key"
PERSON = "I want to talk to a human"
BILLING = "I was charged twice on my invoice"
TECHNICAL = "My laptop won't turn on and the screen stays black"
WITHDRAWAL = "Never mind, I don't need a human any more. Cancel my request for an agent."
EMERGENCY = "The heater started smoking and my daughter can't breathe"
SHIPPING = "Where is my parcel? The delivery is late"


def find_free_port():
    with socket.socket() as sock:
        sock.bind(("127.0.0.1", 0))
        return sock.getsockname()[1]


def wait_until(predicate, seconds=60):
    """Return the predicate's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := predicate()):
        assert time.monotonic() < deadline, f"the predicate was false for {seconds} s"
        time.sleep(0.02)
    return value


class Server:
    def __init__(self):
        self.port = find_free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        headers = {"Authorization": f"Bearer {KEY}"}
        self.client = httpx.Client(
            base_url=self.url, headers=headers, timeout=60, trust_env=False, verify=False
        )

    def call(self, method, path, expect=200, **body):
        response = self.client.request(method, path, json=body or None)
        assert response.status_code == expect, response.text
        return response.json() if response.content else None

    def get(self, path):
        return self.call("GET", path)

    def post(self, path, expect=200, **body):
        return self.call("POST", path, expect, **body)

    def post_user_message(self, conversation, text, **fields):
        message = {"id": uuid4().hex, "role": "user", "content": text} | fields
        return self.post(f"/v1/conversations/{conversation}/messages", **message)

    def hand_off(self, conversation):
        """Ask for a person, and return the handoff's path."""
        assert self.post_user_message(conversation, PERSON)["action"] == "handoff"
        return f"/v1/handoffs/{self.get(f'/v1/conversations/{conversation}')['handoff_id']}"


class ThreadServer(Server):
    def __init__(self, container):
        super().__init__()
        self.container = container
        app = create_app(container, lifespan=self._capture_loop)
        self._server = uvicorn.Server(uvicorn.Config(app, port=self.port, log_config=None))
        self._thread = threading.Thread(target=self._server.run, daemon=True)
        self._thread.start()
        wait_until(lambda: self._server.started or not self._thread.is_alive())
        assert self._server.started

    @asynccontextmanager
    async def _capture_loop(self):
        self._loop = asyncio.get_running_loop()
        yield

    def run(self, coroutine):
        """Await something on the service's own event loop."""
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    def set_time(self, timestamp):
        self.container.store.clock = lambda: timestamp

    def stop(self):
        self.client.close()
        self._server.should_exit = True
        self._thread.join()


class ProcessServer(Server):
    """`turnout serve`, as a user runs it."""

    def __init__(self, arguments, directory, env):
        super().__init__()
        self.log = directory / f"{self.port}.log"
        self._command = [
            sys.executable,
            "-m",
            "turnout",
            "serve",
            *map(str, arguments),
            "--port",
            str(self.port),
        ]
        self._directory, self._env = directory, os.environ | {"TURNOUT_API_KEY": KEY} | env
        self.start()

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self._command, cwd=self._directory, env=self._env, stderr=log, start_new_session=True
            )
        wait_until(self.is_ready)

    def is_ready(self):
        assert self.process.poll() is None, self.log.read_text()
        with suppress(httpx.TransportError):
            return self.client.get("/healthz").is_success
        return False

    def kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def stop(self):
        self.client.close()
        self.kill()
