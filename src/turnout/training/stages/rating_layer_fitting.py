"""Fits the rating layer: the weights of the signals, and how much of the network's rating to keep."""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

import numpy as np
from scipy.optimize import lsq_linear

from turnout.conversation import Conversation
from turnout.evaluation.array_types import BoolArray, FloatArray
from turnout.evaluation.metrics.label_pairs import Predictions, list_user_messages
from turnout.policy.rules import RatingScale
from turnout.prediction import Prediction
from turnout.runtime.manifest import Manifest
from turnout.runtime.model import Model
from turnout.runtime.rating_layer import RatingLayer
from turnout.training.config.training_config import RatingLayerConfig
from turnout.training.dataset.training_data import TrainingData

NOISE_ITERATION_COUNT = 10


class WeightPrior(NamedTuple):
    """In standard deviations of the rating."""

    mean: float  # applies where the ratings have few examples of the signal
    low: float = -np.inf
    high: float = 0.0


SIGNAL_WEIGHTS = {
    "person": WeightPrior(-0.25),
    "frustration": WeightPrior(-0.5),
    "recent_frustration": WeightPrior(-1.0),
    "repeat": WeightPrior(-0.25),
    "no_progress": WeightPrior(-0.5),
    "no_request": WeightPrior(0.0, low=0.0, high=np.inf),  # mostly thanks
}


class RatedMessages(NamedTuple):
    """One row per rating. Ratings are z-scored."""

    targets: FloatArray
    network_ratings: FloatArray
    opening_ratings: FloatArray  # the network's rating of the conversation's first user message
    has_reply: BoolArray
    is_copied: BoolArray  # the closing rating, on an earlier message that has no rating of its own
    signals: FloatArray  # the columns of SIGNAL_WEIGHTS


def add_rating_layer(
    model: Model, training_data: TrainingData, predictions: Predictions, config: RatingLayerConfig | None
) -> tuple[Manifest, Predictions]:
    """Return the manifest with a fitted layer, and the validation `predictions` with the layer applied."""
    manifest, scale = model.manifest, model.manifest.scale
    if scale is None or config is None:
        return manifest, predictions
    rated_logs = [conversation for conversation in training_data.logs if conversation.ratings()]
    message_count = sum(len(conversation.messages) for conversation in rated_logs)
    sample = rated_logs[:: message_count // config.max_training_messages + 1]
    layer = fit_rating_layer(
        collect_rated_messages(training_data.valid, predictions, scale),
        collect_rated_messages(sample, model.predict(sample), scale),
        len(rated_logs),
        scale,
        config,
    )
    compute_rating = layer.create_function(scale)

    def apply_layer(prediction: Prediction) -> Prediction:
        return prediction._replace(
            satisfaction=compute_rating(prediction.satisfaction or 0.0, prediction.signals)
        )

    return manifest.copy_with(rating_layer=layer), [list(map(apply_layer, row)) for row in predictions]


def fit_rating_layer(
    validation: RatedMessages,
    training: RatedMessages,
    rated_conversation_count: int,
    scale: RatingScale,
    config: RatingLayerConfig,
) -> RatingLayer:
    """The network has seen `training`, so only `validation` sets its weight. The signals use both."""
    trusts_topic = rated_conversation_count >= config.min_topic_conversations
    priors, penalty = list(SIGNAL_WEIGHTS.values()), config.prior_rating_count
    penalties = [penalty] * len(priors)

    def get_network_column(rows: RatedMessages) -> FloatArray:
        return rows.network_ratings * (rows.has_reply | trusts_topic)

    # The opening rating depends on the topic alone. As a covariate, it limits the network's weight to
    # what the network has learnt about the rest of the conversation.
    covariates = [] if trusts_topic else [validation.opening_ratings * validation.has_reply]
    features = np.column_stack([get_network_column(validation), validation.signals, *covariates])
    network_prior, residual_variance = WeightPrior(float(trusts_topic), low=0.0, high=1.0), 1.0
    # The network's penalty is proportional to the noise, so a few ratings suffice if it predicts them well.
    for _ in range(NOISE_ITERATION_COUNT):
        *weights, intercept = _fit_bounded_ridge(
            features, validation.targets, [network_prior, *priors], [penalty * residual_variance, *penalties]
        )
        errors = features @ weights + intercept - validation.targets
        # One added error of 1 keeps the estimate above zero.
        residual_variance = (1 + float(errors @ errors)) / (1 + len(errors))
    network_weight = weights[0]
    rows = RatedMessages._make(map(np.concatenate, zip(validation, training, strict=True)))
    # Copied ratings would dilute the signals' weights: an angry conversation often starts calmly.
    rows = RatedMessages._make(column[~rows.is_copied] for column in rows)
    residuals = rows.targets - network_weight * get_network_column(rows)
    *signal_weights, intercept = _fit_bounded_ridge(rows.signals, residuals, priors, penalties)
    return RatingLayer(
        network_weight=network_weight,
        opening_network_weight=network_weight if trusts_topic else 0.0,
        intercept=scale.mean + scale.deviation * intercept,
        signal_weights={
            name: scale.deviation * weight
            for name, weight in zip(SIGNAL_WEIGHTS, signal_weights, strict=True)
        },
    )


def collect_rated_messages(
    conversations: Sequence[Conversation], predictions: Predictions, scale: RatingScale
) -> RatedMessages:
    rated: list[tuple[float, Prediction, Prediction, bool]] = []
    for conversation, row in zip(conversations, predictions, strict=True):
        closing_rating, last_index = conversation.satisfaction, len(row) - 1
        for index, (_, message) in enumerate(list_user_messages(conversation)):
            if message.satisfaction is not None:
                rated.append((message.satisfaction, row[index], row[0], False))
            if closing_rating is not None and (index == last_index or message.satisfaction is None):
                rated.append((closing_rating, row[index], row[0], index < last_index))
    ratings_table = [
        (rating, current.satisfaction, first.satisfaction) for rating, current, first, _ in rated
    ]
    z_scores = (np.array(ratings_table, np.float64).reshape(-1, 3) - scale.mean) / scale.deviation
    signals = [prediction.signals for _, prediction, _, _ in rated]
    return RatedMessages(
        z_scores[:, 0],
        z_scores[:, 1],
        z_scores[:, 2],
        np.array([values.has_reply for values in signals], np.bool_),
        np.array([is_copied for *_, is_copied in rated], np.bool_),
        np.array(list(map(attrgetter(*SIGNAL_WEIGHTS), signals))).reshape(-1, len(SIGNAL_WEIGHTS)),
    )


def _fit_bounded_ridge(
    features: FloatArray, targets: FloatArray, priors: Sequence[WeightPrior], penalties: Sequence[float]
) -> list[float]:
    """A weight for each column, then the intercept. Columns after those of `priors` are not penalized."""
    features = np.column_stack([features, np.ones(len(features))])
    free_count = features.shape[1] - len(priors)
    means, lows, highs = np.array([*priors, *[WeightPrior(0.0, high=np.inf)] * free_count]).T
    # The free weights get a small penalty too, so that the system has full rank without any rating.
    penalty_rows = np.diag(np.sqrt([*penalties, *[1e-3] * free_count]))
    solution = lsq_linear(
        np.vstack([features, penalty_rows]),
        np.concatenate([targets, penalty_rows @ means]),
        (lows, highs),
        method="bvls",
    )
    return [float(weight) for weight in np.clip(solution.x, lows, highs)]
