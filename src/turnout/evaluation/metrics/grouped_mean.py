"""Means whose values are grouped by conversation, so that a bootstrap can resample whole conversations."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from turnout.evaluation.array_types import BoolArray, FloatArray, IndexArray

# Computes a metric from a weight per conversation (None: all 1). Returns None if there are no values.
WeightedMetric = Callable[[FloatArray | None], float | None]


@dataclass(frozen=True)
class GroupedMean:
    conversation_indices: IndexArray  # one for each value
    values: FloatArray | BoolArray

    @classmethod
    def from_conversation_values(cls, values: FloatArray | BoolArray) -> Self:
        return cls(np.arange(len(values)), values)

    def compute_mean(self, weights: FloatArray | None = None) -> float | None:
        if weights is None:
            return float(np.mean(self.values)) if len(self.values) else None
        total, count = self._sums_and_counts @ weights[: self._sums_and_counts.shape[1]]
        return float(total / count) if count else None

    def compute_root_mean(self, weights: FloatArray | None = None) -> float | None:
        mean = self.compute_mean(weights)
        return None if mean is None else mean**0.5

    def select_rows(self, mask: BoolArray) -> "GroupedMean":
        return GroupedMean(self.conversation_indices[mask], self.values[mask])

    def concatenate_rows(self, other: "GroupedMean") -> "GroupedMean":
        values = np.concatenate([self.values, other.values], dtype=np.float64)
        return GroupedMean(np.append(self.conversation_indices, other.conversation_indices), values)

    @cached_property
    def _sums_and_counts(self) -> FloatArray:
        """Shape [2, conversations]."""
        indices = self.conversation_indices
        return np.array([np.bincount(indices, self.values), np.bincount(indices)], np.float64)
