"""The hourly counts behind the overview. They describe customers, so the playground is excluded."""

import re

from turnout.service.store import Transaction
from turnout.service.store.counters import increment_counter

PLAYGROUND_ID = re.compile("^playground-[0-9a-f]{10}$")


def count_usage(tx: Transaction, conversation_id: str, kind: str, name: str = "", amount: float = 1) -> None:
    if not PLAYGROUND_ID.match(conversation_id):
        increment_counter(tx, kind, name, amount)
