"""Prints a refitted network/filter_constants.json.

    python -m benchmarks.filter_constants

The weights are fitted on the validation parts of multiwoz and sgd and on the demo's logs, with the encoder
and settings in that file. Each corpus gives several filters, each from its own sample of examples.
The last column scores a corpus with weights that were fitted on the other two.
"""

import json
from dataclasses import replace
from importlib.resources import files
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import torch
from torch.nn.utils.rnn import pad_sequence

from benchmarks.corpora import Corpora, build_parser
from turnout.config import Config
from turnout.data.examples import build_example_conversations
from turnout.data.reading import read_all
from turnout.evaluation.formatting.markdown_table import Table, format_percent
from turnout.network.filter_constants import load_filter_constants
from turnout.network.pretrained import load_tokenizer, load_transformer
from turnout.network.route_filter import RouteBayesFilter
from turnout.network.sentence_encoder import SentenceEncoder
from turnout.text.settings import TextSettings
from turnout.text.tokens import TextEncoder
from turnout.training.config.training_config import EmissionConfig
from turnout.training.dataset.builtin_phrases import load_builtin_phrases
from turnout.training.dataset.encoded_dataset import EncodedDataset, find_topic_openers
from turnout.training.dataset.message_arrays import encode_conversations
from turnout.training.dataset.text_cache import TokenizedTextCache
from turnout.training.engine.progress import ProgressReporter
from turnout.training.stages.embedding import TextEmbedder
from turnout.training.stages.emission_classifier import EmissionClassifierTrainer

EXAMPLES_PER_ROUTE = (10, 10, 10, 10, 5)
WEIGHT_NAMES = ("transition_weights", "emission_gate_weights", "max_emission_log_scale")
STEP_COUNT, MAX_MESSAGES = 300, 24


def splice_topic_switches(dialogs, rng):
    """Users in the corpora switch topics only after a finished task. Real users do so after any reply."""
    spliced = []
    for rows in dialogs[::2]:
        if len(replies := np.flatnonzero(rows["is_reply"])):
            start = rows[: rng.choice(replies[:4]) + 1].copy()
            start["route"] = -1
            spliced.append(np.concatenate([start, dialogs[rng.integers(len(dialogs))][:1]]))
    return spliced


class Corpus:
    def __init__(self, examples, dialogs, texts):
        routes = sorted(
            {message.route for example in examples for message in example.messages if message.route}
        )
        manifest = SimpleNamespace(routes=routes, intents=(), scale=None)
        self.route_name_ids = texts.add_texts(routes)
        openers, labels = find_topic_openers(encode_conversations(examples, texts, manifest), len(routes))
        rng, pools = np.random.default_rng(0), [openers[labels == route] for route in range(len(routes))]
        self.draws = [
            np.array([rng.permutation(pool)[:size] for pool in pools]) for size in EXAMPLES_PER_ROUTE
        ]
        rows = encode_conversations(dialogs, texts, manifest)
        rows = [dialog[:MAX_MESSAGES] for dialog in rows + splice_topic_switches(rows, rng)]
        self.grid = [
            pad_sequence([torch.tensor(dialog[name]).long() for dialog in rows], padding_value=padding)
            for name, padding in (("text_id", 0), ("is_reply", 0), ("route", -1))
        ]
        self.text_ids = np.concatenate([self.route_name_ids, self.grid[0].numpy(), *self.draws], axis=None)

    def fit_emissions(self, dataset, constants):
        """The emissions do not depend on the weights that are fitted, so each draw needs them only once."""
        dataset = replace(dataset, route_name_ids=self.route_name_ids)
        trainer = EmissionClassifierTrainer(dataset, EmissionConfig(), constants)
        embeddings, self.emissions = dataset.embeddings[self.grid[0]].float(), []
        for draw in self.draws:
            parameters = trainer.fit_parameters(draw.ravel(), np.arange(len(draw)).repeat(draw.shape[1]))
            self.emissions.append(torch.nn.functional.linear(embeddings, parameters.weight, parameters.bias))
        self.route_filter = RouteBayesFilter(embeddings.shape[-1], dataset.route_count, constants)
        self.route_filter.emission = torch.nn.Identity()

    def compute_loss_and_accuracy(self, constants, draw):
        _, roles, routes = self.grid
        inputs = (self.emissions[draw], roles, torch.zeros(roles.shape[1], self.route_filter.state_size))
        logits, _ = torch.func.functional_call(self.route_filter, constants, inputs)
        probabilities, routes = logits[routes >= 0][:, :-1].exp(), routes[routes >= 0]
        # The floor limits the influence of wrong labels.
        loss = -(probabilities.gather(1, routes[:, None]) + 0.02).log().mean()
        return loss, float((probabilities.argmax(1) == routes).float().mean())

    def format_accuracy(self, constants):
        return format_percent(
            np.mean([self.compute_loss_and_accuracy(constants, n)[1] for n in range(len(self.draws))])
        )


