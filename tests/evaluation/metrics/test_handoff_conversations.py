from tests.evaluation.helpers import (
    evaluate_predictions,
    make_conversation,
    make_prediction,
    make_user_message,
)
from turnout.policy.rules import RatingScale

NPS_SCALE = RatingScale(low=0, high=10, mean=7, deviation=2)


def test_unhappy_recall_matches_expected_values():
    conversations = [
        make_conversation(make_user_message(), make_user_message(), make_user_message(), satisfaction=rating)
        for rating in (1, 2, 3, None)
    ]
    satisfied, low, person_request = (
        make_prediction(satisfaction=4),
        make_prediction(satisfaction=1.5),
        make_prediction(satisfaction=4, person=1.0),
    )
    predictions = [
        [low, low, person_request],
        [satisfied] * 3,
        [satisfied, satisfied, low],
        [satisfied, low, satisfied],
    ]
    handoff = evaluate_predictions(conversations, predictions, satisfaction_below=2)["handoff"]
    assert handoff["reasons"] == {"low_satisfaction": 3}
    assert handoff["unhappy"] == {
        "conversations": 2,
        "policy": {"handed_off": 0.75, "caught": 0.5, "turns_early": 2},
        "random": {"handed_off": 0.75, "caught": 0.75, "turns_early": 1},
        "on_request": {"handed_off": 0.25, "caught": 0.5, "turns_early": 0},
    }


def test_nps_detractors_including_zero_are_unhappy():
    conversations = [make_conversation(make_user_message(), satisfaction=rating) for rating in (0, 6, 7)]
    metrics = evaluate_predictions(conversations, [[make_prediction(satisfaction=5)]] * 3, scale=NPS_SCALE)
    assert metrics["handoff"]["unhappy"]["conversations"] == 2


def test_handoff_reasons_count_triggers_but_not_annotations():
    prediction = make_prediction(confidence=0.4, person=1.0, frustration=1.0, truncated_token_count=5)
    metrics = evaluate_predictions(
        [make_conversation(make_user_message())], [[prediction]], clarify_below=0.5
    )
    assert metrics["handoff"]["reasons"] == {"asked_for_person": 1}
