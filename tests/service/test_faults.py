"""Real processes, killed under load."""

import itertools
import resource
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import httpx
import pytest

from tests.service.helpers import BILLING, PERSON, SHIPPING, wait_until

TEXTS = [BILLING, "yes", SHIPPING, "The app crashes when I log in", "thanks", "no", "ok"]
CONVERSATIONS = ["a", "b", "c"]


class Load:
    """Clients that race on a few conversations, and send each message again until it is acknowledged."""

    def __init__(self, replicas):
        self.replicas, self.responses, self.statuses = replicas, {}, set()
        self.stopping = threading.Event()
        self._counter = itertools.count()

    def send_until_stopped(self):
        while not self.stopping.is_set():
            number = next(self._counter)
            conversation = CONVERSATIONS[number % len(CONVERSATIONS)]
            role = "assistant" if number % 5 == 4 else "user"
            message = {"id": str(number), "role": role, "content": TEXTS[number % len(TEXTS)]}
            self.responses[conversation, str(number)] = self._send(conversation, message, number)

    def _send(self, conversation, message, number):
        for attempt in range(number, number + 3000):
            client = self.replicas[attempt % len(self.replicas)].client
            with suppress(httpx.TransportError):
                response = client.post(f"/v1/conversations/{conversation}/messages", json=message)
                self.statuses.add(response.status_code)
                if response.is_success:
                    return response.json()
            time.sleep(0.05)
        raise AssertionError("the service did not recover")

    def wait_for_messages(self, messages):
        target = len(self.responses) + messages
        wait_until(lambda: len(self.responses) >= target)


@contextmanager
def run_verified_load(router, *replicas):
    """Afterwards the store must hold each acknowledged message once, decided as the library would."""
    load = Load(replicas)
    with ThreadPoolExecutor(8) as pool:
        clients = [pool.submit(load.send_until_stopped) for _ in range(8)]
        try:
            yield load
            load.wait_for_messages(30)
        finally:
            load.stopping.set()
    assert [client.exception() for client in clients] == [None] * 8
    assert load.statuses <= {200, 503}
    stored = []
    for conversation in CONVERSATIONS:
        dialog = router.start()
        for position, message in enumerate(replicas[0].get(f"/v1/conversations/{conversation}")["messages"]):
            if message["role"] == "user":
                decision = dialog.user(message["content"]).to_dict()
            else:
                decision = dialog.assistant(message["content"])
            assert message["decision"] == decision
            response = {"id": message["id"], "position": position, **(decision or {})}
            stored.append(((conversation, message["id"]), response))
    assert len(stored) == len(load.responses) and dict(stored) == load.responses


def test_repeated_kills_neither_lose_nor_duplicate_messages(spawn, database, router):
    server = spawn(database=database)
    with run_verified_load(router, server) as load:
        for messages in (20, 33, 47, 12, 61):
            load.wait_for_messages(messages)
            server.kill()
            server.start()


def test_two_replicas_race_through_a_kill_and_a_database_restart(spawn, postgres, router):
    database = postgres.create_database()
    with ThreadPoolExecutor(2) as pool:  # they also race to create the tables
        replicas = list(pool.map(lambda _: spawn(database=database), range(2)))
    with run_verified_load(router, *replicas) as load:
        load.wait_for_messages(100)
        replicas[0].kill()
        load.wait_for_messages(30)
        replicas[0].start()
        load.wait_for_messages(50)
        postgres.crash()
        try:
            for replica in replicas:
                replica.post_user_message("refused", BILLING, expect=503)
                replica.call("GET", "/healthz", 503)
                assert "turnout_decisions_total" in replica.client.get("/metrics").text
        finally:
            postgres.start()
    wait_until(replicas[1].is_ready)
    replicas[1].call("GET", "/v1/conversations/refused", 404)


def test_two_processes_race_on_one_sqlite_file(spawn, serve, router):
    with run_verified_load(router, spawn(), serve()) as load:
        load.wait_for_messages(100)


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_a_full_disk_gives_503_until_space_is_freed(spawn, router):
    server = spawn()

    def set_file_size_limit(size):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    with run_verified_load(router, server) as load:
        load.wait_for_messages(30)
        set_file_size_limit(1)
        wait_until(lambda: 503 in load.statuses)
        server.post_user_message("refused", PERSON, expect=503)
        server.call("GET", "/healthz", 503)
        set_file_size_limit(resource.RLIM_INFINITY)
    assert server.is_ready()
    server.call("GET", "/v1/conversations/refused", 404)
