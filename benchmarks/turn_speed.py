"""Turn latency of the library and of semantic-router in the same run, on one thread with the policy on.

python -m benchmarks.turn_speed [--conversations N]
"""

import os
from collections import defaultdict
from copy import copy
from itertools import cycle, islice
from statistics import median
from time import perf_counter

import numpy as np
import psutil
from threadpoolctl import threadpool_limits

from benchmarks.corpora import Corpora, build_parser
from benchmarks.peers import build_semantic_router
from benchmarks.rivals.isolated_process import SINGLE_THREAD_ENVIRONMENT, measure_router
from benchmarks.turns import load_ten_examples, sample_turns
from turnout import Router
from turnout.evaluation.formatting.markdown_table import Table

MODELS = {"logs": "multiwoz", "examples": "multiwoz-10"}
PEER = "semantic-router"
BLOCK_SIZE = 50  # The routers alternate in blocks, so that drift in CPU speed affects them equally.
LONG_DIALOG_TURNS = 1000
RESEND_COUNT = 10


def time_call(call, argument):
    start_time = perf_counter()
    call(argument)
    return perf_counter() - start_time


def format_milliseconds(seconds, percentile=50):
    return f"{1000 * np.percentile(seconds, percentile):,.3f}"


def time_turn(dialog, history):
    """Seconds for `user()` alone and for the whole turn."""
    reply = time_call(dialog.assistant, history[-2]) if len(history) > 1 else 0
    user = time_call(dialog.user, history[-1])
    dialog.resume()  # Keeps the owner at "bot", so that every turn takes the same path.
    return user, reply + user


def time_routers(peer, routers, histories):
    seconds, dialogs = defaultdict(list), {}
    has_replies = any(len(history) > 1 for history in histories)
    for first in range(0, len(histories), BLOCK_SIZE):
        block = histories[first : first + BLOCK_SIZE]
        seconds[PEER] += [time_call(peer, history[-1]) for history in block]
        for name, router in routers.items():
            for history in block:
                if len(history) == 1:
                    dialogs[name] = router.start()
                user, turn_seconds = time_turn(dialogs[name], history)
                # A model from logs reads a reply only at the next `user()`, so only whole turns are timed.
                if name == "examples" and has_replies:
                    seconds[f"Turnout from {name}, `user()`"].append(user)
                seconds[f"Turnout from {name}, whole turn"].append(turn_seconds)
    return seconds


def build_latency_table(cases):
    rows = []
    for case, seconds in cases.items():
        for name, durations in seconds.items():
            ratios = (
                f"{np.percentile(seconds[PEER], percentile) / np.percentile(durations, percentile):.1f}"
                for percentile in (50, 99)
            )
            rows.append(
                [
                    f"{case}: {name}",
                    f"{len(durations):,}",
                    format_milliseconds(durations),
                    format_milliseconds(durations, 99),
                    *ratios,
                ]
            )
    return Table(["Call", "Calls", "p50, ms", "p99, ms", "Times faster, p50", "Times faster, p99"], rows)


def build_long_messages(exchanges, characters, count):
    """Opening messages of this length, each from a different offset in the user texts.

    The routers truncate at different limits, so these rows compare latency on unequal amounts of work.
    """
    text = " ".join(user for _, user in exchanges)
    text *= (characters + 100 * count) // len(text) + 1
    return [[text[100 * index :][:characters]] for index in range(count)]


