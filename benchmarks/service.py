"""Requests a second of `turnout serve` with durable writes, beside semantic-router with no storage.

Needs wrk. Both get the same user messages from MultiWOZ's test conversations, on loopback. CPU is the
server process's time for one request, without PostgreSQL's.

With --compare, it runs this checkout beside others, such as a release, on empty databases. Give each the
model that its own code trained: a model of an older format also runs that format's signal reader.
"""

import argparse
import asyncio
import json
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from itertools import zip_longest
from pathlib import Path
from statistics import median
from uuid import uuid4

import psutil

from benchmarks.service_setup import (
    KEY,
    build_serve_command,
    create_scratch_directory,
    grow_database,
    hash_conversation_id,
    run_server,
    store_originals,
)
from turnout.config import Config
from turnout.conversation import Conversation
from turnout.data.reading import read_all
from turnout.service.container import ServiceContainer

CONNECTIONS = (1, 32)
CONCURRENT_CONVERSATIONS = 200
TURNOUT_PATH = "/v1/conversations"


def write_requests(conversations: Sequence[Conversation], roles: set[str], path: Path) -> Path:
    def iter_lines(conversation: Conversation) -> Iterator[str]:
        for index, message in enumerate(conversation.messages):
            if message.role in roles:
                body = {"id": str(index), "role": message.role, "content": message.content}
                yield f"{hash_conversation_id(conversation)}\t{json.dumps(body)}\n"

    scripts = [iter_lines(conversation) for conversation in conversations]
    groups = (
        scripts[start : start + CONCURRENT_CONVERSATIONS]
        for start in range(0, len(scripts), CONCURRENT_CONVERSATIONS)
    )
    path.write_text(
        "".join(line for group in groups for step in zip_longest(*group, fillvalue="") for line in step)
    )
    return path


def run_wrk(port: int, requests: Path, prefix: str, connections: int, seconds: int) -> dict[str, float]:
    script = Path(__file__).with_suffix(".lua")
    options = ["-t1", f"-c{connections}", f"-d{seconds}s", "--timeout=30s", f"-s{script}"]
    command = ["wrk", *options, f"http://127.0.0.1:{port}", "--", str(requests), prefix, uuid4().hex[:8], KEY]
    metrics = json.loads(subprocess.run(command, check=True, capture_output=True).stdout.splitlines()[-1])
    if metrics["errors"]:
        sys.exit(f"{metrics['errors']} requests failed.")
    return metrics


def measure_load(
    port: int, pid: int, requests: Path, prefix: str, connections: int, seconds: int
) -> dict[str, float]:
    """wrk's metrics, and the server's CPU time for a request in µs."""
    server = psutil.Process(pid)
    cpu_seconds = sum(server.cpu_times()[:2])
    metrics = run_wrk(port, requests, prefix, connections, seconds)
    return metrics | {"cpu": (sum(server.cpu_times()[:2]) - cpu_seconds) / metrics["requests"] * 1e6}


def compare_checkouts(
    checkouts: Sequence[Path],
    models: Sequence[Path],
    databases: Sequence[str],
    requests: Path,
    seconds: int,
    rounds: int,
) -> None:
    """The servers take turns, so that a change in the machine's load affects all of them."""
    with ExitStack() as stack:
        servers = []
        for checkout, model, database in zip(checkouts, models, databases, strict=True):
            command = build_serve_command(model, database)
            servers.append(
                stack.enter_context(run_server(["env", f"PYTHONPATH={checkout / 'src'}", *command]))
            )
            run_wrk(servers[-1][0], requests, TURNOUT_PATH, 8, 1)
        print("| Checkout | Connections | Requests a second | Ratio | CPU (µs) | Ratio by CPU |")
        print("|---|---|---|---|---|---|")
        for connections in CONNECTIONS:
            results = [
                [measure_load(*server, requests, TURNOUT_PATH, connections, seconds) for server in servers]
                for _ in range(rounds)
            ]
            for index, checkout in enumerate(checkouts):
                rate, cpu = (median(runs[index][name] for runs in results) for name in ("rate", "cpu"))
                rate_ratio = median(runs[index]["rate"] / runs[0]["rate"] for runs in results)
                cpu_ratio = median(runs[0]["cpu"] / runs[index]["cpu"] for runs in results)
                cells = f"{rate:,.0f} | {rate_ratio:.2f} | {cpu:,.0f} | {cpu_ratio:.2f}"
                print(f"| {checkout.name} | {connections} | {cells} |", flush=True)


