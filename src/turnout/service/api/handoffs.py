"""Handoffs and teams."""

from typing import Any

from fastapi import APIRouter
from pydantic import Field

from turnout.policy.availability import TeamStatus
from turnout.service.api.schemas import (
    AcceptBody,
    Body,
    ConversationId,
    HandoffBody,
    Id,
    Limit,
    ReplyBody,
    RowId,
    TeamBody,
)
from turnout.service.container import ServiceContainer
from turnout.service.domain.handoff_queue import QueueEstimate
from turnout.service.domain.handoff_states import describe_status
from turnout.service.errors import ConflictError, NotFoundError
from turnout.service.schemas import HandoffView, MessageView
from turnout.service.store import Transaction
from turnout.service.store.handoffs import Handoff, HandoffStatus, list_handoffs_by_status, load_handoff


class TransferBody(Body):
    team: Id
    note: str | None = Field(None, description="For the next agent. The customer does not see it.")


def add_routes(router: APIRouter, container: ServiceContainer) -> None:
    store, handoffs, teams = container.store, container.handoffs, container.teams

    @router.post("/v1/conversations/{id}/handoff", response_model=HandoffView)
    async def request_handoff(id: ConversationId, body: HandoffBody | None = None) -> Any:
        """Ask for a person. An open handoff is returned, after a transfer if `team` is another one."""
        options = body or HandoffBody.model_validate({})

        def request_or_transfer(tx: Transaction) -> Handoff:
            if options.team:
                teams.validate_name(tx, options.team)
            mode = container.rollout.resolve_mode(tx, id)
            handoff = handoffs.request_handoff(tx, id, mode, {options.reason: 1.0}, options.team)
            if handoff is None:
                raise ConflictError("Shadow mode is on, so nothing is queued. Post it as feedback instead.")
            return handoffs.transfer_handoff(tx, handoff.id, options.team) if options.team else handoff

        return await store.write(request_or_transfer)

    @router.get("/v1/handoffs", response_model=list[HandoffView])
    async def list_handoffs(
        status: HandoffStatus = "queued", team: str | None = None, limit: Limit = 100
    ) -> Any:
        """Queued ones in the order of service; others newest first."""
        return await store.read(list_handoffs_by_status, status, team, limit)

    @router.get("/v1/handoffs/{id}", response_model=HandoffView)
    async def get_handoff(id: RowId) -> Any:
        return await store.read(load_handoff, id)

    @router.get("/v1/handoffs/{id}/queue")
    async def get_queue_estimate(id: RowId) -> QueueEstimate:
        """The position in the team's queue, and the expected wait. 409 unless the handoff is queued."""

        def estimate_wait(tx: Transaction) -> QueueEstimate:
            handoff = load_handoff(tx, id)
            if handoff.status != "queued":
                raise ConflictError(f"Handoff {id} is not queued: it is {describe_status(handoff)}.")
            return container.queue.estimate_wait(tx, handoff)

        return await store.read(estimate_wait)

    @router.post("/v1/handoffs/{id}/accept", response_model=HandoffView)
    async def accept_handoff(id: RowId, body: AcceptBody) -> Any:
        """409 if someone else has it, or the team is at capacity."""
        return await store.write(handoffs.accept_handoff, id, body.agent)

    @router.post("/v1/handoffs/{id}/reply", response_model=MessageView)
    async def reply(id: RowId, body: ReplyBody) -> Any:
        """Answer the customer, as the person who accepted."""
        return await store.write(container.conversations.add_agent_reply, id, body.content, body.id)

    @router.post("/v1/handoffs/{id}/resolve", response_model=HandoffView)
    async def resolve_handoff(id: RowId) -> Any:
        """The matter is settled. Any later message goes to the bots."""
        return await store.write(handoffs.close_handoff, id, "resolved")

    @router.post("/v1/handoffs/{id}/return", response_model=HandoffView)
    async def return_handoff(id: RowId) -> Any:
        """The bots go on from here."""
        return await store.write(handoffs.close_handoff, id, "returned")

    @router.post("/v1/handoffs/{id}/withdraw", response_model=HandoffView)
    async def withdraw_handoff(id: RowId) -> Any:
        """Cancel the request on the customer's behalf. 409 once a person has accepted it."""
        return await store.write(handoffs.close_handoff, id, "withdrawn")

    @router.post("/v1/handoffs/{id}/transfer", response_model=HandoffView)
    async def transfer_handoff(id: RowId, body: TransferBody) -> Any:
        """Queue it for another team, with its priority unchanged."""
        return await store.write(handoffs.transfer_handoff, id, body.team, body.note)

    @router.get("/v1/teams")
    async def list_teams() -> list[TeamStatus]:
        return await store.read(teams.list_statuses)

    @router.patch("/v1/teams/{name:path}")
    async def update_team(name: str, body: TeamBody) -> TeamStatus:
        """Set live availability or capacity."""
        return await store.write(teams.update_team, name, **body.model_dump(exclude_unset=True))

    @router.post("/v1/teams/{name:path}/accept", response_model=HandoffView)
    async def accept_next(name: str, body: AcceptBody) -> Any:
        """Accept the head of the team's queue. 404 if it is empty, 409 if the team is at capacity."""
        if handoff := await store.write(handoffs.accept_next_handoff, name, body.agent):
            return handoff
        raise NotFoundError(f"Nobody is waiting for team {name}.")
