"""Replay of a file in worker processes, in input order and with a bounded number of chunks in memory."""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from threading import Thread
from typing import Any, Generic, TypeVar

from turnout.config import Config
from turnout.conversation import Conversation
from turnout.data.reading import (
    ReadOptions,
    is_json_lines,
    iter_numbered_lines,
    parse_line,
    read_conversations,
)
from turnout.errors import TurnoutError
from turnout.replay.decision_records import DecisionRecord, replay_conversations
from turnout.router import Router

TARGET_CHUNK_CHARS = 250_000
MESSAGE_OVERHEAD_CHARS = 40  # approximate size of a message's JSON, excluding its text
CHUNKS_PER_WORKER = 2

Rendered = TypeVar("Rendered")
# JSON Lines are sent unparsed, as (line number, line), so that parsing is parallel too.
Chunk = list[tuple[int, str] | Conversation]

_worker: tuple["ReplayJob[Any]", Router]


@dataclass(frozen=True)
class ReplayJob(Generic[Rendered]):
    data: Path
    options: ReadOptions
    render: Callable[[Iterator[DecisionRecord]], Rendered]
    intents: bool = False

    def process_chunk(self, router: Router, chunk: Chunk) -> Rendered:
        conversations = [
            item if isinstance(item, Conversation) else parse_line(self.data, *item, self.options)
            for item in chunk
        ]
        return self.render(replay_conversations(router, conversations, self.intents))


def replay_file(router: Router, job: ReplayJob[Rendered], workers: int | None = None) -> Iterator[Rendered]:
    """The file's decisions, rendered chunk by chunk. By default there is a worker for each core."""
    chunks = _iter_chunks(job)
    initial_chunks = list(islice(chunks, workers or _count_cores()))
    if len(initial_chunks) <= 1:
        yield from (job.process_chunk(router, chunk) for chunk in chain(initial_chunks, chunks))
        return
    # A forked worker inherits the imported modules, so it starts much faster than a spawned one.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    pool = ProcessPoolExecutor(
        len(initial_chunks), context, _initialize_worker, (job, router.model.directory, router.config)
    )
    pending: deque[Future[Rendered]] = deque()
    try:
        for chunk in chain(initial_chunks, chunks):
            pending.append(pool.submit(_run_in_worker, chunk))
            if len(pending) > CHUNKS_PER_WORKER * len(initial_chunks):
                yield pending.popleft().result()
        yield from (future.result() for future in pending)
    except BrokenProcessPool:
        raise TurnoutError(
            "A worker process died, perhaps for lack of memory. Try fewer --workers."
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _count_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _iter_chunks(job: ReplayJob[Any]) -> Iterator[Chunk]:
    items_with_sizes: Iterable[tuple[tuple[int, str] | Conversation, int]]
    if is_json_lines(job.data):
        items_with_sizes = ((line, len(line[1])) for line in iter_numbered_lines(job.data, job.options))
    else:
        items_with_sizes = (
            (
                conversation,
                sum(MESSAGE_OVERHEAD_CHARS + len(message.content) for message in conversation.messages),
            )
            for conversation in read_conversations(job.data, job.options)
        )
    chunk: Chunk = []
    chunk_size = 0
    for item, size in items_with_sizes:
        chunk.append(item)
        chunk_size += size
        if chunk_size >= TARGET_CHUNK_CHARS:
            yield chunk
            chunk, chunk_size = [], 0
    if chunk:
        yield chunk


def _initialize_worker(job: ReplayJob[Any], model_directory: Path, config: Config) -> None:
    global _worker
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # only the parent handles Ctrl-C
    Thread(target=_exit_with_parent, daemon=True).start()
    _worker = job, Router.load(model_directory, config)


def _exit_with_parent() -> None:
    """Pool workers would otherwise block indefinitely after their parent is killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run_in_worker(chunk: Chunk) -> Any:
    job, router = _worker
    return job.process_chunk(router, chunk)