def build_long_dialog_table(routers, exchanges):
    rows, process = [], psutil.Process()
    for name, router in routers.items():
        dialog, snapshots = router.start(), []
        for index, exchange in enumerate(islice(cycle(exchanges), LONG_DIALOG_TURNS), 1):
            if index in (10, LONG_DIALOG_TURNS):
                snapshots.append((copy(dialog), process.memory_info().rss))
            time_turn(dialog, exchange)
        (early, early_memory), (late, late_memory) = snapshots
        seconds = {early: [], late: []}
        for index, exchange in enumerate(exchanges[-300:]):
            # The second call on a text has warm CPU caches, so the order alternates.
            for snapshot in (early, late) if index % 2 else (late, early):
                seconds[snapshot].append(time_turn(copy(snapshot), exchange)[1])
        ratio = median(seconds[late]) / median(seconds[early])
        sizes = f"{len(early.memory):,} / {len(late.memory):,}"
        growth = f"{(late_memory - early_memory) / 1e3:,.0f}"
        rows.append([name, *map(format_milliseconds, seconds.values()), f"{ratio:.2f}", sizes, growth])
    header = ["Model from", "Turn 10, ms", "Turn 1,000, ms", "Ratio", "State, bytes", "Process growth, kB"]
    return Table(header, rows)


def build_stateless_row(model, exchanges, turns, repeats):
    """Time each history with an empty prefix cache, then resend it with one more turn at a time."""
    cold, resent, exchange_cycle = [], [], cycle(exchanges)
    for _ in range(repeats):
        messages = [
            {"role": role, "content": text}
            for exchange in islice(exchange_cycle, turns + RESEND_COUNT)
            for role, text in zip(("assistant", "user"), exchange, strict=True)
        ]
        router = Router(model)
        first, *later = (
            time_call(router.route, messages[: 2 * turn_count])
            for turn_count in range(turns, turns + RESEND_COUNT + 1)
        )
        cold.append(first)
        resent += later
    return [f"{turns:,}", format_milliseconds(cold), format_milliseconds(resent)]


def build_startup_row(model_directory, repeats):
    runs = [measure_router("dialog", model_directory, []) for _ in range(repeats)]
    return [
        f"{median(run['startup_seconds'] for run in runs):.2f}",
        f"{max(run['peak_bytes'] for run in runs) / 1e6:.0f}",
    ]


def main():
    parser = build_parser(__doc__)
    parser.add_argument("--conversations", type=int, default=150, help="how many to sample from test")
    arguments = parser.parse_args()
    os.environ.update(SINGLE_THREAD_ENVIRONMENT)
    threadpool_limits(1)
    corpora, size = Corpora(arguments.data, arguments.models), arguments.conversations
    model_directories = {name: corpora.ensure_model(model) for name, model in MODELS.items()}
    routers = {name: Router.load(model_directory) for name, model_directory in model_directories.items()}
    peer = build_semantic_router(load_ten_examples(corpora, "multiwoz"))
    histories = [turn.history for turn in sample_turns(corpora, "multiwoz", size)]
    exchanges = [history[-2:] for history in histories if len(history) > 1]
    repeat_count = size // 5 + 1

    cases = {
        "multiwoz": time_routers(peer, routers, histories),
        "2,000 characters": time_routers(peer, routers, build_long_messages(exchanges, 2000, repeat_count)),
        "100,000 characters": time_routers(
            peer, routers, build_long_messages(exchanges, 100_000, repeat_count // 3 + 1)
        ),
    }
    if (clinc_model := arguments.models / "clinc150-10").exists():
        queries = [turn.history for turn in sample_turns(corpora, "clinc150", 3 * size)]
        clinc_peer = build_semantic_router(load_ten_examples(corpora, "clinc150"))
        cases["150 routes"] = time_routers(clinc_peer, {"examples": Router.load(clinc_model)}, queries)
    print(build_latency_table(cases), build_long_dialog_table(routers, exchanges), sep="\n\n", end="\n\n")

    rows = [
        [name, *build_stateless_row(router.model, exchanges, turns, repeats)]
        for name, router in routers.items()
        for turns, repeats in ((10, repeat_count), (LONG_DIALOG_TURNS, 1))
    ]
    print(
        Table(["`route()`, model from", "Turns", "Cold, ms", "Resent with a new turn, ms"], rows), end="\n\n"
    )
    rows = [
        [name, *build_startup_row(model_directory, size // 30 + 1)]
        for name, model_directory in model_directories.items()
    ]
    print(Table(["Fresh process, model from", "Import, load and first decision, s", "Peak MB"], rows))


if __name__ == "__main__":
    main()
