"""Infers message routes for tickets that have only a final route, and for logs that have none.

Each conversation is a hidden Markov model: the route can switch at a user message, and must end at the
ticket's route. Expectation-maximization alternates between naive Bayes emissions and the posteriors.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import torch
from numpy.typing import NDArray
from scipy import sparse
from scipy.special import softmax

from turnout.network.router_network import FilterNetwork, RouterNetwork
from turnout.training.config.training_config import PseudoLabelingConfig, TrainingConfig
from turnout.training.dataset.builtin_phrases import GreetingDetector
from turnout.training.dataset.encoded_dataset import EncodedDataset, find_topic_openers
from turnout.training.dataset.message_arrays import MessageArray
from turnout.training.dataset.text_cache import IndexArray, TokenizedTextCache
from turnout.training.stages.emission_classifier import EmissionClassifierTrainer
from turnout.training.stages.stream_model import compute_logits

Probabilities = NDArray[np.float64]  # [messages, routes]


def add_pseudo_labels(
    dataset: EncodedDataset, network: RouterNetwork, config: TrainingConfig
) -> EncodedDataset:
    """Label the tickets, and also the unlabelled logs if they are the majority and a filter can predict."""
    route_count, dialogs = dataset.route_count, list(dataset.train)
    indices = [index for index, rows in enumerate(dialogs) if _needs_labels(rows)]
    text_ids, labels = find_topic_openers(dialogs, route_count)
    covers_all_routes = len(set(labels[labels < route_count])) == route_count
    predictor = network if isinstance(network, FilterNetwork) and covers_all_routes else None
    if predictor is None or 2 * len(indices) < sum(len(rows) > 1 for rows in dialogs):
        indices = [index for index in indices if dialogs[index]["ticket_route"].max() >= 0]
    if not indices:
        return dataset

    routable = [dialogs[index][: dialogs[index]["is_routable"].sum()] for index in indices]
    filter_beliefs = np.zeros((sum(map(len, routable)), route_count))
    if predictor is not None:
        emission_trainer = EmissionClassifierTrainer(dataset, config.emission, config.filter_constants)
        parameters = emission_trainer.fit_parameters(text_ids, labels)
        with predictor.route_filter.use_emission_parameters(parameters):
            filter_beliefs = np.concatenate([_predict_beliefs(predictor, dataset, rows) for rows in routable])

    greeting_detector = GreetingDetector(dataset.texts, dataset.phrases)
    posteriors = _infer_posteriors(routable, dataset.texts, filter_beliefs, config.pseudo_labeling)
    for index, rows, posterior in zip(indices, routable, posteriors, strict=True):
        is_confident = ~rows["is_reply"] & (posterior.max(axis=1) >= config.pseudo_labeling.min_probability)
        is_confident[greeting_detector.find_opening_greetings(rows)] = False
        confident_indices = np.flatnonzero(is_confident)
        dialogs[index] = labelled = dialogs[index].copy()
        labelled["route"][confident_indices] = posterior.argmax(axis=1)[confident_indices]
        labelled["out_of_scope"][confident_indices] = 0
    return replace(dataset, train=dialogs)


def _needs_labels(rows: MessageArray) -> bool:
    is_unlabelled = (rows["route"] < 0).all() and np.isnan(rows["out_of_scope"]).all()
    return bool(is_unlabelled and (rows["is_routable"] & ~rows["is_reply"]).any())


@torch.no_grad()
def _predict_beliefs(network: FilterNetwork, dataset: EncodedDataset, rows: MessageArray) -> Probabilities:
    logits, _ = compute_logits(network, dataset, [rows])
    return logits[:, network.layout.routes].double().softmax(dim=1).numpy()


def _infer_posteriors(
    dialogs: Sequence[MessageArray],
    texts: TokenizedTextCache,
    filter_beliefs: Probabilities,
    config: PseudoLabelingConfig,
) -> list[Probabilities]:
    """`filter_beliefs` has a row for each message of `dialogs`, and is all zeros without a filter."""
    token_matrix = _build_token_matrix(texts, np.concatenate([rows["text_id"] for rows in dialogs]))
    lengths, route_count = [len(rows) for rows in dialogs], filter_beliefs.shape[1]
    folds = np.repeat(np.arange(len(dialogs)) % config.fold_count, lengths)
    filter_scores = np.log(filter_beliefs + config.filter_probability_floor) * config.filter_weight
    beliefs = filter_beliefs + np.concatenate([_build_ticket_prior(rows, route_count) for rows in dialogs])
    for _ in range(config.iterations):
        scores = _compute_naive_bayes_scores(token_matrix, beliefs, folds, config.prior_token_count)
        emissions = np.split(softmax(scores + filter_scores, axis=1), np.cumsum(lengths)[:-1])
        posteriors = [
            _run_forward_backward(rows, emission, config)
            for rows, emission in zip(dialogs, emissions, strict=True)
        ]
        beliefs = np.concatenate(posteriors)
    return posteriors


def _build_ticket_prior(rows: MessageArray, route_count: int) -> Probabilities:
    """The initial weight of the ticket's route grows quadratically with the message index."""
    prior = np.zeros((len(rows), route_count))
    if (ticket_route := rows["ticket_route"].max()) >= 0:
        prior[:, ticket_route] = np.linspace(0, 1, len(rows) + 1)[1:] ** 2
    return prior


