"""Progress on stderr: a bar on a terminal, and periodic lines otherwise."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Protocol

from rich.console import Console
from rich.progress import Progress

LOG_INTERVAL_SECONDS = 20


class AdvanceCallback(Protocol):
    def __call__(self, note: str = "") -> None: ...


class ProgressReporter:
    def __init__(self, quiet: bool = False) -> None:
        self._console = Console(stderr=True, quiet=quiet, markup=False, highlight=False, soft_wrap=True)

    def log_message(self, line: str) -> None:
        self._console.print(line)

    @contextmanager
    def track_steps(self, label: str, step_count: int) -> Iterator[AdvanceCallback]:
        """Yields a function to call after each step. A call with a `note` always logs a line."""
        is_terminal = self._console.is_terminal
        start_time = last_log_time = time.monotonic()
        with Progress(console=self._console, transient=True, disable=not is_terminal) as bar:
            task = bar.add_task(label, total=step_count)

            def advance(note: str = "") -> None:
                nonlocal last_log_time
                bar.advance(task)
                now, fraction = time.monotonic(), bar.tasks[0].completed / step_count
                if note or (not is_terminal and now - last_log_time > LOG_INTERVAL_SECONDS):
                    last_log_time, remaining = (
                        now,
                        timedelta(seconds=round((now - start_time) * (1 - fraction) / fraction)),
                    )
                    self.log_message(
                        ", ".join(filter(None, [f"{label}: {fraction:.0%}", note, f"{remaining} left"]))
                    )

            yield advance
