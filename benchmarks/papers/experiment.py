"""Shared by the experiments: options, training with `train_model`, and cached results."""

import argparse
import json
import sys
import time
from functools import partial
from hashlib import sha256
from pathlib import Path
from statistics import fmean, stdev

from benchmarks.papers.corpus import SPLITS, read_splits
from benchmarks.papers.scores import TurnLabels, compute_metrics
from turnout.evaluation.formatting.markdown_table import MISSING
from turnout.runtime.manifest import MANIFEST_FILE
from turnout.runtime.model import Model
from turnout.training.config.auto_config import build_default_config
from turnout.training.config.presets import build_preset_config
from turnout.training.pipeline import train_model

SMALL_ENCODER = "google/bert_uncased_L-2_H-128_A-2"


def build_parser(description, **cpu_settings):
    """`cpu_settings` are defaults that are feasible on a CPU. `--full` uses the papers' settings instead."""
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--work", type=Path, default=Path("benchmarks/work/papers"), help="for finished rows")
    parser.add_argument("--full", action="store_true", help="all the data, and the presets' own settings")
    parser.add_argument("--conversations", type=int, help="how many to train on")
    parser.add_argument("--encoder")
    parser.add_argument("--layers", type=int)
    parser.add_argument("--epochs", type=int)
    parser.add_argument("--learning-rate", type=float)
    parser.add_argument("--split", choices=SPLITS, default="published")
    parser.add_argument("--score", choices=("valid", "test"), default="test")
    parser.add_argument("--rows", nargs="+", help="run only these")
    if "--full" not in sys.argv:
        parser.set_defaults(**cpu_settings)
    return parser


class Experiment:
    def __init__(self, corpus, options):
        self.corpus, self.options = corpus, options
        self.splits = read_splits(options.data / corpus, options.split, options.conversations, options.score)

    def format_heading(self):
        train, valid, scored = map(len, self.splits[0])
        overrides = {
            name: getattr(self.options, name) for name in ("encoder", "layers", "epochs", "learning_rate")
        }
        settings = ", ".join(f"{name} {value}" for name, value in overrides.items() if value is not None)
        return (
            f"{self.corpus}, {self.options.split} split: {train:,} conversations to train, {valid:,} to "
            f"validate, {scored:,} of {self.options.score} scored. {settings}\n"
        )

    def select_rows(self, names):
        return [name for name in names if name in (self.options.rows or names)]

    def run_preset(self, name, *, intents=False, prefixes=False, **network):
        """Return a preset's metrics for each split."""
        options = self.options
        config = build_preset_config(name, options.encoder, options.layers)
        config = config.copy_with(
            network=config.network.copy_with(**network),
            optimizer=config.optimizer.copy_with(**self._get_optimizer_overrides()),
        )
        splits = [split.add_prefixes() if prefixes else split for split in self.splits]
        return [self._evaluate_config(split, config, intents) for split in splits]

    def run_default(self):
        """The default model gets no intents, and selects its own encoder and optimizer settings."""
        return [
            self._evaluate_config(split, build_default_config(split.build_training_data()), intents=False)
            for split in self.splits
        ]

    def run_baseline(self, name, predict, **settings):
        """`predict(split, **settings)` trains on a split and predicts its scored user messages."""
        return [
            self._get_cached_metrics(name, split, partial(predict, split, **settings), settings)
            for split in self.splits
        ]

    def _get_optimizer_overrides(self):
        overrides = {"epochs": self.options.epochs, "learning_rate": self.options.learning_rate}
        return {name: value for name, value in overrides.items() if value is not None}

    def _evaluate_config(self, split, config, intents):
        directory = self._get_cache_path(config.preset, split.train, split.valid, config)

        def predict():
            if not (directory / MANIFEST_FILE).exists():
                train_model(split.build_training_data(), config, directory)
            model = Model(directory)
            routes = model.manifest.routes
            return [
                TurnLabels(routes[p.routes.index(max(p.routes))] if len(routes) > 1 else None, p.satisfaction)
                for predictions in model.predict(split.scored, intents=intents)
                for p in predictions
            ]

        return self._get_cached_metrics(config.preset, split, predict, config, intents)

    def _get_cached_metrics(self, name, split, predict, *settings):
        path = self._get_cache_path(name, split, *settings).with_suffix(".json")
        if not path.exists():
            start_time = time.process_time()
            metrics = compute_metrics(split, predict()) | {"cpu_seconds": time.process_time() - start_time}
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(metrics))
            print(f"{name}: {metrics}", file=sys.stderr)
        return json.loads(path.read_text())

    def _get_cache_path(self, name, *inputs):
        return self.options.work / self.corpus / f"{name}-{sha256(repr(inputs).encode()).hexdigest()[:10]}"


def format_micro_f1(runs):
    return format_mean_and_deviation([100 * run["micro_f1"] for run in runs if "micro_f1" in run], digits=1)


def format_rmse(runs):
    return format_mean_and_deviation([run["rmse"] for run in runs if "rmse" in run], digits=3)


def format_mean_and_deviation(values, digits):
    """The mean, with the standard deviation where there are several folds or seeds."""
    if not values:
        return MISSING
    return f"{fmean(values):.{digits}f}" + (f" ± {stdev(values):.{digits}f}" if len(values) > 1 else "")
