"""The route filter's fitted weights, and the settings that they are valid for.

`python -m benchmarks.filter_constants` fits the values in filter_constants.json.
"""

from importlib.resources import files

from turnout.config.section import Section


class RoleWeights(Section):
    user: tuple[float, ...]
    assistant: tuple[float, ...]


class FilterConstants(Section):
    # The weights were fitted with these four settings. Fit them again after changing one.
    encoder: str
    inverse_regularization: float  # of the emission classifier
    cue_inverse_regularization: float  # of the binary cue classifiers
    expected_examples_per_route: int  # fewer examples are upweighted to this count

    # Linear weights over the features that `RouteBayesFilter.forward` lists.
    transition_weights: RoleWeights  # give the log-odds of a topic switch
    emission_gate_weights: RoleWeights  # give the logit of the gate that scales the route logits
    max_emission_log_scale: RoleWeights  # the log of that scale when the gate is fully open


def load_filter_constants() -> FilterConstants:
    return FilterConstants.model_validate_json((files(__package__) / "filter_constants.json").read_bytes())