def _build_token_matrix(texts: TokenizedTextCache, text_ids: IndexArray) -> sparse.csr_array:
    """Return a binary matrix of messages by tokens."""
    unique_tokens = [np.unique(texts.tokens[text_id]) for text_id in text_ids]
    _, columns = np.unique(np.concatenate([*unique_tokens, [0]]), return_inverse=True)
    row_starts = np.cumsum([0, *map(len, unique_tokens)])
    shape = (len(text_ids), columns.max() + 1)
    return sparse.csr_array((np.ones(row_starts[-1]), columns[:-1], row_starts), shape)


def _compute_naive_bayes_scores(
    token_matrix: sparse.csr_array, beliefs: Probabilities, folds: IndexArray, prior_token_count: int
) -> NDArray[np.float64]:
    """Score each fold with counts from the other folds, so that a pseudo-label cannot reinforce itself."""
    scores, total_counts = np.zeros_like(beliefs), token_matrix.T @ beliefs
    for fold in np.unique(folds):
        fold_tokens = token_matrix[folds == fold]
        counts = np.maximum(total_counts - fold_tokens.T @ beliefs[folds == fold], 0)
        marginal = (counts.sum(axis=1, keepdims=True) + 1) / (counts.sum() + len(counts))
        conditional = (counts + prior_token_count * marginal) / (counts.sum(axis=0) + prior_token_count)
        scores[folds == fold] = fold_tokens @ np.log(conditional / marginal)
    # Tokens are not independent, so naive Bayes is overconfident on long messages.
    return np.asarray(scores / np.sqrt(np.maximum(token_matrix.sum(axis=1), 1))[:, None])


def _run_forward_backward(
    rows: MessageArray, emissions: Probabilities, config: PseudoLabelingConfig
) -> Probabilities:
    route_count = emissions.shape[1]
    switch = np.where(rows["is_reply"], config.reply_switch_probability, config.switch_probability)
    emissions = emissions + 1e-9
    if (ticket_route := rows["ticket_route"].max()) >= 0:
        emissions[rows["ticket_route"].argmax()] = np.eye(route_count)[ticket_route]
    forward, backward = np.empty_like(emissions), np.ones_like(emissions)
    belief = np.full(route_count, 1 / route_count)
    for step in range(len(rows)):
        belief = ((1 - switch[step]) * belief + switch[step] / route_count) * emissions[step]
        forward[step] = belief = belief / belief.sum()
    for step in range(len(rows) - 1, 0, -1):
        likelihood = backward[step] * emissions[step]
        backward[step - 1] = (1 - switch[step]) * likelihood / likelihood.sum() + switch[step] / route_count
    posterior = forward * backward
    return np.asarray(posterior / posterior.sum(axis=1, keepdims=True))