def measure_server(
    label: str, command: list[str], requests: Path, prefixes: list[str], seconds: int
) -> float:
    """Print a row for each number of connections, from the fastest prefix. Returns the best rate."""
    rates = []
    with run_server(command) as (port, pid):
        run_wrk(port, requests, prefixes[0], 8, 2)
        for connections in CONNECTIONS:
            runs = [measure_load(port, pid, requests, prefix, connections, seconds) for prefix in prefixes]
            best = max(runs, key=lambda run: run["rate"])
            metrics = "{rate:,.0f} | {p50:.2f} | {p99:.2f} | {cpu:,.0f}".format_map(best)
            memory = psutil.Process(pid).memory_info().rss / 2**20
            print(f"| {label} | {connections} | {metrics} | {memory:.0f} |", flush=True)
            rates.append(best["rate"])
    return max(rates)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path, help="the model trained on multiwoz")
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--peer-python", default=sys.executable, help="a Python that has semantic-router")
    parser.add_argument("--no-peer", action="store_true")
    parser.add_argument("--conversations", type=int, default=20_000, help="stored at first; then ten times")
    parser.add_argument("--seconds", type=int, default=5, help="for each row")
    parser.add_argument("--db", help="an empty PostgreSQL database, instead of a SQLite file")
    parser.add_argument("--compare", type=Path, nargs="+", metavar="CHECKOUT", help="ratios are to the first")
    parser.add_argument("--compare-model", type=Path, help="the other checkouts' model; default: the same")
    parser.add_argument("--compare-db", nargs="+", default=[], help="as --db, for each other checkout")
    parser.add_argument("--rounds", type=int, default=5, help="for --compare")
    options = parser.parse_args()
    if options.compare and len(options.compare_db) != (len(options.compare) if options.db else 0):
        parser.error("--compare needs --db and one --compare-db for each checkout, or neither option.")
    corpus = read_all([options.data / "multiwoz/test.jsonl.gz"])
    originals = corpus[: options.conversations]

    with create_scratch_directory() as scratch:
        directory = Path(scratch)
        database = options.db or str(directory / "turnout.db")
        user_messages = write_requests(corpus, {"user"}, directory / "user_messages.tsv")
        if options.compare:
            checkouts = [*options.compare, Path(__file__).parents[1]]
            models = [options.compare_model or options.model] * len(options.compare) + [options.model]
            databases = [str(directory / f"{index}.db") for index in range(len(checkouts))]
            if options.db:
                databases = [*options.compare_db, options.db]
            compare_checkouts(checkouts, models, databases, user_messages, options.seconds, options.rounds)
            return
        all_messages = write_requests(corpus, {"user", "assistant"}, directory / "all_messages.tsv")
        serve = build_serve_command(options.model, database)
        container = ServiceContainer(options.model, None, database, KEY)
        store_originals(container, originals)

        print("| Server | Connections | Requests a second | p50 (ms) | p99 (ms) | CPU (µs) | Memory (MiB) |")
        print("|---|---|---|---|---|---|---|")
        rates, size = [], options.conversations
        for _ in range(2):
            size = grow_database(container, originals, size)
            label = f"Turnout, {size:,} conversations stored"
            rates.append(measure_server(label, serve, user_messages, [TURNOUT_PATH], options.seconds))
            size *= 10
        measure_server("Turnout, bot replies too", serve, all_messages, [TURNOUT_PATH], options.seconds)
        if not options.no_peer:
            routes = Config.load(options.data / "multiwoz/routes-10.yaml").routes
            examples = directory / "examples.json"
            examples.write_text(json.dumps({name: route.examples for name, route in routes.items()}))
            peer = [options.peer_python, "-m", "benchmarks.service_peer", "PORT", str(examples)]
            peer.append(sysconfig.get_path("purelib"))
            peer_rate = measure_server(
                "semantic-router, no storage", peer, user_messages, ["/threads", "/loop"], options.seconds
            )
            print(f"\nTurnout serves {rates[0] / peer_rate:.1f} times semantic-router's requests a second.")
        if not options.db:
            stored = grow_database(container, originals, 0)
            asyncio.run(container.store.truncate_wal())  # or the latest pages would still be in the log
            print(f"\nDisk: {Path(database).stat().st_size / stored / 1000:.1f} kB a conversation.")


if __name__ == "__main__":
    main()
