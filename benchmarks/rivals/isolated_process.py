"""Measures one router on one thread in a separate process. It reads Linux's /proc."""

import json
import os
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from time import perf_counter

SINGLE_THREAD_ENVIRONMENT = {
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "TOKENIZERS_PARALLELISM": "false",
}


def measure_router(module, model_directory, histories, **options):
    """`startup_seconds` covers import, load and one decision. `routes` and `seconds` are per turn."""
    job = {
        "module": module,
        "model_directory": str(model_directory),
        "histories": histories,
        "options": options,
    }
    output = subprocess.check_output(
        [sys.executable, "-m", __name__],
        input=json.dumps(job),
        text=True,
        env=os.environ | SINGLE_THREAD_ENVIRONMENT,
    )
    return json.loads(output.splitlines()[-1])


def _measure_in_process(module, model_directory, histories, options):
    start_time = perf_counter()
    route = import_module(f"benchmarks.rivals.{module}").load_router(Path(model_directory), **options)
    route(["Hello, I am looking for somewhere to eat tonight."])
    startup_seconds, routes, seconds = perf_counter() - start_time, [], []
    for history in histories:
        start_time = perf_counter()
        routes.append(route(history))
        seconds.append(perf_counter() - start_time)
    # getrusage would report the parent's peak, if that is higher.
    peak_bytes = 1024 * int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1])
    return {
        "startup_seconds": startup_seconds,
        "peak_bytes": peak_bytes,
        "routes": routes,
        "seconds": seconds,
    }


if __name__ == "__main__":
    print(json.dumps(_measure_in_process(**json.load(sys.stdin))))
