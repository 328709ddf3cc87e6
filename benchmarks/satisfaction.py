"""Satisfaction on USS: per-message RMSE, and the three-class protocol of USDA and ASAP.

    python -m benchmarks.satisfaction [--seeds 3]
    python -m benchmarks.satisfaction --small [--layers 0]

A row is a user message from the fourth on, or the conversation's own rating, paired with the last
prediction. Its class is a mean rating below, at or above 3. The two cut points are fitted on validation.

--small trains on 150 conversations, and scores the validation part with and without the rating layer.
maia-en has 108 conversations in all, so it is cross-validated.
"""

from itertools import combinations
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.accuracy import format_mean_with_interval
from benchmarks.corpora import Corpora, build_parser
from turnout import Router
from turnout.conversation import Conversation, Message
from turnout.evaluation.figures import evaluate
from turnout.evaluation.formatting.markdown_table import Table, format_decimal
from turnout.evaluation.metrics.label_pairs import pair_message_labels
from turnout.runtime.manifest import GRAPH_FILE, TOKENIZER_FILE
from turnout.runtime.model import Model

SMALL_CONVERSATION_COUNT = 150
FOLD_COUNT = 3
CALM_MESSAGE = "I see. Could you tell me a bit more about that?"
ANGRY_MESSAGE = "This is ridiculous, you are completely useless!"


def build_protocol_rows(router, conversations):
    pairs = []
    for conversation, predictions in zip(conversations, router.model.predict(conversations), strict=True):
        ratings = [message.satisfaction for message in conversation.messages if message.role == "user"]
        pairs += [
            (prediction.satisfaction, rating)
            for prediction, rating in zip(predictions[3:], ratings[3:], strict=True)
        ]
        pairs.append((predictions[-1].satisfaction, conversation.satisfaction))
    predicted, ratings = np.array(pairs).T
    return predicted, np.sign(ratings - 3).astype(int) + 1


def compute_macro_f1(predicted, classes, cut_points):
    confusion = np.bincount(3 * classes + np.digitize(predicted, cut_points), minlength=9).reshape(3, 3)
    return float(np.mean(2 * confusion.diagonal() / (confusion.sum(0) + confusion.sum(1))))


def compute_metrics(router, valid, test):
    predicted, classes = build_protocol_rows(router, valid)
    candidates = list(combinations(np.quantile(predicted, np.linspace(0.02, 0.98, 49)), 2))
    # On a hundred conversations, the mean of the top 20 has less variance than the single best.
    cut_points = np.mean(
        sorted(candidates, key=lambda cut_points: compute_macro_f1(predicted, classes, cut_points))[-20:],
        axis=0,
    )
    predicted, classes = build_protocol_rows(router, test)
    ratio = evaluate(router, test)["satisfaction"]["per_message"]["rmse_ratio"]
    return (
        ratio,
        fmean(np.digitize(predicted, cut_points) == classes),
        compute_macro_f1(predicted, classes, cut_points),
    )


def list_small_splits(corpora, name):
    """Pairs of training and scored conversations."""
    valid = corpora.read(name, "valid")
    if name != "maia-en":
        return [(corpora.read(name, "train")[:SMALL_CONVERSATION_COUNT], valid)]
    return [
        ([item for index, item in enumerate(valid) if index % FOLD_COUNT != fold], valid[fold::FOLD_COUNT])
        for fold in range(FOLD_COUNT)
    ]


def load_small_model(directory, conversations, layers):
    from turnout.training.config.auto_config import build_default_config
    from turnout.training.dataset.training_data import build_training_data
    from turnout.training.pipeline import train_model

    if not directory.exists():
        training_data = build_training_data(conversations)
        train_model(training_data, build_default_config(training_data, layers=layers), directory)
    return Model(directory)


def remove_rating_layer(model):
    with TemporaryDirectory() as name:
        for file_name in (GRAPH_FILE, TOKENIZER_FILE):
            (Path(name) / file_name).symlink_to((model.directory / file_name).resolve())
        model.manifest.model_copy(update={"rating_layer": None}).write(Path(name))
        return Model(Path(name))


def compute_anger_drop(model, conversations):
    """How much lower an angry third message is rated than a calm one, in standard deviations."""
    means = []
    for text in (CALM_MESSAGE, ANGRY_MESSAGE):
        probes = [
            Conversation(item.id, [*item.messages[:2], Message("user", text)]) for item in conversations
        ]
        means.append(fmean(row[-1].satisfaction for row in model.predict(probes)))
    return (means[0] - means[1]) / model.manifest.scale.deviation


def score_small_models(models, scored_parts):
    """The RMSE ratio, the correlation and the anger drop, over all folds."""
    folds = list(zip(models, scored_parts, strict=True))
    pairs = [pair_message_labels(part, model.predict(part), "satisfaction") for model, part in folds]
    _, targets, predicted = map(np.concatenate, zip(*pairs, strict=True))
    return (
        np.sqrt(np.mean((predicted - targets) ** 2)) / targets.std(),
        np.corrcoef(predicted, targets)[0, 1],
        fmean(compute_anger_drop(model, part) for model, part in folds),
    )


def build_small_table(corpora, layers):
    rows = []
    for name in ("uss-mwoz", "uss-sgd", "maia-en"):
        training_parts, scored_parts = zip(*list_small_splits(corpora, name), strict=True)
        models = [
            load_small_model(corpora.models / f"{name}-small-layers-{layers}-fold{fold}", part, layers)
            for fold, part in enumerate(training_parts)
        ]
        variants = {"network alone": map(remove_rating_layer, models), "with signals": models}
        rows += [
            [f"{name}, {variant}", *map(format_decimal, score_small_models(variant_models, scored_parts))]
            for variant, variant_models in variants.items()
        ]
    return Table(["Model", "RMSE over the mean's", "Correlation", "Drop when angry, SD"], rows)


def main():
    parser = build_parser(__doc__)
    parser.add_argument("--seeds", type=int, default=1)
    parser.add_argument("--small", action="store_true", help="train on 150 conversations")
    parser.add_argument("--layers", type=int, help="encoder layers, with --small")
    arguments = parser.parse_args()
    corpora, rows = Corpora(arguments.data, arguments.models), []
    if arguments.small:
        print(build_small_table(corpora, arguments.layers))
        return
    for name in ("uss-mwoz", "uss-sgd"):
        valid, test = corpora.read(name, "valid"), corpora.read(name, "test")
        routers = (Router.load(corpora.ensure_model(name, seed)) for seed in range(arguments.seeds))
        ratios, accuracies, f1s = zip(
            *(compute_metrics(router, valid, test) for router in routers), strict=True
        )
        rows.append(
            [
                name,
                " ".join(map(format_decimal, ratios)),
                format_mean_with_interval(accuracies),
                format_mean_with_interval(f1s),
            ]
        )
    print(Table(["Corpus", "RMSE over the mean's, by seed", "Accuracy", "Macro-F1"], rows))


if __name__ == "__main__":
    main()
