import pytest

from tests.connectors.servers import MockBots


@pytest.fixture
def bots():
    running = MockBots()
    yield running
    running.stop()
