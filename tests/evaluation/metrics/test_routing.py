import pytest

from tests.evaluation.helpers import (
    evaluate_predictions,
    make_conversation,
    make_prediction,
    make_reply,
    make_user_message,
)
from turnout.evaluation.evaluation_run import EvaluationOptions
from turnout.evaluation.summary import markdown


def test_accuracy_is_reported_per_message_kind():
    labels = ["billing", None, "billing", "shipping", "shipping"]
    predicted = [
        make_prediction(),
        make_prediction(),
        make_prediction(),
        make_prediction(person=1.0),
        make_prediction("shipping", person=1.0),
    ]
    routes = evaluate_predictions(
        [make_conversation(*(make_user_message(route=label) for label in labels))], [predicted]
    )["routes"]
    assert routes["openings"] == {"messages": 1, "accuracy": 1}
    assert routes["follow_ups"] == {"messages": 2, "accuracy": 1}
    assert routes["switches"] == {"messages": 1, "accuracy": 0}
    assert routes["handed_off"] == {"messages": 2, "accuracy": 0.5}
    assert routes["calibration_error"] == pytest.approx(0.9 - 0.75)


def test_out_of_scope_is_excluded_from_f1_and_clarify_lowers_in_scope_accuracy():
    cases = [
        ("billing", make_prediction()),
        ("billing", make_prediction(confidence=0.4)),
        ("out_of_scope", make_prediction(confidence=0.4)),
        ("out_of_scope", make_prediction(out_of_scope=0.8)),
        ("out_of_scope", make_prediction()),
    ]
    conversations, predictions = (
        [make_conversation(make_user_message(route=label)) for label, _ in cases],
        [[prediction] for _, prediction in cases],
    )
    metrics = evaluate_predictions(conversations, predictions, clarify_below=0.5, out_of_scope_above=0.5)
    routes = metrics["routes"]
    assert (routes["messages"], routes["micro_f1"], routes["macro_f1"]) == (2, 1, 1)
    assert (routes["in_scope_accuracy"], routes["answered_precision"]) == (0.5, 0.5)
    assert routes["out_of_scope_recall"] == pytest.approx(2 / 3)
    assert (metrics["clarified"], routes["unknown_labels"]) == (0.6, [])


def test_micro_f1_is_none_with_only_out_of_scope_labels():
    routes = evaluate_predictions(
        [make_conversation(make_user_message(route="out_of_scope"))], [[make_prediction()]]
    )["routes"]
    assert (routes["micro_f1"], routes["out_of_scope_recall"]) == (None, 0)


def test_unknown_label_counts_as_error_and_is_listed():
    metrics = evaluate_predictions(
        [make_conversation(make_user_message(route="legal"), make_user_message(route="billing"))],
        [[make_prediction(), make_prediction()]],
    )
    assert (metrics["routes"]["micro_f1"], metrics["routes"]["unknown_labels"]) == (0.5, ["legal"])
    assert "count as wrong: legal" in markdown(metrics)


def test_ticket_route_is_scored_before_first_human_reply():
    ticket = make_conversation(
        make_user_message("hi"),
        make_user_message(),
        make_reply("Anna from Billing here", author="human"),
        make_user_message(),
        route="billing",
    )
    predicted = [make_prediction("technical"), make_prediction("shipping"), make_prediction("billing")]
    assert evaluate_predictions([ticket], [predicted])["routes"]["tickets"] == {"messages": 1, "accuracy": 0}
    late = evaluate_predictions([ticket], [predicted], EvaluationOptions(after_human=True))
    assert late["routes"]["tickets"] == {"messages": 1, "accuracy": 1}


def test_labels_after_human_reply_are_skipped_and_counted():
    conversation = make_conversation(
        make_user_message(route="billing"), make_reply(author="human"), make_user_message(route="billing")
    )
    metrics = evaluate_predictions([conversation], [[make_prediction(), make_prediction()]])
    assert (metrics["routes"]["messages"], metrics["routes_skipped_after_human"]) == (1, 1)
