"""Response models, shared by the API and the webhooks."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from turnout.conversation import Author, Role
from turnout.policy.decision import Decision
from turnout.policy.state import Owner
from turnout.service.store.handoffs import HandoffStatus, QueueState


class View(BaseModel):
    model_config = ConfigDict(from_attributes=True)


class MessageView(View):
    id: str
    position: int
    role: Role
    content: str
    author: Author | None
    extra: dict[str, Any] | None
    created_at: datetime
    decision: Decision | None
    route_label: str | None
    handoff_label: bool | None


class TransferView(View):
    at: datetime
    from_team: str
    to_team: str
    agent: str | None = Field(description="The agent who had accepted the handoff, if any.")
    note: str | None


class HandoffView(View):
    id: int
    conversation_id: str
    status: HandoffStatus
    queue_state: QueueState | None = Field(description="While queued. Only `waiting` silences the bots.")
    team: str
    wanted_team: str = Field(description="The requested team, before any overflow.")
    route: str | None
    reasons: dict[str, float]
    satisfaction: float | None
    agent: str | None
    created_at: datetime
    accepted_at: datetime | None
    closed_at: datetime | None
    timeout_at: datetime | None = Field(description="When the customer is told that nobody has accepted.")
    expires_at: datetime | None
    transfers: list[TransferView]


class ConversationSummary(View):
    id: str
    length: int
    route: str | None
    satisfaction: float | None
    rating: float | None
    handoff_id: int | None = Field(description="Of the open handoff.")
    created_at: datetime
    updated_at: datetime


class ConversationView(ConversationSummary):
    status: Literal["bot", "queued", "accepted"]
    owner: Owner = Field(description="`requested`: a handoff is queued, but the bots answer.")
    handoffs: list[HandoffView]
    messages: list[MessageView]


class DeliveryView(View):
    id: int
    kind: str
    conversation_id: str
    attempts: int
    error: str | None
    created_at: datetime
    due_at: datetime | None = Field(description="The next attempt; null once it is abandoned.")
