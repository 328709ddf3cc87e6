"""A handoff's priority and position in its team's queue, and the text that reports them."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil
from statistics import median

from turnout.config.bots import GatewayTexts
from turnout.config.service import ServiceConfig
from turnout.policy.availability import compute_queue_rank
from turnout.policy.reason_codes import ReasonCode
from turnout.policy.risk import compute_risk
from turnout.service.domain.model_reloader import ModelReloader
from turnout.service.domain.teams import TeamService
from turnout.service.store import Transaction
from turnout.service.store.handoffs import Handoff, count_handoffs_ahead, list_accepted_since

WAIT_WINDOW_SECONDS = 24 * 3600
MAX_WAIT_SAMPLES = 20
MIN_WAIT_SAMPLES = 3
# Such a handoff has no wait, or one that includes hours when the team was closed.
_UNREPRESENTATIVE_REASONS = frozenset({ReasonCode.TAKEN_OVER.value, ReasonCode.NOBODY_AVAILABLE.value})


@dataclass(frozen=True, slots=True)
class QueueEstimate:
    position: int  # 1 at the head of the queue
    expected_wait_seconds: float | None  # None if unknown, or if the handoff has already waited longer


class HandoffQueue:
    def __init__(
        self, config: ServiceConfig, texts: GatewayTexts, models: ModelReloader, teams: TeamService
    ) -> None:
        self._config, self._texts, self._models, self._teams = config, texts, models, teams

    def compute_rank(
        self, handoff: Handoff, signals: Mapping[str, float], satisfaction: float | None
    ) -> float:
        scale, dissatisfaction = self._models.rating_scale, 0.0
        if scale and satisfaction is not None and scale.high > scale.low:
            dissatisfaction = (scale.high - satisfaction) / (scale.high - scale.low)
        return compute_queue_rank(
            handoff.created_at,
            1 - (1 - compute_risk(signals)) * (1 - dissatisfaction),
            self._config.unhappy_head_start_minutes * 60,
            handoff.is_emergency,
        )

    def estimate_wait(self, tx: Transaction, handoff: Handoff) -> QueueEstimate:
        """The expected wait is the team's median recent wait, less the time that `handoff` has waited."""
        waits = [
            other.accepted_at - other.queued_at
            for other in list_accepted_since(tx, handoff.team, tx.now - WAIT_WINDOW_SECONDS, MAX_WAIT_SAMPLES)
            if other.accepted_at is not None and _UNREPRESENTATIVE_REASONS.isdisjoint(other.reasons)
        ]
        remaining = None
        if len(waits) >= MIN_WAIT_SAMPLES and self._teams.is_available(tx, handoff.team):
            remaining = median(waits) - (tx.now - handoff.queued_at)
        return QueueEstimate(
            count_handoffs_ahead(tx, handoff) + 1, remaining if remaining and remaining > 0 else None
        )

    def build_status_text(self, tx: Transaction, handoff: Handoff, text: str | None = None) -> str:
        """What happens next for a queued customer. `text` replaces the default for an available team."""
        texts = self._texts
        if not self._teams.is_available(tx, handoff.team):
            return texts.nobody_available
        text = text or (texts.still_queued if handoff.timeout_at is None else texts.handoff)
        estimate = self.estimate_wait(tx, handoff)
        if texts.queue_position and estimate.position > 1:
            text += " " + texts.queue_position.replace("{position}", str(estimate.position))
        if texts.expected_wait and (seconds := estimate.expected_wait_seconds):
            text += " " + texts.expected_wait.replace("{minutes}", str(ceil(seconds / 60)))
        return text
