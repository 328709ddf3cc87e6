import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from turnout.runtime.outputs import FORMAT_1_SIGNALS, OutputReader

LOGIT_COUNT = len(FORMAT_1_SIGNALS) + 3 + 3 + 1
RATING_INDEX = -3


@pytest.fixture(scope="module")
def read_prediction(router):
    return OutputReader(router.model.manifest).read


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.floats(-1e4, 1e4), min_size=LOGIT_COUNT, max_size=LOGIT_COUNT))
def test_any_logits_give_valid_probabilities_and_rating(read_prediction, row):
    prediction = read_prediction(row)
    assert sum(prediction.routes) + prediction.out_of_scope == pytest.approx(1)
    assert all(0 <= p <= 1 for p in (*prediction.routes, prediction.out_of_scope))
    assert 1 <= prediction.satisfaction <= 5


def test_soft_clipping_preserves_rating_order(read_prediction):
    ratings = []
    for score in range(-60, 60):
        row = [0.0] * LOGIT_COUNT
        row[RATING_INDEX] = score / 10
        ratings.append(read_prediction(row).satisfaction)
    assert ratings == sorted(set(ratings))
