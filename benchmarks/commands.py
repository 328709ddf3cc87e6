"""Time and memory of the offline commands, start-up included, on a small and a large input.

python -m benchmarks.commands [--models DIRECTORY] [--data DIRECTORY] [--messages N...] [--only WORD...]
"""

import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks import exports
from benchmarks.corpora import Corpora, build_parser
from benchmarks.processes import run_turnout
from turnout.conversation import Conversation
from turnout.evaluation.formatting.markdown_table import Table

# The model with 150 routes has a deep encoder, so it gets a smaller input to bound the run time.
DEEP_MODEL_INPUT_FRACTION = 0.02


class Case(NamedTuple):
    title: str
    arguments: list[object]  # the input's path follows them
    conversations: list[Conversation]
    suffix: str = ".jsonl"
    write: Callable[[list[Conversation], Path], None] = exports.write_json_lines


def build_cases(corpora, message_count, work_directory):
    routed, rated = (
        list(exports.repeat_conversations(corpora.read(corpus, "train"), message_count))
        for corpus in ("multiwoz", "uss-mwoz")
    )
    single_messages = list(
        exports.repeat_conversations(
            corpora.read("clinc150", "valid")[::7], message_count * DEEP_MODEL_INPUT_FRACTION
        )
    )
    routing_model, rating_model, deep_model = map(corpora.ensure_model, ("multiwoz", "uss-mwoz", "clinc150"))
    report = ["--report", work_directory / "report.html"]
    return [
        Case("import table, CSV", ["import", "table"], routed, ".csv", exports.write_csv),
        Case("import table, XLSX", ["import", "table"], routed, ".xlsx", exports.write_workbook),
        *(
            Case(f"import {source}", ["import", source], routed, write=partial(exports.write_export, source))
            for source in exports.EXPORTS
        ),
        Case("check", ["check"], routed),
        Case("evaluate", ["evaluate", routing_model], routed),
        Case("evaluate --report", ["evaluate", rating_model, *report], rated),
        Case(
            "evaluate --report, 1,000 turns",
            ["evaluate", rating_model, *report],
            exports.regroup_conversations(rated, 1000),
        ),
        Case("evaluate --report, 150 routes", ["evaluate", deep_model, *report], single_messages),
        Case("tune", ["tune", rating_model, "--budget", "15%", "--precision", "90%"], rated),
        Case("compare", ["compare", routing_model, rating_model], rated),
    ]


def measure_case(case, work_directory):
    data = work_directory / f"input{case.suffix}"
    case.write(case.conversations, data)
    usage = run_turnout([*case.arguments, data], work_directory / "output")
    messages = sum(len(conversation.messages) for conversation in case.conversations)
    seconds = f"{usage.seconds:.1f}", f"{usage.cpu_seconds:.1f}"
    return case.title, f"{messages:,}", *seconds, f"{messages / usage.seconds:,.0f}", f"{usage.peak_mib:,.0f}"


def main():
    parser = build_parser(__doc__.splitlines()[0])
    parser.add_argument("--messages", type=int, nargs="+", default=[10_000, 300_000], help="input sizes")
    parser.add_argument(
        "--only", nargs="+", default=[""], help="the commands whose title contains one of these words"
    )
    arguments = parser.parse_args()
    corpora = Corpora(arguments.data, arguments.models)
    with tempfile.TemporaryDirectory() as temporary_directory:
        by_size = [
            [
                measure_case(case, Path(temporary_directory))
                for case in build_cases(corpora, message_count, Path(temporary_directory))
                if any(word in case.title for word in arguments.only)
            ]
            for message_count in arguments.messages
        ]
    rows = [row for sizes in zip(*by_size, strict=True) for row in sizes]
    print(Table(("Command", "Messages", "Seconds", "CPU seconds", "Messages/s", "Peak MiB"), rows))


if __name__ == "__main__":
    main()
