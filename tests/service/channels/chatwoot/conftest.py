import json

import pytest

from tests.connectors.conftest import bots  # noqa: F401
from tests.service.channels.chatwoot.mock_chatwoot import ACCOUNT, SECRET, TOKEN, MockChatwoot


@pytest.fixture
def chatwoot(monkeypatch):
    monkeypatch.setenv("CHATWOOT_WEBHOOK_SECRET", SECRET)
    monkeypatch.setenv("CHATWOOT_BOT_TOKEN", TOKEN)
    server = MockChatwoot()
    yield server
    server.stop()


@pytest.fixture
def connect(chatwoot, bots, serve):  # noqa: F811
    """Start the service, and point the mock's webhook at it."""

    def start(launch=serve, database=None, service=(), **settings):
        config = {
            "routes": {
                "billing": {"bot": bots.build_config("billing", "rasa"), "team": "finance"},
                "shipping": {"bot": bots.build_config("shipping")},
            },
            "policy": {"default_team": "support", "repeat_limit": 0, "bounce_limit": 0},
            "service": {"delivery": {"first_pause_seconds": 0.01, "lease_seconds": 2}} | dict(service),
            "chatwoot": {
                "url": chatwoot.url,
                "account_id": ACCOUNT,
                "teams": {"finance": 3, "support": 4},
                "burst_seconds": 0,
            }
            | settings,
        }
        server = launch(json.dumps(config), database)
        chatwoot.webhook = f"{server.url}/chatwoot/{'shadow' if settings.get('shadow') else 'bot'}"
        return server

    yield start
    bots.released.set()
    chatwoot.released.set()
