"""The service's components without HTTP, with a manual clock and stub bots."""

import asyncio
from collections import Counter
from datetime import datetime

from turnout.config import Config
from turnout.connectors.bot import BotResponse
from turnout.service.bots.dispatcher import DispatchResult
from turnout.service.container import ServiceContainer
from turnout.service.jobs import refresh_due_handoffs
from turnout.service.store.handoffs import list_conversation_handoffs
from turnout.service.store.messages import list_messages

MINUTE, HOUR = 60, 3600
FRIDAY_NOON = datetime.fromisoformat("2027-01-08T12:00Z").timestamp()
CONFIG = {
    "routes": {
        "billing": {"team": "finance"},
        "shipping": {"team": "support"},
        "technical": {"team": "engineers", "always_human": True},
    },
    "teams": {"finance": {"hours": "Mon-Fri 09:00-17:00"}, "engineers": {"capacity": 1}},
    "policy": {"default_team": "support", "emergency_team": "safety"},
}


class StubBots:
    """Every route has a bot, including the always-human one."""

    def __init__(self):
        self.failing_routes = set()
        self.missing_routes = set()

    def has_bot(self, route):
        return route not in self.missing_routes

    def get_total_timeout(self, route):
        return 0

    async def dispatch_request(self, route, request, first_bot_index=0):
        return DispatchResult(None if route in self.failing_routes else BotResponse(f"{route} answer"))


class HandoffDriver:
    def __init__(self, model_directory, database, **sections):
        self._arguments = model_directory, Config.model_validate(CONFIG | sections), database, "key"
        self._runner = asyncio.Runner()
        self.now, self.bots = FRIDAY_NOON, StubBots()
        self.event_counts = Counter()
        self._start_container()

    def _start_container(self):
        self.container = ServiceContainer(*self._arguments)
        self.container.bots, self.container.store.clock = self.bots, lambda: self.now
        self.handoffs = self.container.handoffs
        self.handoffs.subscribe(lambda tx, event, handoff: self.event_counts.update([event]))

    def restart_container(self):
        self._runner.run(self.container.store.close())
        self._start_container()

    def close(self):
        self._runner.run(self.container.store.close())
        self._runner.close()

    def run_write(self, operation, *arguments, **keywords):
        return self._runner.run(self.container.store.write(operation, *arguments, **keywords))

    def run_read(self, operation, *arguments):
        with self.container.store.open_transaction(writing=False) as tx:
            return operation(tx, *arguments)

    def send_message(self, conversation_id, text, message_id=None):
        return self._runner.run(self.container.turns.process_turn(conversation_id, text, message_id))

    def advance_clock(self, seconds, run_job=True):
        self.now += seconds
        if run_job:
            self._runner.run(refresh_due_handoffs(self.container.store, self.handoffs, self.container.teams))

    def set_team_available(self, team, available):
        self.run_write(self.container.teams.update_team, team, available=available)

    def get_last_handoff(self, conversation_id):
        handoffs = self.run_read(list_conversation_handoffs, conversation_id)
        return handoffs[-1] if handoffs else None

    def list_texts(self, conversation_id):
        return [message.content for message in self.run_read(list_messages, conversation_id)]
