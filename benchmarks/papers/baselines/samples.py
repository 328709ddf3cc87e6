"""A split as message arrays, so that a baseline has the same samples and labels as the presets."""

from benchmarks.papers.scores import TurnLabels
from turnout.network.pretrained import load_tokenizer
from turnout.runtime.manifest import Manifest
from turnout.text.settings import TextSettings
from turnout.text.tokens import TextEncoder
from turnout.training.dataset.message_arrays import encode_conversations
from turnout.training.dataset.text_cache import TokenizedTextCache


class Samples:
    def __init__(self, split, encoder):
        tokenizer, special = load_tokenizer(encoder)
        training_data, settings = split.build_training_data(), TextSettings(special=special)
        self.routes, self.scale = training_data.list_routes(), training_data.compute_rating_scale()
        self.texts = TokenizedTextCache(TextEncoder(tokenizer, settings))
        manifest = Manifest(routes=self.routes, scale=self.scale, text=settings)
        self.train, self.valid, self.scored = (
            encode_conversations(part, self.texts, manifest) for part in split.add_prefixes()
        )

    def decode_predictions(self, routes, ratings):
        """Convert route indices and z-scores. Without routes in the data, `routes` is not read."""
        ratings = [self.scale.mean + rating * self.scale.deviation for rating in ratings]
        if len(self.routes) == 1:
            return [TurnLabels(rating=rating) for rating in ratings]
        return [TurnLabels(self.routes[route], rating) for route, rating in zip(routes, ratings, strict=True)]
