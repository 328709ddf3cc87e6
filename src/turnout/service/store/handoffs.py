"""The `handoffs` table."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, TypedDict

from sqlalchemy import ColumnElement, Executable, bindparam, func, select, tuple_, union

from turnout.policy.reason_codes import ReasonCode
from turnout.service.errors import NotFoundError
from turnout.service.store.schema import handoffs
from turnout.service.store.transaction import Row, Transaction

HandoffStatus = Literal["queued", "accepted", "resolved", "returned", "withdrawn", "recovered", "expired"]
QueueState = Literal["waiting", "timed_out", "bot_failed"]

_IS_OPEN = handoffs.c.status.in_(["queued", "accepted"])
_SELECT_BY_ID = select(handoffs).where(handoffs.c.id == bindparam("id"))
_INSERT = handoffs.insert().returning(handoffs.c.id)
_UPDATE = handoffs.update().where(handoffs.c.id == bindparam("handoff_id"))


class Transfer(TypedDict):
    at: float
    from_team: str
    to_team: str
    agent: str | None  # who had accepted the handoff, if anyone
    note: str | None


@dataclass
class Handoff:
    id: int
    conversation_id: str
    position: int
    status: HandoffStatus
    team: str
    wanted_team: str
    route: str | None
    reasons: dict[str, float]
    satisfaction: float | None
    rank: float
    created_at: float
    queued_at: float
    queue_state: QueueState | None = None
    agent: str | None = None
    accepted_at: float | None = None
    closed_at: float | None = None
    timeout_at: float | None = None
    expires_at: float | None = None
    transfers: list[Transfer] = field(default_factory=list)

    @property
    def is_emergency(self) -> bool:
        return ReasonCode.EMERGENCY in self.reasons


def lock_team(tx: Transaction, team: str) -> None:
    """Serializes a team's capacity check with the change that follows it."""
    tx.acquire_lock(f"team {team}")


def load_handoff(tx: Transaction, handoff_id: int) -> Handoff:
    if 0 < handoff_id < 2**63 and (rows := tx.fetch_rows(_SELECT_BY_ID, {"id": handoff_id})):
        return Handoff(**rows[0])
    raise NotFoundError(f"There is no handoff {handoff_id}.")


def insert_handoff(tx: Transaction, handoff: Handoff) -> None:
    """This sets `handoff.id`."""
    handoff.id = tx.execute(_INSERT, _get_values(handoff)).scalar_one()


def save_handoff(tx: Transaction, handoff: Handoff) -> None:
    tx.execute(_UPDATE, _get_values(handoff) | {"handoff_id": handoff.id})


def list_conversation_handoffs(tx: Transaction, *conversation_ids: str) -> list[Handoff]:
    """Oldest first."""
    query = select(handoffs).where(handoffs.c.conversation_id.in_(conversation_ids))
    return _fetch_handoffs(tx, query.order_by(handoffs.c.id))


def list_handoffs_by_status(
    tx: Transaction, status: HandoffStatus, team: str | None = None, limit: int = 100
) -> list[Handoff]:
    """Queued handoffs in the order of service, without those past `expires_at`. Others newest first."""
    query = select(handoffs).where(handoffs.c.status == status).limit(limit)
    if team is not None:
        query = query.where(handoffs.c.team == team)
    if status == "queued":
        return _fetch_handoffs(
            tx, query.where(_build_unexpired_condition(tx)).order_by(handoffs.c.rank, handoffs.c.id)
        )
    return _fetch_handoffs(tx, query.order_by(handoffs.c.id.desc()))


def list_agent_handoffs(tx: Transaction, agent: str) -> list[Handoff]:
    """Those that `agent` has accepted and not closed, oldest first."""
    return _fetch_handoffs(
        tx, select(handoffs).filter_by(status="accepted", agent=agent).order_by(handoffs.c.id)
    )


def list_accepted_since(tx: Transaction, team: str, since: float, limit: int) -> list[Handoff]:
    """Open or closed, the most recently accepted first."""
    query = select(handoffs).where(handoffs.c.team == team, handoffs.c.accepted_at >= since)
    return _fetch_handoffs(tx, query.order_by(handoffs.c.accepted_at.desc()).limit(limit))


def count_handoffs_ahead(tx: Transaction, handoff: Handoff) -> int:
    query = select(func.count()).where(
        handoffs.c.status == "queued",
        handoffs.c.team == handoff.team,
        tuple_(handoffs.c.rank, handoffs.c.id) < (handoff.rank, handoff.id),
        _build_unexpired_condition(tx),
    )
    return int(tx.execute(query).scalar_one())


def get_oldest_queued_times(tx: Transaction) -> dict[str, float]:
    """By team: the earliest `queued_at` in its queue."""
    query = select(handoffs.c.team, func.min(handoffs.c.queued_at)).where(handoffs.c.status == "queued")
    return {row[0]: row[1] for row in tx.execute(query.group_by(handoffs.c.team))}


def list_due_conversation_ids(tx: Transaction, limit: int) -> Sequence[str]:
    """The conversations whose open handoff is past `expires_at` or `timeout_at`."""
    deadlines = handoffs.c.expires_at, handoffs.c.timeout_at
    query = union(*(select(handoffs.c.conversation_id).where(deadline <= tx.now) for deadline in deadlines))
    return tx.execute(query.limit(limit)).scalars().all()


def list_queued_conversation_ids(tx: Transaction, team: str, wanted_team: str, limit: int) -> Sequence[str]:
    query = select(handoffs.c.conversation_id).filter_by(status="queued", team=team, wanted_team=wanted_team)
    return tx.execute(query.limit(limit)).scalars().all()


def list_teams_with_open_handoffs(tx: Transaction) -> Sequence[str]:
    return tx.execute(select(handoffs.c.team).where(_IS_OPEN).distinct()).scalars().all()


def count_open_handoffs(tx: Transaction, teams: Sequence[str]) -> dict[tuple[str, str], int]:
    """By team and status."""
    key = handoffs.c.team, handoffs.c.status
    query = select(*key, func.count()).where(_IS_OPEN, handoffs.c.team.in_(teams)).group_by(*key)
    return {(team, status): count for team, status, count in tx.execute(query)}


def _build_unexpired_condition(tx: Transaction) -> ColumnElement[bool]:
    return handoffs.c.expires_at.is_(None) | (handoffs.c.expires_at > tx.now)


def _fetch_handoffs(tx: Transaction, query: Executable) -> list[Handoff]:
    return [Handoff(**row) for row in tx.fetch_rows(query)]


def _get_values(handoff: Handoff) -> Row:
    return {name: value for name, value in vars(handoff).items() if name != "id"}
