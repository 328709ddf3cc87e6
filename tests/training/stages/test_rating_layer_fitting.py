import numpy as np
import pytest

from tests.training.helpers import make_conversation
from turnout.policy.rules import RatingScale
from turnout.prediction import Prediction, Signals
from turnout.training.config.training_config import RatingLayerConfig
from turnout.training.stages.rating_layer_fitting import collect_rated_messages, fit_rating_layer

SCALE = RatingScale(low=1, high=5, mean=3, deviation=1)
CALM, ANGRY = Signals(), Signals(frustration=0.95, recent_frustration=0.7)


def build_rated_messages(samples):
    """Each sample is a closing rating, the network's first and last ratings, and the last signals."""
    conversations = [make_conversation("a", "b", "c", satisfaction=sample[0]) for sample in samples]
    predictions = [
        [
            Prediction([1.0], satisfaction=first, signals=Signals(has_reply=False)),
            Prediction([1.0], satisfaction=last, signals=signals),
        ]
        for _, first, last, signals in samples
    ]
    return collect_rated_messages(conversations, predictions, SCALE)


def fit_layer(samples, rated_conversation_count=150):
    rows = build_rated_messages(samples)
    return fit_rating_layer(rows, rows, rated_conversation_count, SCALE, RatingLayerConfig())


def test_small_data_does_not_teach_an_unpopular_topic():
    samples = [(1.0, 1.2, 1.2, ANGRY), (5.0, 4.8, 4.8, CALM)] * 30
    compute_rating = fit_layer(samples).create_function(SCALE)
    assert compute_rating(1.2, CALM) == pytest.approx(compute_rating(4.8, CALM), abs=0.1)
    assert compute_rating(4.8, ANGRY) < compute_rating(1.2, CALM) - 1


def test_network_is_kept_where_it_predicts_more_than_the_topic():
    layer = fit_layer([(1.0, 3.0, 1.2, CALM), (5.0, 3.0, 4.8, CALM)] * 30)
    assert layer.network_weight > 0.8
    assert layer.opening_network_weight == 0


def test_large_data_keeps_the_network_rating_of_a_topic():
    layer = fit_layer([(1.0, 1.2, 1.2, CALM), (5.0, 4.8, 4.8, CALM)] * 30, rated_conversation_count=5000)
    assert layer.opening_network_weight == layer.network_weight == pytest.approx(1)


def test_frustration_never_raises_the_rating():
    layer = fit_layer([(5.0, 3.0, 3.0, ANGRY), (1.0, 3.0, 3.0, CALM)] * 100)
    assert layer.signal_weights["frustration"] == layer.signal_weights["recent_frustration"] == 0


@pytest.mark.parametrize("samples", [[], [(2.0, 3.0, 3.0, CALM), (4.0, 3.0, 3.0, CALM)] * 30])
def test_frustration_lowers_the_rating_without_an_example_of_it(samples):
    compute_rating = fit_layer(samples).create_function(SCALE)
    assert compute_rating(3.0, CALM) == pytest.approx(3.0, abs=0.01)
    assert compute_rating(3.0, ANGRY) < 2


def test_closing_rating_is_marked_as_copied_before_the_last_message():
    rows = build_rated_messages([(5.0, 2.0, 4.0, CALM)])
    np.testing.assert_equal(
        [rows.targets, rows.opening_ratings, rows.network_ratings], [[2, 2], [-1, -1], [-1, 1]]
    )
    assert rows.is_copied.tolist() == [True, False]
