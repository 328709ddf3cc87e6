"""Prometheus gauges, which are read from the database at each scrape."""

from prometheus_client import CollectorRegistry, Gauge, generate_latest

from turnout.service.domain.teams import TeamService
from turnout.service.store import Transaction
from turnout.service.store.handoffs import get_oldest_queued_times
from turnout.service.store.outbox import count_deliveries


def render_gauges(tx: Transaction, teams: TeamService) -> bytes:
    registry = CollectorRegistry()
    queued = Gauge("turnout_queue_length", "Handoffs waiting.", ["team"], registry=registry)
    accepted = Gauge(
        "turnout_handoffs_accepted", "Conversations that people have.", ["team"], registry=registry
    )
    available = Gauge("turnout_team_at_work", "Whether the team is at work.", ["team"], registry=registry)
    longest_wait = Gauge(
        "turnout_queue_longest_wait_seconds", "Age of the oldest queued handoff.", ["team"], registry=registry
    )
    oldest_times = get_oldest_queued_times(tx)
    for team in teams.list_statuses(tx):
        longest_wait.labels(team.name).set(tx.now - oldest_times.get(team.name, tx.now))
        queued.labels(team.name).set(team.queued)
        accepted.labels(team.name).set(team.accepted)
        available.labels(team.name).set(team.at_work)
    outbox_length = Gauge(
        "turnout_outbox_length", "Deliveries not yet made.", ["kind", "state"], registry=registry
    )
    for kind, (pending_count, failed_count) in count_deliveries(tx).items():
        outbox_length.labels(kind, "pending").set(pending_count)
        outbox_length.labels(kind, "failed").set(failed_count)
    return generate_latest(registry)
