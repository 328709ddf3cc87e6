"""The context model: one turn's cues and the conversation so far, to signals."""

from collections.abc import Callable, Sequence
from math import dist, exp, log
from operator import mul
from typing import NamedTuple

from turnout.prediction import Signals
from turnout.signals.cues import CUE_NAMES
from turnout.signals.network import Reading
from turnout.signals.state import NO_EMBEDDING, REQUEST_COUNT, Context

OFFER_INDEX, UNHELPFUL_INDEX = CUE_NAMES.index("offer"), CUE_NAMES.index("unhelpful")
# Upset customers write more. The network's data is balanced by length, so the prior is added back here.
LENGTH_PRIOR_WEIGHT = 0.3
MAX_PRIOR_TOKEN_COUNT = 40
FRUSTRATION_DECAY = 0.5
# A lower moving average says nothing about the next message: a first complaint is often the only one.
MIN_LASTING_FRUSTRATION = 0.35
# A cosine similarity up to this value is as common between unrelated messages.
MIN_REQUEST_SIMILARITY = 0.4
# A reply that is this close to the previous one is the same reply again.
MAX_REPEATED_REPLY_DISTANCE = 0.1


# From a row of features to a probability.
Classifier = Callable[[Sequence[float]], float]


def create_classifier(weights: Sequence[float]) -> Classifier:
    """A logistic regression. Its last weight is the intercept."""
    intercept = weights[-1]
    return lambda features: 1 / (1 + exp(-sum(map(mul, weights, features), intercept)))


class ContextModel(NamedTuple):
    repeat: Classifier
    frustration: Classifier
    no_progress: Classifier

    def predict_signals(
        self, context: Context, reply: Reading | None, message: Reading
    ) -> tuple[Context, Signals]:
        """`reply` holds what the assistant wrote since the previous user message."""
        cues, embedding, token_count = message
        person, withdrawal, frustration, emergency, repetition, rejection, agreement, refusal = cues[:8]
        small_talk, fragment, sarcasm, unreadable = cues[8:12]
        requests, reply_embedding, past_frustration, past_no_progress, past_unhelpful = context[:5]
        expects_answer, offer, past_person = context[5:]

        has_reply = unhelpful = 0.0
        if reply is not None:
            has_reply, offer, unhelpful = 1.0, reply[0][OFFER_INDEX], reply[0][UNHELPFUL_INDEX]
            if dist(reply[1], reply_embedding) < MAX_REPEATED_REPLY_DISTANCE:
                unhelpful = 1.0
            unhelpful *= expects_answer  # "I did not understand" after "hi" fails no request.
            reply_embedding, expects_answer = reply[1], 0.0

        readable = 1 - unreadable
        engaged = readable * (1 - small_talk * (1 - sarcasm)) * (1 - agreement)
        is_request = readable * (1 - small_talk) * (1 - fragment) * (1 - agreement) * (1 - refusal)
        no_request = max(small_talk, fragment, agreement, refusal, rejection)
        cosine = 1 - min(map(dist, requests, (embedding,) * REQUEST_COUNT)) ** 2 / 2
        similarity = is_request * max(cosine - MIN_REQUEST_SIMILARITY, 0.0) / (1 - MIN_REQUEST_SIMILARITY)
        if is_request * (1 - rejection) > 0.5:
            requests = (*requests[1:], embedding)

        # A product of probabilities is the feature for "both hold".
        unanswered = unhelpful * engaged
        repeat = self.repeat((similarity, similarity**4, similarity * unanswered, repetition**3 * has_reply))
        frustration_logit = log((frustration + 1e-4) / (1.0001 - frustration))
        frustration_logit += LENGTH_PRIOR_WEIGHT * log(min(token_count + 1, MAX_PRIOR_TOKEN_COUNT))
        lasting_frustration = max(past_frustration - MIN_LASTING_FRUSTRATION, 0.0) * engaged
        frustration = readable * self.frustration(
            (frustration_logit, lasting_frustration, unhelpful * sarcasm)
        )
        no_progress = self.no_progress(
            (
                unanswered,
                unanswered * max(past_unhelpful, past_no_progress),
                unanswered * frustration,
                rejection * has_reply,
                repeat * has_reply,
                past_no_progress * engaged * has_reply,
            )
        )
        person = 1 - (1 - person) * (1 - offer * agreement)
        withdrawal = max(withdrawal, refusal * past_person) * (1 - person)
        past_frustration += (1 - FRUSTRATION_DECAY) * (frustration - past_frustration)
        if reply is None:  # A further message of the same turn.
            unhelpful, past_no_progress = past_unhelpful, max(no_progress, past_no_progress)
        else:
            past_no_progress = no_progress
        context = Context(
            requests,
            reply_embedding,
            past_frustration,
            past_no_progress,
            unhelpful,
            max(expects_answer, engaged, agreement),
            offer * small_talk,
            max(person, past_person * (1 - is_request) * (1 - fragment)),
        )
        return context, Signals(
            person,
            frustration,
            repeat,
            no_progress,
            emergency,
            withdrawal,
            no_request,
            past_frustration,
            reply_embedding != NO_EMBEDDING,
        )
