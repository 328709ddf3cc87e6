"""A conversation over the HTTP API, from the first message to a person's reply.

Start `turnout serve MODEL`, and in the same directory run: python examples/http_api.py
"""

import json
import os
from pathlib import Path
from urllib.request import Request, urlopen
from uuid import uuid4

URL = os.environ.get("TURNOUT_URL", "http://127.0.0.1:8000")
API_KEY = os.environ.get("TURNOUT_API_KEY") or Path("turnout.key").read_text().strip()
HEADERS = {"Authorization": f"Bearer {API_KEY}", "Content-Type": "application/json"}


def call_api(method, path, **body):
    data = json.dumps(body).encode() if body else None
    with urlopen(Request(URL + path, data, HEADERS, method=method), timeout=30) as response:
        return json.loads(response.read() or "null")


conversation_path = f"/v1/conversations/{uuid4().hex}"

# The chat frontend posts user and bot messages. An id makes the request idempotent.
decision = call_api(
    "POST", f"{conversation_path}/messages", id="1", role="user", content="I was charged twice"
)
print(decision["action"], decision["route"])
call_api("POST", f"{conversation_path}/messages", id="2", role="assistant", content="Which invoice?")
decision = call_api(
    "POST", f"{conversation_path}/messages", id="3", role="user", content="I want to talk to a human"
)
print(decision["action"], decision["team"])

# A human agent accepts the handoff, replies and resolves it.
handoff_path = f"/v1/handoffs/{call_api('GET', conversation_path)['handoff_id']}"
call_api("POST", f"{handoff_path}/accept", agent="agent-1")
call_api("POST", f"{handoff_path}/reply", id="4", content="I have refunded the second charge.")
call_api("POST", f"{handoff_path}/resolve")

# The chat frontend fetches the messages from index 3 on.
for message in call_api("GET", f"{conversation_path}?start=3")["messages"]:
    print(f"{message['author']}: {message['content']}")
