"""Each console page's time over loopback, on a database filled with copies of MultiWOZ conversations."""

import argparse
import math
import random
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import httpx
from sqlalchemy import func, select, text

from benchmarks.service_setup import KEY, build_serve_command, grow_database, run_server, store_originals
from turnout.data.reading import read_all
from turnout.service.container import ServiceContainer
from turnout.service.domain.rollout import RolloutMode
from turnout.service.store import Transaction, schema
from turnout.service.store.counters import increment_counter

ORIGINAL_COUNT = 200
DAYS = 30
QUEUED_COUNT, ACCEPTED_COUNT = 200, 50
HANDOFF_FRACTION, RATED_FRACTION = 0.1, 0.2  # fractions of the conversations


def add_history(container: ServiceContainer, ids: Sequence[str]) -> None:
    """Spread the copies over a month, with the ratings, handoffs and tallies of a busy help desk."""
    rng, table = random.Random(0), schema.conversations
    with container.store.open_transaction() as tx:
        now = tx.now
        for conversation_id in ids:
            at, rated = now - rng.uniform(0, DAYS * 86400), rng.random() < RATED_FRACTION
            survey = {"rating": rng.randint(1, 5) if rated else None, "labelled_at": at if rated else None}
            changes = {"updated_at": at, "satisfaction": rng.uniform(1, 5), **survey}
            tx.execute(table.update().filter_by(id=conversation_id).values(changes))
        add_handoffs(tx, container, ids[: max(int(len(ids) * HANDOFF_FRACTION), 1)])
    for hour in range(DAYS * 24):
        with container.store.open_transaction() as tx:
            tx.now = now - hour * 3600
            for kind in ("routes", "handoffs", "accepted", "waited_seconds"):
                for route in container.models.router.routes:
                    increment_counter(tx, kind, route, rng.randint(1, 100))


def add_handoffs(tx: Transaction, container: ServiceContainer, ids: Sequence[str]) -> None:
    for index, conversation_id in enumerate(ids):
        handoff = container.handoffs.request_handoff(
            tx, conversation_id, RolloutMode(shadow=False, automatic=True), {"asked_for_person": 1.0}
        )
        assert handoff
        remaining_count = len(ids) - index
        if remaining_count > QUEUED_COUNT:
            container.handoffs.accept_handoff(tx, handoff.id, f"Agent {index % 10}")
        if remaining_count > QUEUED_COUNT + ACCEPTED_COUNT:
            container.handoffs.close_handoff(tx, handoff.id, "resolved")


def time_pages(port: int, pages: dict[str, str], repeats: int) -> None:
    print("| Page | Median (ms) | Slowest (ms) | Size (kB) |\n|---|---|---|---|")
    with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as client:
        client.post("/console/sign-in", data={"name": "Agent 0", "password": KEY})
        for label, path in pages.items():
            responses = [client.get(f"/console{path}").raise_for_status() for _ in range(repeats + 1)]
            # The first compiles the page's templates.
            times = [response.elapsed.total_seconds() * 1000 for response in responses[1:]]
            kilobytes = len(responses[0].content) / 1000
            print(f"| {label} | {median(times):.0f} | {max(times):.0f} | {kilobytes:.0f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path, help="one trained with ratings draws every chart")
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--messages", type=int, default=1_000_000)
    parser.add_argument("--repeats", type=int, default=20)
    parser.add_argument("--db", help="an empty PostgreSQL database, instead of a SQLite file")
    options = parser.parse_args()
    originals = read_all([options.data / "multiwoz/test.jsonl.gz"])[:ORIGINAL_COUNT]
    mean_length = sum(len(original.messages) for original in originals) / len(originals)

    with TemporaryDirectory() as directory:
        database = options.db or f"{directory}/turnout.db"
        container = ServiceContainer(options.model, None, database, KEY)
        store_originals(container, originals)
        grow_database(container, originals, math.ceil(options.messages / mean_length))
        with container.store.open_transaction(writing=False) as tx:
            ids = tx.execute(select(schema.conversations.c.id)).scalars().all()
        add_history(container, ids)
        with container.store.open_transaction() as tx:
            stored = tx.execute(select(func.count()).select_from(schema.messages)).scalar_one()
            handoff = tx.execute(select(func.max(schema.handoffs.c.id))).scalar_one()
            if options.db:
                tx.execute(text("ANALYZE"))  # as PostgreSQL does by itself, given time
        print(f"{stored:,} messages in {len(ids):,} conversations.\n")
        pages = {
            "Live": "",
            "Live, two weeks back": f"?before={time.time() - 14 * 86400}",
            "Live, waiting": "?show=queued",
            "Conversation": f"/conversations/{ids[0]}",
            "Desk": f"/desk?handoff={handoff}",
            "Review": "/review",
            "Overview, 24 hours": "/overview",
            "Overview, 30 days": "/overview?period=month",
            "Playground": "/playground/playground-0123456789",
        }
        with run_server(build_serve_command(options.model, database)) as (port, _):
            time_pages(port, pages, options.repeats)


if __name__ == "__main__":
    main()
