"""G3M's equations 2 to 7, each against a case small enough to calculate by hand."""

from math import atanh, exp, log

import pytest
import torch
from torch.testing import assert_close

from turnout.network.gates import ICGate, NCGate
from turnout.network.heads import G3MHeads
from turnout.network.loss import Targets, compute_joint_loss
from turnout.policy.rules import RatingScale
from turnout.runtime.output_layout import OutputLayout
from turnout.training.config.presets import PRESETS

SCALE = RatingScale(low=0, high=10, mean=0, deviation=1)
NAN = float("nan")
CONTEXT = torch.tensor([[1.0, -2.0]])
# W doubles and swaps these, so that the tanh gives (0.5, -0.25).
POOLED = torch.tensor([[(atanh(-0.25) + 2) / 2, (atanh(0.5) - 1) / 2]])
GATED = [[0.25, -0.5, 2.0, -4.0]]
RATING = OutputLayout(2).rating


def make_tensor(values):
    return torch.tensor(values, dtype=torch.float32)


@torch.no_grad()
def set_weights(layer, weight, bias=None):
    layer.weight.copy_(make_tensor(weight))
    if bias is not None:
        layer.bias.copy_(make_tensor(bias))


def set_ic_gate_weights(gate):
    set_weights(gate.w, [[0, 2], [2, 0]])
    set_weights(gate.v, [[1, 1], [4, 0]])


def fit_nc_gate(pairs, routes):
    """Return a gate whose D is fitted on the scale 0 to 10."""
    gate = NCGate(routes)
    gate.fit_relation_matrix(
        make_tensor([r for r, _ in pairs]), torch.tensor([c for _, c in pairs], dtype=torch.long), SCALE
    )
    return gate


@pytest.fixture
def heads():
    heads = G3MHeads(PRESETS["g3m"].network.copy_with(ic_gate_size=2), 2, OutputLayout(2), has_ratings=True)
    set_ic_gate_weights(heads.ic_gate)
    set_weights(heads.satisfaction, [[1, 1, 4, 0, 1, 0]], [0.5])
    set_weights(heads.route_mlp[0], [[4, 0, 0, 0], [0, 0, 1, 0]], [0, 0])
    set_weights(heads.route_mlp[2], [[2, 0], [0, 2]], [0, 0])
    set_weights(heads.route, [[1, 0], [1, -1]], [0, 0.5])
    heads.nc_gate = fit_nc_gate([], routes=2)
    heads.nc_gate.relation[2], heads.nc_gate.relation[8] = make_tensor([1, 0.25]), make_tensor([0, 1])
    return heads.requires_grad_(False)


def test_ic_gate_matches_equations_2_and_3():
    # g = V (0.5, -0.25) = (0.25, 2), and each of the two scales the context (1, -2).
    gate = ICGate(hidden_size=2, gate_size=2)
    set_ic_gate_weights(gate)
    assert_close(gate(CONTEXT, POOLED), make_tensor(GATED))


def test_relation_matrix_is_min_max_normalized_per_bin():
    gate = fit_nc_gate(
        [(0.5, 0)] * 5 + [(0.9, 1)] * 2 + [(0.0, 2)] + [(10.0, 2)] * 40 + [(9.0, 1)] * 10, routes=3
    )
    assert gate.relation.shape == (10, 3)
    assert gate.relation[0].tolist() == [1, 0.25, 0]  # from 5, 2 and 1
    assert gate.relation[9].tolist() == [0, 0.25, 1]  # from 0, 10 and 40


def test_empty_or_uniform_bin_keeps_route_features():
    gate, features = fit_nc_gate([(0.5, 0), (3.5, 0), (3.5, 1)], routes=2), make_tensor([[3, -2], [3, -2]])
    assert_close(gate(features, make_tensor([3.5, 7.5])), features)


def test_ratings_outside_scale_use_first_and_last_bin():
    ratings = make_tensor([-3, 0, 0.99, 1, 4.8, 9.5, 10, 12])
    assert fit_nc_gate([], routes=2).get_bin_index(ratings).tolist() == [0, 0, 0, 1, 4, 9, 9, 9]


def test_nc_gate_matches_equation_4():
    gate = fit_nc_gate([(2.5, 0)] * 4 + [(2.5, 1)] * 2 + [(7.5, 2)], routes=3)
    assert gate(make_tensor([[2, 4, 6], [2, 4, 6]]), make_tensor([2.1, 7.9])).tolist() == [
        [2, 2, 0],
        [0, 0, 6],
    ]


def test_rating_head_matches_equation_5(heads):
    # (1, 1, 4, 0, 1, 0) . (1, -2, 0.25, -0.5, 2, -4) + 0.5
    assert heads(CONTEXT, POOLED)[0, RATING] == pytest.approx(2.5, abs=1e-5)


def test_route_head_matches_equation_6(heads):
    # The MLP gives (2, 4). The rating 2.5 picks D's row (1, 0.25), which leaves (2, 1).
    assert_close(heads(CONTEXT, POOLED)[:, :2], make_tensor([[2, 1.5]]))


def test_predicted_rating_selects_relation_row(heads):
    heads.satisfaction.bias += 6
    # Now 8.5 picks the row (0, 1), which leaves (0, 4).
    assert_close(heads(CONTEXT, POOLED)[:, :2], make_tensor([[0, -3.5]]))


def test_loss_matches_equation_7_with_missing_rating(heads):
    logits = heads(CONTEXT.repeat(2, 1), POOLED.repeat(2, 1))
    unknown = make_tensor([NAN, NAN])
    targets = Targets(torch.tensor([0, 1]), unknown, make_tensor([0.5, NAN]), unknown, torch.tensor([-1, -1]))
    first = exp(2) / (exp(2) + exp(1.5))
    expected = 0.9 * (2.5 - 0.5) ** 2 - 1 * (log(first) + log(1 - first)) / 2 + 0.01 / 2 * (19 + 3)
    loss = compute_joint_loss(
        logits, targets, PRESETS["g3m"].loss, OutputLayout(2), heads.compute_squared_norm()
    )
    assert loss == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize(
    ("preset", "ic_gate", "nc_gate", "reads_utterances"),
    [
        ("g3m", True, True, True),
        ("g3m-no-ic", False, True, True),
        ("g3m-no-nc", True, False, True),
        ("g3m-no-gates", False, False, True),
        ("vmm", False, False, False),
    ],
)
def test_ablation_presets_have_expected_gates(preset, ic_gate, nc_gate, reads_utterances):
    torch.manual_seed(0)
    heads = G3MHeads(PRESETS[preset].network, 16, OutputLayout(2), has_ratings=True)
    context, pooled, other = torch.randn(3, 1, 16)
    assert (heads.ic_gate is not None, heads.nc_gate is not None) == (ic_gate, nc_gate)
    is_changed = heads(context, pooled) != heads(context, other)
    assert is_changed[0, [0, RATING]].tolist() == [reads_utterances] * 2
