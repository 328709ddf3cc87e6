"""Turnout and its rivals on the same multiwoz test turns, each in a fresh process on one thread.

python -m benchmarks.rivals [--conversations N] [--plot FILE.png]

The first run trains the rivals and keeps them. Delete a rival's directory to train it again.
"""

import json
import sys
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from statistics import fmean

import numpy as np

from benchmarks.corpora import TRAINING_TIME_FILE, Corpora, build_parser
from benchmarks.rivals.isolated_process import measure_router
from benchmarks.rivals.plot import plot_results
from benchmarks.turns import sample_turns
from turnout.evaluation.formatting.markdown_table import MISSING, Table, format_percent

TURNOUT = {"Turnout, logs": "multiwoz", "Turnout, ten examples": "multiwoz-10"}
RIVALS = {
    "semantic-router, ten examples, message alone": ("semantic", {}),
    "semantic-router, ten examples, last 3 messages": ("semantic", {"messages": 3}),
    "SetFit, ten examples, message alone": ("few_shot", {}),
    "TF-IDF and logistic regression, logs, last 3 messages": ("tfidf", {}),
    "fastText, logs, last 3 messages": ("fast_text", {}),
}
UNTRAINED = {"BERT-base L4T, int8 ONNX": "bert_int8", "BERT-base L4T, PyTorch": "bert"}
HEADER = [
    *("Router", "Accuracy", "p50, ms", "p99, ms", "p50 relative to row 1", "Turns/s"),
    *("Peak MB", "Start-up, s", "Model MB", "Training, s"),
]


@dataclass(frozen=True)
class Result:
    name: str
    model_directory: Path
    training: str
    accuracy: float | None
    startup_seconds: float
    peak_bytes: int
    seconds: list[float]

    def get_latency_percentile(self, percentile):
        return np.percentile(self.seconds, percentile)

    def build_row(self, reference):
        files = (path for path in self.model_directory.rglob("*") if path.is_file() and not path.is_symlink())
        return [
            self.name,
            format_percent(self.accuracy),
            *(f"{1000 * self.get_latency_percentile(percentile):.3f}" for percentile in (50, 99)),
            f"{self.get_latency_percentile(50) / np.median(reference.seconds[: len(self.seconds)]):.2f}",
            f"{1 / fmean(self.seconds):,.0f}",
            f"{self.peak_bytes / 1e6:,.0f}",
            f"{self.startup_seconds:.2f}",
            f"{sum(path.stat().st_size for path in files) / 1e6:.1f}",
            self.training,
        ]


def ensure_model(module, corpora, work_directory):
    """Return the model directory and training time. The time is written last, as a completion marker."""
    model_directory = work_directory / module
    time_path = model_directory / "cpu-seconds.json"
    if not time_path.exists():
        model_directory.mkdir(parents=True, exist_ok=True)
        time_path.write_text(
            json.dumps(import_module(f"benchmarks.rivals.{module}").prepare_model(corpora, model_directory))
        )
    seconds = json.loads(time_path.read_bytes())
    return model_directory, MISSING if seconds is None else f"{seconds:.0f} CPU"


def iter_routers(corpora, work_directory):
    for name, model in TURNOUT.items():
        model_directory = corpora.ensure_model(model)
        time_path = model_directory / TRAINING_TIME_FILE
        yield (
            name,
            "dialog",
            {},
            model_directory,
            f"{time_path.read_text()} elapsed" if time_path.exists() else MISSING,
        )
    for name, (module, options) in RIVALS.items():
        yield name, module, options, *ensure_model(module, corpora, work_directory)
    for name, module in UNTRAINED.items():
        yield name, module, {}, *ensure_model(module, corpora, work_directory)


def main():
    parser = build_parser(__doc__)
    parser.add_argument("--conversations", type=int, default=300, help="how many to sample from test")
    parser.add_argument("--bert-turns", type=int, default=60, help="how many of their turns BERT is timed on")
    parser.add_argument("--work", type=Path, default=Path("benchmarks/work/rivals"), help="trained rivals")
    parser.add_argument("--plot", type=Path, help="a PNG of accuracy against latency")
    arguments = parser.parse_args()
    corpora, results = Corpora(arguments.data, arguments.models), []
    turns = sample_turns(corpora, "multiwoz", arguments.conversations)
    labelled = {index: turn.route for index, turn in enumerate(turns) if turn.route}
    # A list, so that all training ends before any timing starts.
    for name, module, settings, model_directory, training in list(iter_routers(corpora, arguments.work)):
        print(f"Measuring {name}.", file=sys.stderr)
        timed_turns = turns[: arguments.bert_turns] if name in UNTRAINED else turns
        measurements = measure_router(
            module, model_directory, [turn.history for turn in timed_turns], **settings
        )
        routes = measurements.pop("routes")
        accuracy = (
            None if name in UNTRAINED else fmean(routes[index] == route for index, route in labelled.items())
        )
        results.append(Result(name, model_directory, training, accuracy, **measurements))
    sample = f"{sum(len(turn.history) == 1 for turn in turns)} multiwoz test conversations"
    print(
        f"{sample}, sampled with seed 0: {len(turns):,} turns, {len(labelled):,} of them labelled.",
        "One thread, one turn at a time.",
        f"BERT is untrained, and timed on the first {len(results[-1].seconds)} turns.\n",
    )
    print(Table(HEADER, [result.build_row(results[0]) for result in results]))
    if arguments.plot:
        plot_results(results, sample, arguments.plot)


if __name__ == "__main__":
    main()
