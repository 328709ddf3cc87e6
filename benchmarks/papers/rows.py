"""The rows of G3M's Table 3, by name."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from benchmarks.papers.baselines import fast_text, label_priors, networks, neural
from benchmarks.papers.experiment import SMALL_ENCODER, Experiment
from turnout.training.config.presets import PRESETS

# Settings for every transformer row that are feasible on a CPU.
CPU_SETTINGS = {
    "encoder": SMALL_ENCODER,
    "layers": 1,
    "conversations": 400,
    "epochs": 1,
    "learning_rate": 2e-3,
}


class Row(NamedTuple):
    run: Callable[[Experiment], list[dict]]
    intents: str = "no"  # how the model receives intents


def _build_baseline_row(name, predict, **settings):
    def run(experiment):
        encoder = experiment.options.encoder or PRESETS["g3m"].network.encoder
        return experiment.run_baseline(name, predict, encoder=encoder, **settings)

    return Row(run, "prefix")


def _build_gated_row(preset):
    return Row(partial(Experiment.run_preset, name=preset, intents=True), "one-hot")


def _run_single_task(experiment):
    routes, ratings = (
        experiment.run_preset(f"single-{task}", prefixes=True) for task in ("route", "satisfaction")
    )
    return [route | rating for route, rating in zip(routes, ratings, strict=True)]


ROWS = {
    "mean": Row(partial(Experiment.run_baseline, name="mean", predict=label_priors.predict_global_prior)),
    "position": Row(
        partial(Experiment.run_baseline, name="position", predict=label_priors.predict_position_prior)
    ),
    "fastText": _build_baseline_row("fastText", fast_text.predict_labels),
    "HAN": _build_baseline_row("HAN", neural.predict_labels, network=networks.HAN),
    "textReg": _build_baseline_row("textReg", neural.predict_labels, network=networks.TextReg),
    "CBA": _build_baseline_row("CBA", neural.predict_labels, network=networks.CBA),
    "single-task": Row(_run_single_task, "prefix"),
    "Joint-CBA": _build_baseline_row("Joint-CBA", neural.predict_labels, network=networks.CBA, joint=True),
    "vmm": Row(partial(Experiment.run_preset, name="vmm")),
    **{preset: _build_gated_row(preset) for preset in ("g3m", "g3m-no-ic", "g3m-no-nc", "g3m-no-gates")},
    "g3m-unaided": Row(partial(Experiment.run_preset, name="g3m"), "in training only"),
    "default": Row(Experiment.run_default),
}
