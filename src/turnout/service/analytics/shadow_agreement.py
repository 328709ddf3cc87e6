"""Agreement between shadow mode's decisions and the feedback."""

from collections import Counter
from dataclasses import dataclass

from turnout.service.store import Transaction
from turnout.service.store.queries.shadow_agreement import count_handoff_labels, list_route_label_pairs


@dataclass
class Mistake:
    actual: str
    predicted: str
    count: int


@dataclass
class RouteAgreement:
    compared: int
    agreement: float | None
    mistakes: list[Mistake]


@dataclass
class HandoffAgreement:
    """In conversations. `missed`: only a person took over. `extra`: only Turnout would have handed off."""

    compared: int
    agreement: float | None
    both: int
    neither: int
    missed: int
    extra: int


@dataclass
class Agreement:
    routes: RouteAgreement
    handoffs: HandoffAgreement


def compute_agreement(tx: Transaction, since: float) -> Agreement:
    """Over the shadow-mode conversations that have had feedback at or after `since`."""
    return Agreement(_compare_routes(tx, since), _compare_handoffs(tx, since))


def _compare_routes(tx: Transaction, since: float) -> RouteAgreement:
    pairs = Counter(list_route_label_pairs(tx, since))
    mistakes = [Mistake(*pair, count) for pair, count in pairs.most_common() if pair[0] != pair[1]]
    agreed_count = pairs.total() - sum(mistake.count for mistake in mistakes)
    return RouteAgreement(pairs.total(), agreed_count / pairs.total() if pairs else None, mistakes[:20])


def _compare_handoffs(tx: Transaction, since: float) -> HandoffAgreement:
    cases = Counter(
        (bool(counts.conversation_label or counts.positive_count), bool(counts.predicted_count))
        for counts in count_handoff_labels(tx, since)
        if counts.conversation_label is not None or counts.labelled_count
    )
    both, neither = cases[True, True], cases[False, False]
    agreement = (both + neither) / cases.total() if cases else None
    return HandoffAgreement(cases.total(), agreement, both, neither, cases[True, False], cases[False, True])
