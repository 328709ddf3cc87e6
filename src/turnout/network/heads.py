"""The output heads of the papers' models (G3M, equations 4 to 6)."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from turnout.network.gates import ICGate, NCGate
from turnout.network.settings import NetworkSettings
from turnout.runtime.output_layout import OutputLayout


class G3MHeads(nn.Module):
    """Predicts route and rating. Without gates and utterance vectors, each is one linear layer on T_[CLS]."""

    def __init__(
        self, settings: NetworkSettings, hidden_size: int, layout: OutputLayout, has_ratings: bool
    ) -> None:
        super().__init__()
        self.layout, route_count = layout, layout.route_count
        self.ic_gate: ICGate | None = None
        self.route_mlp: nn.Sequential | None = None
        feature_size = hidden_size
        if settings.utterance_vectors:
            if settings.ic_gate_size:
                self.ic_gate = ICGate(hidden_size, settings.ic_gate_size)
            gated_size = hidden_size * (settings.ic_gate_size or 1)
            feature_size += gated_size
            self.route_mlp = nn.Sequential(
                nn.Linear(gated_size if self.ic_gate else feature_size, hidden_size),
                nn.ReLU(),
                nn.Linear(hidden_size, route_count),
            )
        self.route = nn.Linear(route_count if self.route_mlp else feature_size, route_count)
        self.satisfaction = nn.Linear(feature_size, 1)
        self.nc_gate = NCGate(route_count) if settings.nc_gate and has_ratings else None

    def compute_squared_norm(self) -> Tensor:
        """The penalty term of equation 7."""
        return self.satisfaction.weight.square().sum() + self.route.weight.square().sum()

    def forward(self, context: Tensor, pooled: Tensor) -> Tensor:
        """T_[CLS] and the pooled utterances [N, hidden] -> logits [N, columns], zero in unused columns"""
        features = route_features = context
        if self.route_mlp is not None:
            # Without the IC gate the pooled utterances are used directly, so role and intent remain inputs.
            gated = self.ic_gate(context, pooled) if self.ic_gate else pooled
            features = torch.cat([context, gated], dim=1)
            route_features = self.route_mlp(gated if self.ic_gate else features)
        rating = self.satisfaction(features)  # equation 5
        if self.nc_gate is not None:
            route_features = self.nc_gate(route_features, rating[:, 0])
        route_logits = self.route(route_features)  # equation 6
        layout = self.layout
        padded_rating = functional.pad(
            rating, (layout.rating - layout.route_count, layout.column_count - layout.rating - 1)
        )
        return torch.cat([route_logits, padded_rating], dim=1)
