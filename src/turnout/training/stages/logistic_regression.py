"""Logistic regression, returned as the weight and bias of a linear layer."""

from typing import NamedTuple

import torch
from numpy.typing import ArrayLike
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits
from torch import Tensor


class LinearWeights(NamedTuple):
    weight: Tensor
    bias: Tensor


def fit_logistic_regression(
    features: ArrayLike, labels: ArrayLike, sample_weights: ArrayLike, inverse_regularization: float
) -> LinearWeights:
    """The result has one row per class, or a single row for two classes."""
    # NumPy's and SciPy's BLAS thread pools contend, which is many times slower than one thread.
    with threadpool_limits(1, "blas"):
        model = LogisticRegression(C=inverse_regularization, max_iter=500)
        model.fit(features, labels, sample_weights)
    return LinearWeights(torch.tensor(model.coef_), torch.tensor(model.intercept_))
