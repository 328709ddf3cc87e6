"""A whole turn of this checkout beside another release's, alternating after each conversation.

python -m benchmarks.release_speed SOURCE MODEL [--model DIRECTORY]

SOURCE is the other release's `src` directory, and MODEL the multiwoz model that it trained.
"""

import json
import os
import subprocess
import sys
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path

import numpy as np

from benchmarks.corpora import Corpora, build_parser
from turnout.evaluation.formatting.markdown_table import Table

# Two releases cannot share a process. This script uses only the API that both have.
WORKER = """
import json, sys, time, turnout
router = turnout.Router.load(sys.argv[1])
for line in sys.stdin:
    dialog, (first, *texts), seconds = router.start(), json.loads(line), []
    dialog.user(first)
    for reply, text in zip(texts[::2], texts[1::2]):
        start_time = time.perf_counter()
        dialog.assistant(reply)
        dialog.user(text)
        seconds.append(time.perf_counter() - start_time)
        dialog.resume()
    print(json.dumps(seconds), flush=True)
"""


def start_worker(source_directory, model_directory):
    environment = os.environ | {"PYTHONPATH": str(source_directory)}
    command = [sys.executable, "-c", WORKER, str(model_directory)]
    return subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment, text=True
    )


def main():
    parser = build_parser(__doc__)
    parser.add_argument("source", type=Path)
    parser.add_argument("other_model", type=Path)
    parser.add_argument("--model", type=Path, help="this checkout's model; by default it is trained")
    arguments = parser.parse_args()
    corpora, source_directory = Corpora(arguments.data, arguments.models), Path(__file__).parents[1] / "src"
    contenders = {
        "The other release": (arguments.source, arguments.other_model),
        "This checkout": (source_directory, arguments.model or corpora.ensure_model("multiwoz")),
        "This checkout, on the other release's model": (source_directory, arguments.other_model),
    }
    seconds = defaultdict(list)
    with ExitStack() as stack:
        workers = {name: stack.enter_context(start_worker(*paths)) for name, paths in contenders.items()}
        for conversation in corpora.read("multiwoz", "test"):
            for name, worker in workers.items():
                print(
                    json.dumps([message.content for message in conversation.messages]),
                    file=worker.stdin,
                    flush=True,
                )
                seconds[name] += json.loads(worker.stdout.readline())
    reference = np.median(seconds["The other release"])
    rows = [
        [
            name,
            *(f"{1000 * value:.3f}" for value in np.percentile(times, (50, 99))),
            f"{np.median(times) / reference:.2f}",
        ]
        for name, times in seconds.items()
    ]
    print(Table(["Whole turn", "p50, ms", "p99, ms", "p50 relative to row 1"], rows))


if __name__ == "__main__":
    main()
