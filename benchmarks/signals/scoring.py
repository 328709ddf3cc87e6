"""The contenders, and rates with 95% intervals."""

import re

import numpy as np
from scipy.stats import binomtest, bootstrap
from sklearn.metrics import roc_auc_score
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

KEYWORDS = {
    "person": r"human|agent|representative|operator|(real|live) person|(speak|talk) (to|with)|call me",
    "frustration": r"angry|annoy\w*|frustrat\w*|upset|disappoint\w*|ridiculous|terrible|awful|worst|useless"
    r"|unacceptable|stupid|hate|sick of|fed up|wast\w+|damn|wtf",
    "emergency": r"fire|smok\w+|bleed\w*|breath\w*|ambulance|emergency|suicid\w+|kill|unconscious|gas leak",
}
VADER = SentimentIntensityAnalyzer()


def list_user_texts(conversations):
    return [message.content for item in conversations for message in item.messages if message.role == "user"]


def predict_signal(model, conversations, name):
    """One probability for each user message."""
    predictions = model.predict_conversations(conversations)
    return np.array([getattr(signals, name) for conversation in predictions for signals in conversation])


def match_keywords(texts, name):
    pattern = re.compile(rf"\b(?:{KEYWORDS[name]})\b", re.IGNORECASE)
    return np.array([bool(pattern.search(text)) for text in texts], float)


def score_baselines(texts):
    """Frustration scores by baseline."""
    return {
        "Keyword list": match_keywords(texts, "frustration"),
        "VADER": np.array([-VADER.polarity_scores(text)["compound"] for text in texts]),
        "Message length": np.array([len(text) for text in texts], float),
        "Random": np.random.default_rng(0).random(len(texts)),
    }


def format_rate(flags, digits=0):
    """With a Wilson interval."""
    count, total = int(np.sum(flags)), len(flags)
    low, high = binomtest(count, total).proportion_ci(method="wilson")
    return f"{count / total:.{digits}%} ({100 * low:.{digits}f}-{100 * high:.{digits}f})"


def format_auc(labels, scores):
    """With a bootstrap interval."""
    options = {"paired": True, "n_resamples": 300, "method": "percentile", "rng": 0}
    low, high = bootstrap((labels, scores), roc_auc_score, **options).confidence_interval
    return f"{roc_auc_score(labels, scores):.3f} ({low:.2f}-{high:.2f})"


def compute_calibration_error(labels, probabilities):
    """The expected calibration error over ten bins of equal width."""
    bins = np.minimum(probabilities * 10, 9).astype(int)
    return np.abs(np.bincount(bins, probabilities - labels)).sum() / len(labels)
