"""TF-IDF of words and pairs of words with logistic regression, trained on the full logs."""

from time import process_time

import joblib
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from benchmarks.rivals.words import build_labelled_windows, build_window_features


def prepare_model(corpora, model_directory):
    start_time = process_time()
    model = make_pipeline(
        TfidfVectorizer(ngram_range=(1, 2), min_df=3, sublinear_tf=True),
        LogisticRegression(C=30, max_iter=300),
    ).fit(*build_labelled_windows(corpora))
    # Otherwise every prediction copies the weights, to multiply them with a sparse row.
    model[-1].coef_ = model[-1].coef_.copy(order="F")
    joblib.dump(model, model_directory / "model.joblib")
    return process_time() - start_time


def load_router(model_directory):
    model = joblib.load(model_directory / "model.joblib")
    return lambda history: model.predict([build_window_features(history)])[0]
