from tests.service.helpers import wait_until

HANDOFF_CALLS = ["messages", "note", "assignments", "toggle_status"]


def wait_for_outbox(server):
    """Wait until every event is handled and every step is sent."""
    wait_until(
        lambda: (
            not any(
                'state="pending"' in line and not line.endswith(" 0.0")
                for line in server.client.get("/metrics").text.splitlines()
            )
        )
    )


def get_conversation(server, conversation=1):
    wait_for_outbox(server)
    return server.get(f"/v1/conversations/chatwoot-7-{conversation}")


def list_calls(chatwoot, conversation=1):
    return [action for conversation_id, action in chatwoot.calls if conversation_id == conversation]
