import pytest
from sklearn.metrics import f1_score

from tests.evaluation.helpers import (
    evaluate_predictions,
    make_conversation,
    make_prediction,
    make_run,
    make_user_message,
    simulate_conversations,
)
from turnout.evaluation.figures import compute_metrics
from turnout.evaluation.summary import markdown


def test_f1_matches_scikit_learn():
    run = make_run(*simulate_conversations(80), handoff_above=0.22)
    metrics = compute_metrics(run)
    user_messages = [
        message
        for conversation in run.conversations
        for message in conversation.messages
        if message.role == "user"
    ]
    decisions = [decision for row in run.decisions for decision in row]
    routes = [message.route for message in user_messages], [decision.route for decision in decisions]
    handoffs = (
        [message.handoff for message in user_messages],
        [decision.action == "handoff" for decision in decisions],
    )
    assert metrics["routes"]["micro_f1"] == pytest.approx(f1_score(*routes, average="micro"))
    assert metrics["routes"]["macro_f1"] == pytest.approx(f1_score(*routes, average="macro"))
    per_route = [row["f1"] for row in metrics["routes"]["per_route"].values()]
    assert per_route == pytest.approx(f1_score(*routes, average=None))
    assert metrics["handoff"]["labels"]["f1"] == pytest.approx(f1_score(*handoffs))


def test_markdown_escapes_route_names():
    text = markdown(
        evaluate_predictions(
            [make_conversation(make_user_message(route="a|b\x1b\n\ud83d"))], [[make_prediction()]]
        )
    )
    assert text.replace("\n", "").isprintable()
    assert r"| a\|b" in text


def test_metrics_are_none_without_labels_or_scale():
    metrics = evaluate_predictions(
        [make_conversation(make_user_message(), satisfaction=2)], [[make_prediction()]], scale=None
    )
    assert metrics["routes"] is metrics["satisfaction"] is metrics["handoff"]["needed_a_person"] is None
    assert metrics["unhappy_below"] == 3  # from the scale of the data
    assert "trained without ratings" in markdown(metrics)


def test_signal_rates_count_messages_and_conversations():
    metrics = evaluate_predictions(
        [make_conversation(*[make_user_message()] * 3), make_conversation(make_user_message())],
        [[make_prediction(repeat=value) for value in (0.9, 0.5, 0.1)], [make_prediction()]],
    )
    assert metrics["signals"]["repeat"] == {"threshold": 0.5, "messages": 0.25, "conversations": 0.5}
