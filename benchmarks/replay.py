"""Throughput and peak memory of `turnout replay`, by input size.

python -m benchmarks.replay MODEL [--data DIRECTORY] [--messages N]
"""

import argparse
import tempfile
from pathlib import Path

from benchmarks.exports import repeat_conversations, write_json_lines
from benchmarks.processes import run_turnout
from turnout.data.reading import read_all
from turnout.evaluation.formatting.markdown_table import Table


def write_input(conversations, message_count, path):
    """Return the number of messages written, and the number of user messages among them."""
    selected = list(repeat_conversations(conversations, message_count))
    roles = []
    for message in (message for conversation in selected for message in conversation.messages):
        roles.append(message.role)
        message.timestamp = None  # the corpus has none
    write_json_lines(selected, path)
    return len(roles), roles.count("user")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("model", type=Path, help="a model trained on multiwoz")
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument(
        "--messages", type=int, default=1_000_000, help="of both speakers, in the largest run"
    )
    arguments = parser.parse_args()
    conversations = read_all([arguments.data / "multiwoz/train.jsonl.gz"])
    max_count, rows = arguments.messages, []
    runs = [
        (max_count // 100, None),
        (max_count // 10, None),
        (max_count // 3, None),
        (max_count, None),
        (max_count // 10, "1"),
    ]
    with tempfile.TemporaryDirectory() as directory:
        input_path, output_path = Path(directory, "in.jsonl"), Path(directory, "out.jsonl")
        for size, workers in runs:
            message_count, decision_count = write_input(conversations, size, input_path)
            flags = ["--workers", workers] if workers else []
            seconds, _, peak = run_turnout(["replay", arguments.model, input_path, *flags], output_path)
            with output_path.open("rb") as lines:
                assert sum(1 for _ in lines) == decision_count
            rates = (f"{count / seconds:,.0f}" for count in (message_count, decision_count))
            rows.append((workers or "all", f"{message_count:,}", f"{seconds:.1f}", *rates, f"{peak:,.0f}"))
    print(
        Table(("Cores", "Messages", "Seconds", "Messages/s", "Decisions/s", "Peak MiB, all processes"), rows)
    )


if __name__ == "__main__":
    main()
