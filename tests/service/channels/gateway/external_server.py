"""Running a third-party server on loopback, for the opt-in tests."""

import os
import subprocess
from contextlib import contextmanager, suppress

import httpx
import pytest

from tests.service.helpers import wait_until

STARTUP_TIMEOUT_SECONDS = 600


def get_executable(variable):
    return os.environ.get(variable) or pytest.skip(f"set {variable} to the server's executable")


@contextmanager
def run_server(command, health_url, directory, env=None):
    log_path = directory / "server.log"
    with (
        log_path.open("w") as log,
        subprocess.Popen(command, cwd=directory, env=env, stdout=log, stderr=log) as process,
    ):

        def is_ready():
            assert process.poll() is None, log_path.read_text()
            with suppress(httpx.TransportError):
                return client.get(health_url).is_success
            return False

        try:
            with httpx.Client(trust_env=False) as client:
                wait_until(is_ready, STARTUP_TIMEOUT_SECONDS)
            yield
        finally:
            process.kill()
