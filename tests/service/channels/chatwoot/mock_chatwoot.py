"""A mock Chatwoot server, with the edge cases found in Chatwoot's source."""

import hmac
import itertools
import json
import re
import time
from collections import defaultdict
from uuid import uuid4

import httpx

from tests.connectors.servers import MockServer

SECRET, TOKEN, ACCOUNT = "webhook-secret", "bot-token", 7
TEAMS = {3: "finance", 4: "support"}
BOT, AGENT, CONTACT = {"type": "agent_bot"}, {"type": "user", "name": "Agent"}, {"email": "c@example.com"}


class MockChatwoot(MockServer):
    def __init__(self):
        super().__init__()
        self.webhook = None
        self.bots_may_show = True
        self.before_request = self.after_request = lambda request: (
            None
        )  # either may return a status to fail with
        self.status = defaultdict(lambda: "pending")
        self.channel = "Channel::WebWidget"
        self.team, self.messages, self.calls = {}, defaultdict(list), []
        self._handlers = {
            "messages": self._create_reply,
            "assignments": self._assign_team,
            "toggle_priority": self._set_priority,
            "toggle_status": self._toggle_status,
        }
        self.priority = {}
        self._updated_at, self._ids = {}, itertools.count(1)
        self._client = httpx.Client(timeout=60, trust_env=False, verify=False)

    def stop(self):
        super().stop()
        self._client.close()

    # Actions of customers and agents

    def create_message(self, conversation, text, sender=CONTACT, deliver=True, **fields):
        if sender is CONTACT and self.status[conversation] == "resolved":
            self.status[conversation] = "pending"
        kind = "incoming" if sender is CONTACT else "outgoing"
        message = {"id": next(self._ids), "content": text, "message_type": kind, "private": False}
        message |= {"sender": sender, "content_type": "text", "content_attributes": {}} | fields
        self.messages[conversation].append(message)
        self._updated_at[conversation] = time.time()
        event = self._build_message_event("message_created", conversation, message)
        if deliver:
            self.deliver_event(event)
        return event

    def submit_values(self, conversation, values):
        message = self.messages[conversation][-1]
        message["content_attributes"] = message["content_attributes"] | {"submitted_values": values}
        self.deliver_event(self._build_message_event("message_updated", conversation, message))

    def reject_message(self, conversation, message, error):
        message["content_attributes"] = message["content_attributes"] | {"external_error": error}
        self.deliver_event(self._build_message_event("message_updated", conversation, message))

    def get_notes(self, conversation):
        return [message["content"] for message in self.messages[conversation] if message["private"]]

    def set_status(self, conversation, status, deliver=True):
        self.status[conversation], self._updated_at[conversation] = status, time.time()
        if deliver:
            self.deliver_event(
                self._serialize_conversation(conversation) | {"event": "conversation_status_changed"}
            )

    def get_sent_texts(self, conversation):
        """What the customer has been sent."""
        sent = [item for item in self.messages[conversation] if item["message_type"] == "outgoing"]
        return [item["content"] for item in sent if not item["private"]]

    # Webhooks

    def post_event(self, event, secret=SECRET, age=0):
        body, timestamp = json.dumps(event, ensure_ascii=False).encode(), str(int(time.time() - age))
        signature = hmac.new(secret.encode(), timestamp.encode() + b"." + body, "sha256").hexdigest()
        headers = {"X-Chatwoot-Timestamp": timestamp, "X-Chatwoot-Signature": f"sha256={signature}"}
        return self._client.post(
            self.webhook, content=body, headers=headers | {"X-Chatwoot-Delivery": uuid4().hex}
        )

    def deliver_event(self, event):
        """Three attempts, on 429 and 500 only. A message that fails takes the conversation from the bot."""
        for _ in range(3):
            status = self.post_event(event).status_code
            if status not in (429, 500):
                break
        if (
            status >= 300
            and "conversation" in event
            and self.status[event["conversation"]["id"]] == "pending"
        ):
            self.status[event["conversation"]["id"]] = "open"

    def _build_message_event(self, name, conversation, message):
        return message | {
            "event": name,
            "account": {"id": ACCOUNT},
            "conversation": self._serialize_conversation(conversation),
        }

    def _serialize_conversation(self, conversation):
        team = self.team.get(conversation)
        return {
            "id": conversation,
            "status": self.status[conversation],
            "channel": self.channel,
            "updated_at": self._updated_at.get(conversation),
            "meta": {"sender": CONTACT, "team": team and {"id": team}},
            "contact_inbox": {"pubsub_token": "pubsub-secret"},
        }

    # The REST API

    def answer(self, request):
        path = re.fullmatch(rf"/api/v1/accounts/{ACCOUNT}/conversations/(\d+)/?(\w*)", request.path)
        # As behind nginx, which drops header names with underscores.
        if request.headers.get("api-access-token") != TOKEN or not path:
            return 401
        conversation, action = int(path[1]), path[2]
        if request.method == "GET":
            if action or not self.bots_may_show:
                return 401
            last = self.messages[conversation][-1]
            return self._serialize_conversation(conversation) | {
                "last_non_activity_message": last | {"message_type": 1}
            }
        if failure := self.before_request(request):
            return failure
        self.calls.append((conversation, "note" if request.body.get("private") else action))
        answer = self._handlers[action](conversation, request.body)
        return self.after_request(request) or answer

    def _create_reply(self, conversation, body):
        content = re.sub(r"\{\{\s*contact.email\s*\}\}", CONTACT["email"], body.pop("content"))
        items = body["content_attributes"].get("items", [])
        if any(item.keys() - {"title", "value"} for item in items):
            return 422
        event = self.create_message(conversation, content, BOT, deliver=False, **body)
        if self.webhook:
            self.deliver_event(event)  # a bot receives its own messages
        return {"id": event["id"]}

    def _assign_team(self, conversation, body):
        if "assignee_id" not in body:
            self.team[conversation] = body["team_id"] if body["team_id"] in TEAMS else None
        return self.team.get(conversation) and {"id": self.team[conversation]}

    def _set_priority(self, conversation, body):
        self.priority[conversation] = body["priority"]
        return b""

    def _toggle_status(self, conversation, body):
        toggled = "resolved" if self.status[conversation] == "open" else "open"
        self.set_status(conversation, body.get("status", toggled), deliver=bool(self.webhook))
        return {"payload": {"success": True}}
