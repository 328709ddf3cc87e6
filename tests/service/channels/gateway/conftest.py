import json

import openai
import pytest

from tests.connectors.conftest import bots  # noqa: F401
from tests.service.channels.gateway.chat import NO_AUTOMATIC_TRIGGERS
from tests.service.helpers import KEY


@pytest.fixture
def gateway(serve, bots):  # noqa: F811
    """Start the service with a bot for billing and for shipping. `technical` has only a team."""
    clients = []

    def start_gateway(billing=None, database=None, **sections):
        routes = {
            "billing": {"bot": billing or bots.build_config("billing"), "team": "finance"},
            "shipping": {"bot": bots.build_config("shipping", "webhook"), "team": "support"},
            "technical": {"team": "engineers"},
        }
        config = {"routes": routes, "policy": NO_AUTOMATIC_TRIGGERS} | sections
        server = serve(json.dumps(config), database)
        http = openai.DefaultHttpxClient(trust_env=False, verify=False)
        server.openai = openai.OpenAI(base_url=f"{server.url}/v1", api_key=KEY, http_client=http, timeout=60)
        clients.append(server.openai)
        return server

    yield start_gateway
    bots.released.set()
    for client in clients:
        client.close()
