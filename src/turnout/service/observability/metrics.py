"""Prometheus metrics. With several workers, counters live in shared files; gauges come from the database."""

import os

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest, multiprocess

from turnout.policy.decision import Decision

MULTIPROCESS_DIRECTORY_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
REGISTRY = CollectorRegistry()

REQUEST_LATENCY = Histogram(
    "turnout_request_seconds",
    "Time to answer an HTTP request.",
    ["method", "path", "status"],
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 30),
    registry=REGISTRY,
)
DECISIONS = Counter("turnout_decisions", "Decisions made.", ["route", "action"], registry=REGISTRY)
DELIVERIES = Counter("turnout_deliveries", "Delivery attempts.", ["kind", "outcome"], registry=REGISTRY)
HANDOFF_EVENTS = Counter(
    "turnout_handoff_events", "Changes of a handoff's state.", ["team", "event"], registry=REGISTRY
)
# `bot` is 0 for a route's own bot, 1 for its fallback, and so on.
BOT_CALLS = Counter("turnout_bot_calls", "Calls to bots.", ["route", "bot", "outcome"], registry=REGISTRY)
BOT_LATENCY = Histogram(
    "turnout_bot_seconds",
    "Time that a bot took to answer.",
    ["route", "bot"],
    buckets=(0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60),
    registry=REGISTRY,
)


def render_counters() -> bytes:
    if MULTIPROCESS_DIRECTORY_VARIABLE not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)


def count_decision(decision: Decision) -> None:
    DECISIONS.labels(decision.route, decision.action).inc()
