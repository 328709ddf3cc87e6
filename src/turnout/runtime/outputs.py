"""Conversion of a row of the graph's logits to a Prediction."""

from math import exp, tanh

from turnout.prediction import NO_SIGNALS, Prediction, Signals
from turnout.runtime.manifest import Manifest
from turnout.runtime.output_layout import OutputLayout
from turnout.runtime.rating_layer import soft_clip_rating

# In format 1 a row starts with the logits of that format's own signal reader.
FORMAT_1_SIGNALS = ("person", "frustration", "repeat", "answer")


class OutputReader:
    def __init__(self, manifest: Manifest) -> None:
        self._layout = OutputLayout(len(manifest.routes), len(manifest.intents))
        self._first_column = len(FORMAT_1_SIGNALS) if manifest.format_version == 1 else 0
        self._inverse_temperature = 1 / manifest.temperature
        self._scale, self._intents = manifest.scale, manifest.intents if manifest.predicts_intent else ()
        self._predicts_scope, self._predicts_handoff = manifest.predicts_scope, manifest.predicts_handoff
        layer, scale = manifest.rating_layer, manifest.scale
        self._compute_rating = layer.create_function(scale) if layer and scale else None

    def read(
        self, row: list[float], signals: Signals = NO_SIGNALS, truncated_token_count: int = 0
    ) -> Prediction:
        outputs = row[self._first_column :]
        layout = self._layout
        logits, intents = outputs[layout.routes], outputs[layout.intents]
        scope, rating, handoff = outputs[layout.out_of_scope], outputs[layout.rating], outputs[layout.handoff]
        out_of_scope = compute_sigmoid(scope) if self._predicts_scope else 0.0
        max_logit, inverse_temperature = max(logits), self._inverse_temperature
        weights = [exp((logit - max_logit) * inverse_temperature) for logit in logits]
        normalizer = (1 - out_of_scope) / sum(weights)
        scale, satisfaction = self._scale, None
        if scale is not None:
            satisfaction = soft_clip_rating(scale.mean + rating * scale.deviation, scale.low, scale.high)
            if self._compute_rating is not None:
                satisfaction = self._compute_rating(satisfaction, signals)
        return Prediction(
            [weight * normalizer for weight in weights],
            out_of_scope,
            satisfaction,
            compute_sigmoid(handoff) if self._predicts_handoff else None,
            signals,
            self._intents[intents.index(max(intents))] if self._intents else None,
            truncated_token_count,
        )


def compute_sigmoid(logit: float) -> float:
    return 0.5 + 0.5 * tanh(0.5 * logit)
