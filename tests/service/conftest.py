from uuid import uuid4

import pytest

from tests.service.helpers import KEY, ProcessServer, ThreadServer
from tests.service.postgres import Cluster, find_postgres_binaries
from tests.service.receiver import SECRET, Receiver
from turnout.config import Config
from turnout.service.container import ServiceContainer


@pytest.fixture(scope="session")
def postgres():
    binary_directory = find_postgres_binaries()
    if binary_directory is None:
        pytest.skip("PostgreSQL's server is not installed; on Debian: apt-get install postgresql")
    cluster = Cluster(binary_directory)
    yield cluster
    cluster.remove()


@pytest.fixture
def sqlite(tmp_path):
    return f"sqlite:///{tmp_path}/turnout.db"


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, sqlite):
    return sqlite if request.param == "sqlite" else request.getfixturevalue("postgres").create_database()


@pytest.fixture
def config_file(tmp_path):
    def write_config(text):
        path = tmp_path / f"{uuid4().hex}.yaml"
        path.write_text(text, "utf-8")
        return path

    return write_config


@pytest.fixture
def servers():
    running_servers = []
    yield running_servers
    for server in reversed(running_servers):
        server.stop()


@pytest.fixture
def serve(servers, model_directory, sqlite, config_file):
    """Start the service on a thread of this process."""

    def start_server(config="", database=None, model=None, time=None):
        container = ServiceContainer(
            model or model_directory, Config.load(config_file(config)), database or sqlite, KEY
        )
        if time:
            container.store.clock = lambda: time
        servers.append(ThreadServer(container))
        return servers[-1]

    return start_server


@pytest.fixture
def spawn(servers, model_directory, sqlite, config_file, tmp_path):
    """Start `turnout serve` as a process."""

    def start_server(config="", database=None, workers=1, env=None, options=(), model=None):
        arguments = ["--config", config_file(config), "--db", database or sqlite, "--workers", workers]
        servers.append(ProcessServer([model or model_directory, *arguments, *options], tmp_path, env or {}))
        return servers[-1]

    return start_server


@pytest.fixture
def server(serve, database):
    """The service with no settings, on each database."""
    return serve(database=database)


@pytest.fixture
def receiver(monkeypatch):
    monkeypatch.setenv("TURNOUT_WEBHOOK_SECRET", SECRET)
    webhook_receiver = Receiver()
    yield webhook_receiver
    webhook_receiver.stop()
