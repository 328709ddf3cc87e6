"""Fits the route filter's emission layer, which classifies single messages by their embeddings."""

from typing import NamedTuple

import numpy as np
import torch

from turnout.network.filter_constants import FilterConstants
from turnout.network.route_filter import EmissionParameters
from turnout.training.config.training_config import EmissionConfig
from turnout.training.dataset.encoded_dataset import Embeddings, EncodedDataset
from turnout.training.dataset.text_cache import IndexArray
from turnout.training.stages.logistic_regression import LinearWeights, fit_logistic_regression

# A lower bound on the similarity gap between examples and off-topic phrases, which bounds the slope.
MIN_SIMILARITY_GAP = 0.1


class SampleGroup(NamedTuple):
    embeddings: Embeddings
    labels: IndexArray | int
    total_weight: float


class RouteExamples(NamedTuple):
    """The in-scope examples, summarized for comparison with built-in phrases."""

    embeddings: Embeddings
    centroids: Embeddings
    tokens_by_route: list[IndexArray]


class EmissionClassifierTrainer:
    def __init__(self, dataset: EncodedDataset, config: EmissionConfig, constants: FilterConstants) -> None:
        self._dataset, self._config, self._constants = dataset, config, constants

    def fit_parameters(self, text_ids: IndexArray, labels: IndexArray) -> EmissionParameters:
        """The arguments are the result of `find_topic_openers`."""
        embeddings = self._dataset.get_embeddings(text_ids)
        examples = self._summarize_examples(text_ids, embeddings, labels)
        layers = [
            self._fit_topic_classifier(embeddings, labels, examples),
            *self._fit_cue_classifiers(embeddings),
            self._fit_similarity_layer(examples),
        ]
        weight, bias = (torch.cat(tensors).float() for tensors in zip(*layers, strict=True))
        return EmissionParameters(weight, bias, torch.tensor([self._compute_class_prior_offset(labels)]))

    def _summarize_examples(
        self, text_ids: IndexArray, embeddings: Embeddings, labels: IndexArray
    ) -> RouteExamples:
        dataset = self._dataset
        in_scope = labels < dataset.route_count
        centroids = dataset.get_embeddings(dataset.route_name_ids) * self._config.route_name_weight
        np.add.at(centroids, labels[in_scope], embeddings[in_scope])
        centroids /= np.linalg.norm(centroids, axis=1, keepdims=True)
        tokens_by_route = [
            dataset.texts.get_unique_tokens(text_ids[labels == route]).numpy()
            for route in range(dataset.route_count)
        ]
        return RouteExamples(embeddings[in_scope], centroids, tokens_by_route)

    def _fit_topic_classifier(
        self, embeddings: Embeddings, labels: IndexArray, examples: RouteExamples
    ) -> LinearWeights:
        """The classes are the routes, "no topic" and "other topic"."""
        config, route_count = self._config, self._dataset.route_count
        no_topic, other_topic = route_count, route_count + 1
        # "Yes" is similar to a route for "no", so similarity alone must not remove a follow-up.
        follow_ups = self._filter_overlapping_phrases(
            ("follow_up", "thanks", "greeting"),
            examples,
            config.max_neutral_similarity,
            config.min_neutral_token_overlap,
        )
        neutral = np.concatenate([follow_ups, self._get_phrase_embeddings("reply", "failed_reply")])
        max_similarity = max_opener_similarity = config.max_negative_similarity
        if len(labels) < config.few_shot_examples_per_route * route_count:
            max_opener_similarity = config.few_shot_max_negative_similarity
        asides = self._filter_overlapping_phrases(("aside",), examples, max_similarity)
        off_topic = self._filter_overlapping_phrases(("off_topic",), examples, max_similarity)
        other_requests = self._filter_overlapping_phrases(("opener",), examples, max_opener_similarity)
        route_names = self._dataset.get_embeddings(self._dataset.route_name_ids)
        example_weight = max(len(labels), self._constants.expected_examples_per_route * route_count)
        groups = [
            SampleGroup(embeddings, labels, example_weight),
            SampleGroup(route_names, np.arange(route_count), config.route_name_weight * route_count),
            SampleGroup(neutral, no_topic, config.neutral_weight),
            SampleGroup(asides, no_topic, config.aside_weight),
            SampleGroup(np.concatenate([off_topic, other_requests]), other_topic, config.other_topic_weight),
            # A placeholder, so that the class exists even if all of its phrases were filtered out.
            SampleGroup(np.zeros_like(route_names[:1]), other_topic, 1e-3),
        ]
        return _fit_groups(groups, self._constants.inverse_regularization)

    def _filter_overlapping_phrases(
        self,
        kinds: tuple[str, ...],
        examples: RouteExamples,
        max_similarity: float,
        min_token_overlap: float = 0.0,
    ) -> Embeddings:
        """Return the embeddings of the built-in phrases that do not belong to one of the user's routes."""
        phrase_ids = self._dataset.get_phrase_ids(*kinds)
        phrases = self._dataset.get_embeddings(phrase_ids)
        example_similarities = (phrases @ examples.embeddings.T).max(axis=1, initial=0)
        overlaps = example_similarities >= self._config.max_example_similarity
        for index, route in np.argwhere(phrases @ examples.centroids.T >= max_similarity):
            tokens = self._dataset.texts.tokens[phrase_ids[index]]
            overlaps[index] |= np.isin(tokens, examples.tokens_by_route[route]).mean() >= min_token_overlap
        return self._dataset.get_embeddings(phrase_ids[~overlaps])

    def _fit_cue_classifiers(self, example_embeddings: Embeddings) -> list[LinearWeights]:
        """Fit three binary classifiers: "opens a request", "closes the task" and "asks a question"."""
        dataset, get_phrases = self._dataset, self._get_phrase_embeddings
        reply_ids, closing_replies = dataset.phrases["reply"], get_phrases("closing_reply")
        is_question = np.array(
            [dataset.texts.strings[text_id].endswith(("?", "？")) for text_id in reply_ids]
        )
        questions, statements = (
            dataset.get_embeddings(reply_ids[mask]) for mask in (is_question, ~is_question)
        )
        requests = [get_phrases("opener"), get_phrases("off_topic"), example_embeddings]
        return [
            self._fit_binary_classifier(requests, [get_phrases("follow_up")]),
            self._fit_binary_classifier([closing_replies], [get_phrases("reply", "failed_reply")]),
            self._fit_binary_classifier([questions], [statements, closing_replies]),
        ]

    def _fit_binary_classifier(
        self, positives: list[Embeddings], negatives: list[Embeddings]
    ) -> LinearWeights:
        groups = [
            SampleGroup(embeddings, label, self._config.cue_weight / len(class_groups))
            for label, class_groups in enumerate((negatives, positives))
            for embeddings in class_groups
        ]
        return _fit_groups(groups, self._constants.cue_inverse_regularization)

    def _fit_similarity_layer(self, examples: RouteExamples) -> LinearWeights:
        """Map the cosine to each centroid to log-odds, so that the scale does not depend on the encoder."""
        config, centroids = self._config, examples.centroids
        in_scope = examples.embeddings if len(examples.embeddings) else centroids
        off_topic_similarity, example_similarity = (
            np.median((embeddings @ centroids.T).max(axis=1))
            for embeddings in (self._get_phrase_embeddings("off_topic"), in_scope)
        )
        similarity_gap = max(example_similarity - off_topic_similarity, MIN_SIMILARITY_GAP)
        slope = (config.example_log_odds - config.off_topic_log_odds) / similarity_gap
        intercept = float(config.off_topic_log_odds - slope * off_topic_similarity)
        return LinearWeights(torch.tensor(slope * centroids), torch.full([len(centroids)], intercept))

    def _compute_class_prior_offset(self, labels: IndexArray) -> float:
        """Out-of-scope labels allow a threshold below 0.5. Without the offset it would reject follow-ups."""
        out_of_scope_count = int((labels > self._dataset.route_count).sum())
        if not out_of_scope_count:
            return 0.0
        odds = (len(labels) - out_of_scope_count) / (self._config.other_topic_weight + out_of_scope_count)
        return float(np.log(max(odds, 1)))

    def _get_phrase_embeddings(self, *kinds: str) -> Embeddings:
        return self._dataset.get_embeddings(self._dataset.get_phrase_ids(*kinds))


def _fit_groups(groups: list[SampleGroup], inverse_regularization: float) -> LinearWeights:
    features, labels, sample_weights = [], [], []
    for group in groups:
        sample_count = len(group.embeddings)
        features.append(group.embeddings)
        labels.append(np.broadcast_to(group.labels, sample_count))
        sample_weights.append(np.full(sample_count, group.total_weight / max(sample_count, 1)))
    return fit_logistic_regression(
        np.concatenate(features),
        np.concatenate(labels),
        np.concatenate(sample_weights),
        inverse_regularization,
    )
