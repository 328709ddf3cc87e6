"""A log line and a metric for each committed handoff event."""

import logging
from functools import partial

from turnout.service.observability.metrics import HANDOFF_EVENTS
from turnout.service.store import Transaction
from turnout.service.store.handoffs import Handoff

log = logging.getLogger(__name__)


def record_handoff_event(tx: Transaction, event_type: str, handoff: Handoff) -> None:
    event = event_type.removeprefix("handoff.")
    is_unattended = event == "expired" or (event == "timed_out" and handoff.is_emergency)
    fields = {"handoff": handoff.id, "team": handoff.team, "reasons": list(handoff.reasons)}
    level = logging.WARNING if is_unattended else logging.INFO
    tx.call_after_commit(partial(log.log, level, "handoff %s", event, extra=fields))
    tx.call_after_commit(HANDOFF_EVENTS.labels(handoff.team, event).inc)
