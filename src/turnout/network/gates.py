"""G3M's two gates (section 4.2)."""

import torch
from torch import Tensor, nn

from turnout.policy.rules import RatingScale

RATING_BIN_COUNT = 10
EDGE_TOLERANCE = 1e-9


class ICGate(nn.Module):
    def __init__(self, hidden_size: int, gate_size: int) -> None:
        super().__init__()
        self.w = nn.Linear(hidden_size, hidden_size, bias=False)
        self.v = nn.Linear(hidden_size, gate_size, bias=False)

    def forward(self, context: Tensor, pooled: Tensor) -> Tensor:
        """T_[CLS] and the pooled utterances [N, hidden] -> T^(IC) [N, gate_size * hidden]"""
        gate: Tensor = self.v((context + self.w(pooled)).tanh())  # equation 2
        return (gate[:, :, None] * context[:, None, :]).flatten(1)  # equation 3


class NCGate(nn.Module):
    """Scales each route's feature by how often the route occurs with the predicted rating."""

    relation: Tensor  # D: [rating bins, routes]
    edges: Tensor  # between the bins, as z-scores

    def __init__(self, route_count: int) -> None:
        super().__init__()
        self.register_buffer("relation", torch.ones(RATING_BIN_COUNT, route_count))
        self.register_buffer("edges", torch.zeros(RATING_BIN_COUNT - 1))

    def fit_relation_matrix(self, raw_ratings: Tensor, routes: Tensor, scale: RatingScale) -> None:
        """Set D from training pairs of a rating on the original scale and a route."""
        raw_edges = torch.linspace(scale.low, scale.high, RATING_BIN_COUNT + 1, dtype=torch.float64)[1:-1]
        self.edges.copy_((raw_edges - scale.mean) / scale.deviation)
        # Ratings often equal an edge. As float32 z-scores, rounding error would select their bin.
        bin_indices = torch.bucketize(raw_ratings.double() + EDGE_TOLERANCE, raw_edges, right=True)
        counts = torch.zeros_like(self.relation)
        counts.index_put_((bin_indices, routes), torch.ones(len(routes)), accumulate=True)
        # Normalized per row. Over the whole matrix, a rare bin would be near zero for every route.
        minimum, maximum = counts.aminmax(dim=1, keepdim=True)
        self.relation.copy_(torch.where(maximum > minimum, (counts - minimum) / (maximum - minimum), 1.0))

    def get_bin_index(self, ratings: Tensor) -> Tensor:
        return (ratings[:, None] >= self.edges).long().sum(dim=1)

    def forward(self, route_features: Tensor, predicted_rating: Tensor) -> Tensor:
        return self.relation[self.get_bin_index(predicted_rating)] * route_features  # equation 4
