from math import sqrt

import pytest
from scipy.stats import spearmanr

from tests.evaluation.helpers import (
    SCALE,
    evaluate_predictions,
    make_conversation,
    make_prediction,
    make_run,
    make_user_message,
)
from turnout.evaluation.figures import compute_metrics


def test_rating_errors_match_expected_values():
    conversation = make_conversation(
        make_user_message(satisfaction=1),
        make_user_message(),
        make_user_message(satisfaction=5),
        satisfaction=4,
    )
    predicted = [make_prediction(satisfaction=rating) for rating in (2, 3, 3)]
    metrics = evaluate_predictions(
        [conversation, make_conversation(make_user_message())], [predicted, [make_prediction(satisfaction=3)]]
    )
    assert metrics["satisfaction"]["per_message"] == pytest.approx(
        {
            "ratings": 2,
            "rmse": sqrt(2.5),
            "mean_predictor_rmse": 2,
            "rmse_ratio": sqrt(2.5) / 2,
            "z_rmse": sqrt(2.5) / SCALE.deviation,
            "mean_predictor_z_rmse": 1,
            "spearman": 1,
        }
    )
    closing = metrics["satisfaction"]["closing"]
    assert (closing["rmse"], closing["rmse_ratio"], closing["spearman"]) == (1, None, None)
    assert metrics["survey_response_rate"] == 0.5


def test_spearman_matches_scipy_with_ties():
    targets, predicted = [1, 1, 2, 5, 5, 5, 3], [2.0, 1.5, 2.0, 4.0, 3.0, 4.0, 4.5]
    conversations = [make_conversation(make_user_message(), satisfaction=rating) for rating in targets]
    metrics = compute_metrics(
        make_run(conversations, [[make_prediction(satisfaction=rating)] for rating in predicted])
    )
    assert metrics["satisfaction"]["closing"]["spearman"] == pytest.approx(spearmanr(targets, predicted)[0])
