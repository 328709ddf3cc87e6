"""fastText, the library, on the flattened history: one classifier for each task."""

from pathlib import Path
from tempfile import TemporaryDirectory

import fasttext
import numpy as np

from benchmarks.papers.baselines.samples import Samples
from turnout.network.gates import RATING_BIN_COUNT
from turnout.training.stages.window_model import build_window_samples

SETTINGS = {"epoch": 10, "lr": 0.5, "wordNgrams": 2, "dim": 50, "bucket": 200_000, "thread": 1, "verbose": 0}
LABEL = "__label__"


def predict_labels(split, encoder):
    samples = Samples(split, encoder)

    def format_history(history):
        return " ".join(
            str(token) for text_id in history["text_id"] for token in samples.texts.tokens[text_id]
        )

    train = build_window_samples(samples.train, next_utterance=True)
    texts, labels = (
        np.array([format_history(sample.history) for sample in train]),
        np.concatenate([s.labels for s in train]),
    )
    queries = [
        format_history(rows[: last + 1])
        for rows in samples.scored
        for last in np.flatnonzero(~rows["is_reply"])
    ]

    has_route, has_rating = labels["route"] >= 0, ~np.isnan(labels["rating"])
    routes = (
        _predict_probabilities(texts[has_route], labels["route"][has_route], queries).argmax(axis=1)
        if has_route.any()
        else None
    )
    # The library only classifies, so a rating is the expected value over intervals.
    ratings = labels["rating"][has_rating]
    bins = np.digitize(ratings, np.histogram_bin_edges(ratings, RATING_BIN_COUNT)[1:-1])
    means = np.bincount(bins, ratings) / np.maximum(np.bincount(bins), 1)
    return samples.decode_predictions(
        routes, _predict_probabilities(texts[has_rating], bins, queries) @ means
    )


def _predict_probabilities(texts, classes, queries):
    # The library reads its file in order, so a conversation's samples must be shuffled.
    order = np.random.default_rng(0).permutation(len(texts))
    with TemporaryDirectory() as directory:
        path = Path(directory) / "train.txt"
        path.write_text("".join(f"{LABEL}{classes[index]} {texts[index]}\n" for index in order))
        model = fasttext.train_supervised(str(path), **SETTINGS)
    probabilities = np.zeros((len(queries), classes.max() + 1))
    for row, names, values in zip(probabilities, *model.predict(queries, k=-1), strict=True):
        row[[int(name.removeprefix(LABEL)) for name in names]] = values
    return probabilities
