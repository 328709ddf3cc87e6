"""Fits the context model's logistic regressions on the exported network's outputs."""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression

from signal_training.dialogs import derive_targets
from signal_training.examples import Example
from turnout.conversation import Conversation, Message
from turnout.signals.context import Classifier, ContextModel, create_classifier
from turnout.signals.model import SignalModel
from turnout.signals.state import Context

# Some features are earlier outputs, so the fit is repeated until they settle.
ROUND_COUNT = 4
INITIAL_WEIGHTS = {name: [0.0] for name in ContextModel._fields}


def fit_context_weights(model: SignalModel, dialogs: Sequence[Sequence[Example]]) -> dict[str, list[float]]:
    conversations = [
        Conversation("", [Message("assistant" if item.is_reply else "user", item.text) for item in dialog])
        for dialog in dialogs
    ]
    turns_by_dialog = model.read_turns(conversations)
    targets = [row for dialog in dialogs for row in derive_targets(dialog)]
    weights = INITIAL_WEIGHTS
    for _ in range(ROUND_COUNT):
        features: dict[str, list[Sequence[float]]] = {name: [] for name in weights}
        context_model = ContextModel(*(_record_features(weights[name], features[name]) for name in weights))
        for turns in turns_by_dialog:
            context = Context()
            for reply, message, _ in turns:
                context, _signals = context_model.predict_signals(context, reply, message)
        weights = {name: _fit_regression(features[name], [row[name] for row in targets]) for name in weights}
    return weights


def _record_features(weights: Sequence[float], rows: list[Sequence[float]]) -> Classifier:
    classify = create_classifier(weights)

    def record_and_classify(features: Sequence[float]) -> float:
        rows.append(features)
        return classify(features)

    return record_and_classify


def _fit_regression(features: Sequence[Sequence[float]], targets: Sequence[float]) -> list[float]:
    """A soft target counts as a positive and a negative row, weighted by it."""
    is_labelled = ~np.isnan(targets)
    rows, positive_weights = np.array(features)[is_labelled], np.array(targets)[is_labelled]
    regression = LogisticRegression(C=10, max_iter=1000).fit(
        np.tile(rows, (2, 1)),
        np.repeat([1, 0], len(rows)),
        np.concatenate([positive_weights, 1 - positive_weights]),
    )
    return [round(float(weight), 4) for weight in (*regression.coef_[0], *regression.intercept_)]
