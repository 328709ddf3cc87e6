"""A Bayes filter over routes. It tracks a conversation's route without training on conversations."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import torch
from torch import Tensor, nn

from turnout.network.filter_constants import FilterConstants

# Scales a negative "opens a request" logit in the out-of-scope logit.
ANSWER_WEIGHT = 1.5
# The slope of the sigmoid that turns the out-of-scope logit into the belief's update rate.
UPDATE_GATE_SLOPE = 2
EPSILON = 1e-6


class EmissionParameters(NamedTuple):
    """The part of the filter that is fitted to the user's examples."""

    weight: Tensor
    bias: Tensor
    # The log-odds that the routes gain only by having more examples than the out-of-scope class.
    class_prior_offset: Tensor


class RouteBayesFilter(nn.Module):
    """The state is the belief over routes minus the uniform distribution, then the last reply's two cues."""

    def __init__(self, embedding_size: int, route_count: int, constants: FilterConstants) -> None:
        super().__init__()
        self.route_count = route_count
        self.state_size = route_count + 2
        # Logits of the routes, "no topic", "other topic", "opens a request" and the two reply cues ("closes
        # the task", "asks a question"); then the scaled similarity to each route's centroid.
        self._emission_sizes = [route_count, 1, 1, 1, 2, route_count]
        self.emission = nn.Linear(embedding_size, sum(self._emission_sizes))
        self.class_prior_offset = nn.Parameter(torch.zeros(1), requires_grad=False)
        self.transition_weights, self.emission_gate_weights, self.max_emission_log_scale = (
            nn.Parameter(torch.tensor([weights.user, weights.assistant]))
            for weights in (
                constants.transition_weights,
                constants.emission_gate_weights,
                constants.max_emission_log_scale,
            )
        )

    def get_emission_parameters(self) -> EmissionParameters:
        return EmissionParameters(self.emission.weight, self.emission.bias, self.class_prior_offset)

    @torch.no_grad()
    def set_emission_parameters(self, values: EmissionParameters) -> None:
        for parameter, value in zip(self.get_emission_parameters(), values, strict=True):
            parameter.copy_(value)

    @contextmanager
    def use_emission_parameters(self, values: EmissionParameters) -> Iterator[None]:
        """Set the parameters for the duration of the context."""
        original = EmissionParameters(*(tensor.detach().clone() for tensor in self.get_emission_parameters()))
        self.set_emission_parameters(values)
        try:
            yield
        finally:
            self.set_emission_parameters(original)

    def forward(self, embeddings: Tensor, roles: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        """[S, B, embedding], [S, B], [B, state] -> route and out-of-scope logits [S, B, R + 1], last state"""
        emissions = self.emission(embeddings).split(self._emission_sizes, -1)
        route_logits, no_topic, other_topic, opens_request, reply_logits, similarities = emissions
        in_scope = torch.cat([route_logits - self.class_prior_offset, no_topic], -1).logsumexp(
            -1, keepdim=True
        )
        # Class logits are relative, so the similarity term rejects a message that is far from every class.
        # Answers such as a name or a date are far too; the `opens_request` term keeps them in scope.
        out_of_scope = (
            other_topic
            - in_scope
            - similarities.amax(-1, keepdim=True)
            + ANSWER_WEIGHT * opens_request.clamp(max=0)
        )
        # An out-of-scope message has no information about the route, so it must not update the belief.
        update_rate = (-UPDATE_GATE_SLOPE * out_of_scope).sigmoid()

        centered_belief, last_reply_cues = state.split([self.route_count, 2], dim=-1)
        reply_cues = torch.cat([last_reply_cues[None], reply_logits.sigmoid() * roles[..., None]])
        top_logit = route_logits.amax(-1, keepdim=True)
        features = torch.cat(
            [
                torch.ones_like(top_logit),  # bias
                top_logit - no_topic,  # log-odds that the message names a route
                other_topic - no_topic,  # log-odds that it names another topic
                opens_request,
                route_logits.softmax(-1).amax(-1, keepdim=True),
                reply_cues[:-1],  # of the previous message; zero if that is a user message
            ],
            -1,
        )
        switch_probability, emission_gate = (
            (weights[roles] * features).sum(-1, keepdim=True).sigmoid()
            for weights in (self.transition_weights, self.emission_gate_weights)
        )
        log_likelihood = route_logits * self.max_emission_log_scale[roles].exp() * emission_gate

        uniform = 1 / self.route_count
        log_beliefs = []
        for step in range(len(embeddings)):
            log_prior = ((1 - switch_probability[step]) * centered_belief + uniform + EPSILON).log()
            posterior = (log_prior + log_likelihood[step]).softmax(-1)
            centered_belief = (
                update_rate[step] * (posterior - uniform) + (1 - update_rate[step]) * centered_belief
            )
            log_beliefs.append((centered_belief + uniform + EPSILON).log())
        logits = torch.cat([torch.stack(log_beliefs), out_of_scope], -1)
        return logits, torch.cat([centered_belief, reply_cues[-1]], -1)
