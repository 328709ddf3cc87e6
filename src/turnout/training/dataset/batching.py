"""Shuffled batches that need little padding."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from turnout.training.dataset.text_cache import IndexArray


def batch_by_length(lengths: Sequence[int], batch_size: int, rng: Generator) -> list[IndexArray]:
    """Return batches of indices into `lengths`. The sort key has noise, so batches differ between epochs."""
    order = np.argsort(np.asarray(lengths) * rng.uniform(0.8, 1.25, len(lengths)))
    batches = [order[start : start + batch_size] for start in range(0, len(order), batch_size)]
    return [batches[index] for index in rng.permutation(len(batches))]
