"""Cross-validation over the examples, for calibration when the validation set is too small."""

from dataclasses import replace

import numpy as np
import torch

from turnout.network.route_filter import EmissionParameters
from turnout.network.router_network import FilterNetwork
from turnout.network.settings import ModelKind
from turnout.runtime.manifest import Manifest
from turnout.runtime.outputs import OutputReader
from turnout.training.config.training_config import TrainingConfig
from turnout.training.dataset.encoded_dataset import EncodedDataset, find_topic_openers
from turnout.training.dataset.text_cache import IndexArray
from turnout.training.stages.calibration import LabelledPrediction
from turnout.training.stages.emission_classifier import EmissionClassifierTrainer
from turnout.training.stages.stream_model import compute_logits


def select_calibration_folds(dataset: EncodedDataset, config: TrainingConfig) -> list[IndexArray]:
    """Return stratified folds of example indices, or none if the validation set is large enough.

    Only the emission classifier is cheap enough to refit for each fold. If another stage trains on the
    examples, there is one fold, and that stage must exclude it.
    """
    label_count = sum((rows["route"] >= 0).sum() for rows in dataset.valid)
    kind, fold_count = config.network.kind, config.calibration.fold_count
    if (
        kind not in (ModelKind.FEW_SHOT, ModelKind.HYBRID)
        or label_count >= config.calibration.min_validation_labels
    ):
        return []
    _, labels = find_topic_openers(dataset.train[: dataset.example_count], dataset.route_count)
    order = np.argsort(labels, kind="stable")
    folds = [order[start::fold_count] for start in range(min(fold_count, len(order)))]
    return folds[:1] if config.finetuning or kind == ModelKind.HYBRID else folds


def exclude_folds(dataset: EncodedDataset, folds: list[IndexArray]) -> EncodedDataset:
    excluded = {index for fold in folds for index in fold.tolist()}
    train = [rows for index, rows in enumerate(dataset.train) if index not in excluded]
    return replace(dataset, train=train, example_count=dataset.example_count - len(excluded))


@torch.no_grad()
def predict_held_out(
    network: FilterNetwork,
    initial_parameters: EmissionParameters,
    dataset: EncodedDataset,
    folds: list[IndexArray],
    manifest: Manifest,
    config: TrainingConfig,
) -> list[LabelledPrediction]:
    """Predict each fold with the trained network, with its emission classifier refitted without that fold.

    `initial_parameters` are the fit on all examples. What later training added to them is kept.
    """
    emission_trainer = EmissionClassifierTrainer(dataset, config.emission, config.filter_constants)
    trained_parameters = network.route_filter.get_emission_parameters()
    updates = [
        trained - initial for trained, initial in zip(trained_parameters, initial_parameters, strict=True)
    ]
    reader, samples = OutputReader(manifest), []
    for fold in folds:
        openers = find_topic_openers(exclude_folds(dataset, [fold]).train, dataset.route_count)
        refitted = emission_trainer.fit_parameters(*openers)
        parameters = EmissionParameters(*map(torch.add, refitted, updates))
        with network.route_filter.use_emission_parameters(parameters):
            logits, rows = compute_logits(network, dataset, [dataset.train[index] for index in fold])
        samples += [
            LabelledPrediction(reader.read(row), route)
            for row, route in zip(logits.tolist(), rows["route"].tolist(), strict=True)
            if route >= 0
        ]
    return samples
