"""The time that the gateway adds to a bot's answer, on loopback.

MultiWOZ's test conversations are played turn by turn, each turn once straight to a stub bot and once
through `turnout serve`. Every row has conversations of its own.
"""

import argparse
import json
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from http.client import HTTPConnection
from itertools import pairwise, product
from pathlib import Path

import numpy as np

from benchmarks.service_setup import (
    KEY,
    build_serve_command,
    create_scratch_directory,
    hash_conversation_id,
    run_server,
)
from turnout import Router
from turnout.conversation import Conversation
from turnout.data.reading import read_all

WARM_UP_TURNS = 20
PACED_TURNS = 40
PAUSE_SECONDS = 0.02


def time_request(connection: HTTPConnection, body: dict, conversation: str | None) -> list[float] | None:
    """Milliseconds to each piece of text, and then to the end. None if no bot was called."""
    headers = {"Authorization": f"Bearer {KEY}", "Content-Type": "application/json"}
    data, times = json.dumps(body).encode(), []
    started = time.perf_counter()
    headers |= {"X-Conversation-Id": conversation} if conversation else {}
    connection.request("POST", "/v1/chat/completions", data, headers)
    response = connection.getresponse()
    for line in response:
        if b'"content"' in line:
            times.append(time.perf_counter())
    response.read()
    times.append(time.perf_counter())
    if response.status != 200 or "bot_failed" in response.getheader("X-Turnout-Reasons", ""):
        sys.exit(f"A call failed: HTTP {response.status}.")
    routed = response.getheader("X-Turnout-Action", "route") == "route"
    return [(timestamp - started) * 1000 for timestamp in times] if routed else None


def iter_requests(
    conversations: Sequence[Conversation], stream: bool, pause: float
) -> Iterator[tuple[str, dict]]:
    for conversation in conversations:
        history = []
        for message, following in pairwise(conversation.messages):
            history.append({"role": message.role, "content": message.content})
            if (message.role, following.role) == ("user", "assistant") and following.is_model_input:
                script = {"reply": following.content, "pause": pause}
                yield (
                    hash_conversation_id(conversation),
                    {"messages": list(history), "stream": stream, "script": script},
                )


def time_both_paths(
    ports: Sequence[int], turns: Sequence[tuple[str, dict]], stored: bool
) -> list[tuple[list[float], list[float]]]:
    """For each turn that reached the bot, its times direct and through the gateway."""
    bot, gateway = (HTTPConnection("127.0.0.1", port) for port in ports)
    with closing(bot), closing(gateway):
        pairs = [
            (time_request(bot, body, None), time_request(gateway, body, id if stored else None))
            for id, body in turns
        ]
    return [(direct, through) for direct, through in pairs if direct and through]


def print_row(label: str, pairs: Sequence[tuple[float, float]]) -> None:
    direct, through = np.array(pairs).T
    metrics = (np.median(direct), np.median(through), *np.percentile(through - direct, [50, 99]))
    print(f"| {label} | {len(pairs):,} | {' | '.join(f'{value:.2f}' for value in metrics)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path, help="the model trained on multiwoz")
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--turns", type=int, default=1000, help="for each row")
    parser.add_argument("--db", help="an empty PostgreSQL database, instead of a SQLite file")
    options = parser.parse_args()
    corpus = read_all([options.data / "multiwoz/test.jsonl.gz"])

    bot_command = [sys.executable, "-m", "benchmarks.gateway_bot", "PORT"]
    with create_scratch_directory() as scratch, run_server(bot_command) as (bot_port, _):
        bot = {"kind": "openai", "url": f"http://127.0.0.1:{bot_port}/v1"}
        routes = {route: {"bot": bot} for route in Router.load(options.model).routes}
        config = Path(scratch, "turnout.yaml")
        config.write_text(json.dumps({"routes": routes, "service": {"automatic_share": 0}}))
        serve = build_serve_command(
            options.model, options.db or f"{scratch}/turnout.db", "--config", str(config)
        )
        with run_server(serve) as (port, _):
            ports = bot_port, port
            print("| Call | Samples | Direct p50 (ms) | Gateway p50 (ms) | Added p50 (ms) | Added p99 (ms) |")
            print("|---|---|---|---|---|---|")
            for group, (stored, stream) in enumerate(product((False, True), repeat=2)):
                turns = list(iter_requests(corpus[group::5], stream, 0))[: WARM_UP_TURNS + options.turns]
                pairs, label = (
                    time_both_paths(ports, turns, stored)[WARM_UP_TURNS:],
                    "Stored" if stored else "Stateless",
                )
                if stream:
                    print_row(f"{label}, streamed: first chunk", [(a[0], b[0]) for a, b in pairs])
                print_row(f"{label}, streamed: end" if stream else label, [(a[-1], b[-1]) for a, b in pairs])
            turns = list(iter_requests(corpus[4::5], True, PAUSE_SECONDS))[: min(PACED_TURNS, options.turns)]
            paced = [
                pair
                for a, b in time_both_paths(ports, turns, True)
                for pair in zip(a[:-1], b[:-1], strict=True)
            ]
            print_row(f"Stored, a chunk every {PAUSE_SECONDS * 1000:g} ms: each chunk", paced)


if __name__ == "__main__":
    main()