def fit_weights(corpora):
    constants = {name: torch.zeros_like(getattr(corpora[0].route_filter, name)) for name in WEIGHT_NAMES}
    optimizer = torch.optim.Adam([value.requires_grad_() for value in constants.values()])
    for step in range(STEP_COUNT):
        optimizer.param_groups[0]["lr"] = 0.15 * (1 - step / STEP_COUNT)
        optimizer.zero_grad()
        loss = sum(
            corpus.compute_loss_and_accuracy(constants, step % len(EXAMPLES_PER_ROUTE))[0]
            for corpus in corpora
        )
        (loss + 2e-4 * sum(value[:, 1:].square().sum() for value in constants.values())).backward()
        optimizer.step()
    return constants


def main():
    arguments = build_parser(__doc__).parse_args()
    data, demo = Corpora(arguments.data, arguments.models), Path(str(files("turnout.demo")))
    current_constants = load_filter_constants()
    tokenizer, special = load_tokenizer(current_constants.encoder)
    texts = TokenizedTextCache(TextEncoder(tokenizer, TextSettings(special=special)))
    phrases = load_builtin_phrases(texts, ["en"])
    corpora = {
        name: Corpus(data.read(name, "train"), data.read(name, "valid"), texts)
        for name in ("multiwoz", "sgd")
    }
    examples = build_example_conversations(Config.load(demo / "turnout.yaml"))
    corpora["demo"] = Corpus(examples, read_all([demo / "conversations.jsonl"]), texts)

    text_ids = np.unique(
        np.concatenate([*phrases.values(), *(corpus.text_ids for corpus in corpora.values())])
    )
    encoder = SentenceEncoder(load_transformer(current_constants.encoder, None), special.pad)
    embedder = TextEmbedder(encoder, torch.device("cpu"), ProgressReporter(quiet=True))
    embeddings = torch.zeros(len(texts.strings), encoder.embedding_size, dtype=torch.half)
    embeddings[text_ids] = embedder.compute_embeddings(texts, text_ids)
    dataset = EncodedDataset(texts, [], [], 0, phrases, np.empty(0, np.int64), embeddings)
    for corpus in corpora.values():
        corpus.fit_emissions(dataset, current_constants)

    fitted = fit_weights(list(corpora.values()))
    rounded = {
        name: dict(
            zip(("user", "assistant"), value.detach().double().round(decimals=2).tolist(), strict=True)
        )
        for name, value in fitted.items()
    }
    print(json.dumps(current_constants.model_dump() | rounded, indent=2))
    rows = []
    for name, corpus in corpora.items():
        held_out_weights = fit_weights([other for other in corpora.values() if other is not corpus])
        rows.append([name, *map(corpus.format_accuracy, ({}, fitted, held_out_weights))])
    print(Table(["Accuracy on", "Present constants", "Fitted", "Fitted without it"], rows))


if __name__ == "__main__":
    main()
