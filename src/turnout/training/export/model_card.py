"""The model card."""

from pathlib import Path

from turnout.evaluation.schemas import EvaluationMetrics
from turnout.evaluation.summary import markdown
from turnout.runtime.manifest import CARD_FILE, Manifest
from turnout.runtime.rating_layer import RatingLayer
from turnout.training.config.training_config import TrainingConfig
from turnout.training.dataset.training_data import TrainingData
from turnout.training.export.model_files import WeightType


def write_model_card(
    directory: Path,
    manifest: Manifest,
    config: TrainingConfig,
    weight_type: WeightType,
    training_data: TrainingData,
    metrics: EvaluationMetrics | None,
) -> None:
    messages, network = list(training_data.iter_messages()), config.network
    counts = {
        "Examples": len(training_data.examples),
        "Conversations": len(training_data.logs),
        "Messages": len(messages),
        "Messages with a route": sum(message.route is not None for message in messages),
        "Messages with a rating": sum(message.satisfaction is not None for message in messages),
        "Messages with a handoff label": sum(message.handoff is not None for message in messages),
        "Conversations with a final route": sum(log.route is not None for log in training_data.logs),
        "Conversations with a closing rating": sum(
            log.satisfaction is not None for log in training_data.logs
        ),
        "Validation conversations": len(training_data.valid),
    }
    lines = [
        "# Turnout model",
        "",
        f"Preset `{config.preset}`, kind `{network.kind}`, seed {config.seed}.",
        f"Encoder: {network.describe_layers()} of `{network.encoder}`.",
        f"Weights: {weight_type}. Routes: {', '.join(manifest.routes)}.",
        "turnout.json has every setting and threshold.",
        "The signals come from the signal model of the installed Turnout, which is not in this directory.",
        *_describe_rating_layer(manifest.rating_layer),
        "",
        "## Training data",
        "",
        "| | Count |",
        "|---|---|",
        *(f"| {name} | {count:,} |" for name, count in counts.items()),
        "",
        "## Validation",
        "",
        "These conversations also chose the epoch and the thresholds, so new ones may score lower.\n\n"
        + markdown(metrics)
        if metrics
        else "There was no validation data. Run `turnout evaluate` to measure this model.",
    ]
    (directory / CARD_FILE).write_text("\n".join(lines) + "\n", "utf-8")


def _describe_rating_layer(layer: RatingLayer | None) -> list[str]:
    if layer is None:
        return []
    weights = {
        "Intercept": layer.intercept,
        "The network's rating minus the mean, before any reply": layer.opening_network_weight,
        "The network's rating minus the mean, after a reply": layer.network_weight,
    } | {f"`{name}`": weight for name, weight in layer.signal_weights.items()}
    rows = [f"| {name} | {weight:.2f} |" for name, weight in weights.items()]
    return ["", "## Satisfaction", "", "| Term | Weight |", "|---|--:|", *rows]
