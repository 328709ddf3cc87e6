"""Evaluation runs built from explicit predictions, so that each metric has a known expected value."""

import json
import random

from turnout.config import Config
from turnout.conversation import Conversation, Message
from turnout.evaluation.evaluation_run import EvaluationOptions, EvaluationRun
from turnout.evaluation.figures import compute_metrics
from turnout.evaluation.summary import markdown
from turnout.policy.rules import RatingScale, Rules, Thresholds
from turnout.prediction import Prediction, Signals

ROUTES = ("billing", "shipping", "technical")
SCALE = RatingScale(low=1, high=5, mean=3, deviation=2)


def make_prediction(route="billing", confidence=0.9, **fields):
    """`fields` may name the fields of both `Prediction` and `Signals`."""
    signals = Signals(**{name: fields.pop(name) for name in Signals._fields if name in fields})
    routes = [confidence if name == route else (1 - confidence) / 2 for name in ROUTES]
    return Prediction(routes, signals=signals, **fields)


def make_user_message(text="hello", **labels):
    return Message("user", text, **labels)


def make_reply(text="Yes?", **fields):
    return Message("assistant", text, **fields)


def make_conversation(*messages, **labels):
    return Conversation("c", list(messages), **labels)


def make_run(conversations, predictions, options=None, scale=SCALE, **thresholds):
    rules = Rules.build(ROUTES, Thresholds(**thresholds), scale, Config())
    return EvaluationRun(conversations, predictions, rules, scale, options or EvaluationOptions())


def simulate_conversations(conversation_count, seed=0, informative=True):
    """Labelled conversations with the predictions of a noisy model, or of an uninformative one."""
    rng, conversations, predictions = random.Random(seed), [], []
    for _ in range(conversation_count):
        rating, messages, predicted = rng.randint(1, 5), [], []
        for _ in range(rng.randint(1, 6)):
            route, needs_handoff, confidence = rng.choice(ROUTES), rng.random() < 0.15, rng.uniform(0.5, 1)
            messages += [make_user_message(route=route, handoff=needs_handoff), make_reply()]
            predicted_route = route if rng.random() < confidence else ROUTES[ROUTES.index(route) - 1]
            satisfaction = 3 + informative * (rating - 3) / 2 + rng.uniform(-0.5, 0.5)
            handoff = 0.15 + informative * needs_handoff * 0.15 + rng.uniform(-0.1, 0.1)
            predicted.append(
                make_prediction(predicted_route, confidence, satisfaction=satisfaction, handoff=handoff)
            )
        conversations.append(make_conversation(*messages, satisfaction=rating))
        predictions.append(predicted)
    return conversations, predictions


def evaluate_predictions(*arguments, **options):
    """The metrics of `make_run(...)`, after checking that they serialize as JSON and as Markdown."""
    metrics = compute_metrics(make_run(*arguments, **options))
    json.dumps(metrics, allow_nan=False)
    assert "None" not in markdown(metrics)
    return metrics
