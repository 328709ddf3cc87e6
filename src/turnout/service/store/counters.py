"""Hourly counters, in the `tallies` table."""

import random
from collections import defaultdict

from turnout.service.store.schema import tallies
from turnout.service.store.transaction import Transaction
from turnout.service.store.upsert import build_upsert

SHARD_COUNT = 8


def increment_counter(tx: Transaction, kind: str, name: str = "", amount: float = 1) -> None:
    tx.counter_increments.append((kind, name, amount))


def flush_counters(tx: Transaction) -> None:
    """Runs just before the commit, in key order, so that two writers cannot deadlock on these rows."""
    totals: dict[tuple[str, str], float] = defaultdict(float)
    for kind, name, amount in tx.counter_increments:
        totals[kind, name] += amount
    hour, shard = int(tx.now // 3600), 0 if tx.is_sqlite else random.randrange(SHARD_COUNT)
    rows = [
        {"kind": kind, "hour": hour, "name": name, "shard": shard, "amount": amount}
        for (kind, name), amount in sorted(totals.items())
    ]
    if rows:
        tx.write_compiled(build_upsert(tallies, tx.is_sqlite, accumulate=True), rows)
