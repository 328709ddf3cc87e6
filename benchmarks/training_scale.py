"""CPU time and peak memory of `turnout train --epochs 1` on multiwoz-like logs, and on ten times as many.

python -m benchmarks.training_scale [--conversations N]
"""

import os
import random
import subprocess
import sys
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.corpora import Corpora, build_parser
from turnout.data.writing import write_conversations
from turnout.evaluation.formatting.markdown_table import Table


def write_logs(conversations, count, path):
    """Append a unique number to each message, since training tokenizes a repeated text only once."""
    selected = list(islice(cycle(conversations), count))
    message_count = sum(len(conversation.messages) for conversation in selected)
    numbers = iter(random.Random(0).sample(range(10**8), message_count))

    def append_unique_numbers(conversation):
        return [
            replace(message, content=f"{message.content} {next(numbers)}")
            for message in conversation.messages
        ]

    with path.open("w", encoding="utf-8") as file:
        write_conversations(
            (replace(c, id=str(i), messages=append_unique_numbers(c)) for i, c in enumerate(selected)), file
        )
    return message_count


def measure_training(logs, valid, output_directory):
    """Return elapsed seconds, CPU seconds and peak megabytes."""
    # multiwoz gets zero layers by default. A small sample of it would get more, and be another model.
    flags = ["--valid", valid, "--out", output_directory, "--epochs", "1", "--layers", "0"]
    start_time = perf_counter()
    process = subprocess.Popen([sys.executable, "-m", "turnout", "train", logs, *flags])
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    return perf_counter() - start_time, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6


def main():
    parser = build_parser(__doc__)
    # Below 50,000 messages training takes smaller batches, which would bias the ratio.
    parser.add_argument(
        "--conversations", type=int, default=4000, help="in the smaller run; multiwoz has 7397"
    )
    arguments = parser.parse_args()
    conversations = Corpora(arguments.data, arguments.models).read("multiwoz", "train")
    runs = []
    with TemporaryDirectory() as directory:
        logs, valid = Path(directory, "logs.jsonl"), arguments.data / "multiwoz/valid.jsonl.gz"
        for count in (arguments.conversations, 10 * arguments.conversations):
            messages = write_logs(conversations, count, logs)
            runs.append((count, messages, *measure_training(logs, valid, Path(directory, f"model-{count}"))))
    rows = [
        [name, *(f"{x:,.0f}" for x in run)] for name, run in zip(("Smaller", "Larger"), runs, strict=True)
    ]
    rows.append(["Ratio", *(f"{larger / smaller:.1f}" for smaller, larger in zip(*runs, strict=True))])
    print(Table(["Run", "Conversations", "Messages", "Elapsed, s", "CPU, s", "Peak MB"], rows))


if __name__ == "__main__":
    main()
