"""Fits the temperature and the thresholds, on predictions for messages that training did not use."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize_scalar
from scipy.special import softmax

from turnout.conversation import Conversation
from turnout.evaluation.metrics.label_pairs import Predictions
from turnout.evaluation.tuning.thresholds import (
    compute_median_lowest,
    fit_clarify_threshold,
    fit_handoff_thresholds,
)
from turnout.policy.rules import Thresholds
from turnout.prediction import Prediction
from turnout.runtime.manifest import Manifest
from turnout.training.config.training_config import CalibrationConfig, TrainingConfig
from turnout.training.dataset.encoded_dataset import EncodedDataset

MAX_LOG_TEMPERATURE = 1.5


class LabelledPrediction(NamedTuple):
    prediction: Prediction  # at temperature 1
    true_route: int


class RouteCalibration(NamedTuple):
    temperature: float = 1.0
    clarify_below: float = 0.0
    out_of_scope_above: float = 0.5


def calibrate_model(
    manifest: Manifest,
    validation_data: Sequence[Conversation],
    predictions: Predictions,
    dataset: EncodedDataset,
    held_out: Sequence[LabelledPrediction],
    config: TrainingConfig,
) -> Manifest:
    """Return `manifest` with the temperature and thresholds that fit the validation `predictions`."""
    validation_samples = [
        LabelledPrediction(prediction, int(route))
        for rows, dialog_predictions in zip(dataset.valid, predictions, strict=True)
        for prediction, route in zip(dialog_predictions, rows["route"][~rows["is_reply"]], strict=True)
        if route >= 0
    ]
    has_out_of_scope_labels = any((rows["out_of_scope"] == 1).any() for rows in dataset.train)
    calibration = calibrate_routes(
        [*held_out, *validation_samples], len(manifest.routes), has_out_of_scope_labels, config.calibration
    )
    satisfaction_below, handoff_above = (
        fit_handoff_thresholds(validation_data, predictions, manifest.scale)
        if validation_data
        else (None, None)
    )
    return manifest.copy_with(
        temperature=calibration.temperature,
        scale=manifest.scale and manifest.scale.copy_with(median_lowest=compute_median_lowest(predictions)),
        thresholds=Thresholds(
            satisfaction_below=satisfaction_below,
            handoff_above=handoff_above,
            clarify_below=calibration.clarify_below,
            out_of_scope_above=calibration.out_of_scope_above,
        ),
    )


def calibrate_routes(
    samples: Sequence[LabelledPrediction],
    route_count: int,
    has_out_of_scope_labels: bool,
    config: CalibrationConfig,
) -> RouteCalibration:
    """`samples` are in-scope messages."""
    chance_threshold = config.min_confidence_over_chance / route_count if route_count > 1 else 0.0
    if not samples:
        # The limit of the rules below for a sample size of zero.
        return RouteCalibration(clarify_below=max(0.5, chance_threshold) if route_count > 1 else 0.0)
    logits = np.log(np.array([sample.prediction.routes for sample in samples]) + 1e-30)
    out_of_scope = np.array([sample.prediction.out_of_scope for sample in samples])
    is_correct = logits.argmax(axis=1) == np.array([sample.true_route for sample in samples])

    def compute_confidences(log_temperature: float) -> NDArray[np.float64]:
        top_probabilities = softmax(logits / np.exp(log_temperature), axis=1).max(axis=1)
        return np.asarray(top_probabilities * (1 - out_of_scope))

    def compute_loss(log_temperature: float) -> float:
        squared_errors = np.square(compute_confidences(log_temperature) - is_correct)
        return float(squared_errors.sum() + config.temperature_penalty * log_temperature**2)

    def compute_shrunk_quantile(values: NDArray[np.float64], quantile: float) -> float:
        weight = min(len(values) / config.min_quantile_messages, 1.0)
        return 0.5 + weight * (float(np.quantile(values, quantile)) - 0.5)

    log_temperature = minimize_scalar(compute_loss, bounds=(-MAX_LOG_TEMPERATURE, MAX_LOG_TEMPERATURE)).x
    confidences = compute_confidences(log_temperature)

    out_of_scope_above = np.clip(
        compute_shrunk_quantile(out_of_scope, 1 - config.max_false_rejection_rate),
        config.min_out_of_scope_threshold if has_out_of_scope_labels else 0.5,
        config.max_out_of_scope_threshold,
    )
    precision_threshold = fit_clarify_threshold(
        confidences.tolist(), is_correct.tolist(), config.target_precision, config.max_clarify_rate
    )
    # Validation data rarely has ambiguous messages or bare greetings, so two lower bounds cover those.
    ambiguity_threshold = min(compute_shrunk_quantile(confidences, config.low_confidence_quantile), 0.5)
    clarify_below = max(
        min(precision_threshold, config.max_clarify_threshold), ambiguity_threshold, chance_threshold
    )
    return RouteCalibration(float(np.exp(log_temperature)), clarify_below, float(out_of_scope_above))
