import re

from tests.service.channels.chatwoot.conftest import bots, chatwoot, connect  # noqa: F401
from tests.service.helpers import PERSON, wait_until


def accept_first_handoff(server, open_client):
    wait_until(lambda: server.get("/v1/conversations"))
    agent = open_client(server)
    agent.submit("/desk/1/accept")
    return agent


def test_a_reply_behind_a_failing_event_is_marked_until_it_arrives(serve, database, receiver, open_client):
    receiver.status = 500
    server = serve(receiver.build_config(pause=60), database, time=1e9)
    server.hand_off("c")
    wait_until(lambda: server.get("/v1/deliveries/failed"))
    agent = accept_first_handoff(server, open_client)
    assert "delivered" not in agent.get_text("/desk", handoff=1)
    agent.submit("/desk/1/reply", id="m", text="Hello")
    assert "Hello Not yet delivered to the webhook: HTTP 500" in agent.get_text("/desk", handoff=1)
    assert "A reply was not delivered" in agent.get_text("/desk")

    receiver.status = 200
    server.set_time(1e9 + 100)
    wait_until(lambda: any(event["type"] == "handoff.replied" for event in receiver.get_events()))
    assert "delivered" not in agent.get_text("/desk", handoff=1)


def test_a_reply_that_chatwoot_refuses_is_marked(connect, chatwoot, open_client):  # noqa: F811
    server = connect()
    chatwoot.before_request = lambda request: 422 if request.body.get("content") == "Hello" else None
    chatwoot.create_message(1, PERSON)
    agent = accept_first_handoff(server, open_client)
    agent.submit("/desk/1/reply", id="m", text="Hello")
    wait_until(lambda: server.get("/v1/deliveries/failed"))
    assert re.findall(r"(\w+) Not delivered to (\w+)", agent.get_text("/desk", handoff=1)) == [
        ("Hello", "Chatwoot")
    ]
