"""Time and memory of the `turnout` command, from process start to exit."""

import resource
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from typing import NamedTuple

import psutil


class ResourceUsage(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_mib: float  # resident, summed over all its processes


def run_turnout(arguments, output_path):
    """Run the command with its stdout redirected to `output_path`."""
    with output_path.open("wb") as stdout, tempfile.TemporaryFile("w+") as stderr:
        start_time, initial_cpu_seconds, peak_bytes = time.perf_counter(), _get_child_cpu_seconds(), 0
        command = [sys.executable, "-m", "turnout", *map(str, arguments)]
        process = psutil.Popen(command, stdout=stdout, stderr=stderr)
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak_bytes = max(
                    peak_bytes, sum(member.memory_info().rss for member in (process, *process.children()))
                )
            time.sleep(0.03)
        seconds = time.perf_counter() - start_time
        if process.returncode:
            stderr.seek(0)
            raise subprocess.SubprocessError(f"{' '.join(command)} failed:\n{stderr.read()}")
    return ResourceUsage(seconds, _get_child_cpu_seconds() - initial_cpu_seconds, peak_bytes / 2**20)


def _get_child_cpu_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
