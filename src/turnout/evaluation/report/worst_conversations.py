"""Transcripts of the worst conversations in each error category."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from turnout.conversation import Message
from turnout.data.routes import iter_usable_labels
from turnout.evaluation.array_types import FloatArray
from turnout.evaluation.evaluation_run import EvaluationRun
from turnout.evaluation.metrics.handoff_conversations import HandoffTimings, get_positive_masks
from turnout.evaluation.metrics.routing import RouteScores
from turnout.evaluation.metrics.signals import compute_max_risks
from turnout.policy.decision import Decision
from turnout.policy.reason_codes import ReasonCode
from turnout.text.masking import mask_personal_data

MAX_TRANSCRIPTS_PER_CATEGORY = 8
MAX_TRANSCRIPT_MESSAGES = 200
MAX_DISPLAYED_CHARS = 1000


class TranscriptLine(NamedTuple):
    message: Message
    text: str
    decision: Decision | None
    expected_route: str | None  # set only if it differs from `decision.route`


class Transcript(NamedTuple):
    id: str
    first_user_text: str
    rating: float | None
    max_risk: float
    lines: list[TranscriptLine]
    omitted_message_count: int


def find_worst_conversations(
    run: EvaluationRun, scores: RouteScores, masked: bool
) -> dict[str, list[Transcript]]:
    transcripts, risks = {}, compute_max_risks(run)
    for title, severities in _iter_severities(run, scores, risks):
        ranking = np.lexsort((-risks, -severities))[:MAX_TRANSCRIPTS_PER_CATEGORY]
        if indices := [int(index) for index in ranking if severities[index] > 0]:
            transcripts[title] = [
                _build_transcript(run, index, float(risks[index]), masked) for index in indices
            ]
    return transcripts


def _iter_severities(
    run: EvaluationRun, scores: RouteScores, risks: FloatArray
) -> Iterator[tuple[str, FloatArray]]:
    """Yield each category's title and a severity per conversation, positive for those in the category."""
    has_emergency = [
        any(ReasonCode.EMERGENCY in decision.reasons for decision in row) for row in run.decisions
    ]
    yield "Emergencies", np.array(has_emergency, np.float64)
    yield "Highest risk", risks
    not_handed_off, positive_masks = ~HandoffTimings.from_policy(run).handed_off, get_positive_masks(run)
    if "unhappy" in positive_masks and run.unhappy_below is not None:
        is_missed = positive_masks["unhappy"] & not_handed_off
        yield "Unhappy, and never handed off", np.where(is_missed, run.unhappy_below - run.last_ratings, 0.0)
    handoff_label_counts = [
        sum(bool(message.handoff) for message in conversation.messages) for conversation in run.conversations
    ]
    yield "Needed a person, and never handed off", np.where(not_handed_off, handoff_label_counts, 0.0)
    is_misrouted = ~scores.correct & (scores.in_scope | ~scores.clarified)
    confidence_sums = np.bincount(
        scores.conversation_indices, scores.confidence * is_misrouted, len(run.conversations)
    )
    yield "Most confidently misrouted", confidence_sums.astype(np.float64)
    if run.scale:
        minimums = [min(prediction.satisfaction or 0.0 for prediction in row) for row in run.predictions]
        yield "Lowest predicted satisfaction", run.scale.mean - np.array(minimums)


def _build_transcript(run: EvaluationRun, index: int, max_risk: float, masked: bool) -> Transcript:
    conversation, decisions = run.conversations[index], enumerate(run.decisions[index])
    labels = {label.turn: label.route for label in iter_usable_labels(conversation, run.options.after_human)}
    messages, lines = [message for _, message in conversation.iter_model_inputs()], []
    for message in messages[:MAX_TRANSCRIPT_MESSAGES]:
        text = mask_personal_data(message.content) if masked else message.content
        if len(text) > MAX_DISPLAYED_CHARS:
            text = f"{text[: MAX_DISPLAYED_CHARS // 2]} […] {text[-MAX_DISPLAYED_CHARS // 2 :]}"
        decision, expected_route = None, None
        if message.role == "user":
            turn, decision = next(decisions)
            expected_route = labels.get(turn) if labels.get(turn) != decision.route else None
        lines.append(TranscriptLine(message, text, decision, expected_route))
    first_user_text = next((line.text for line in lines if line.decision), "")
    omitted_count = len(messages) - len(lines)
    return Transcript(
        conversation.id, first_user_text, conversation.satisfaction, max_risk, lines, omitted_count
    )
