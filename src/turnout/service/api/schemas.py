"""Request bodies and parameters, and the responses that are not stored records."""

from typing import Annotated, Any, Literal, Self

from fastapi import Path, Query
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StrictBool, model_validator

from turnout.conversation import Author
from turnout.policy.decision import Action
from turnout.service.validation import MAX_ID_CHARS, MAX_ROUTED_MESSAGES

_MAX_INT32 = 2**31 - 1

ConversationId = Annotated[str, Path(max_length=MAX_ID_CHARS, pattern=r"^[^\x00-\x1f\x7f\uFFFD]+$")]
RowId = Annotated[int, Path(ge=1, le=2**63 - 1)]
Limit = Annotated[int, Query(ge=1, le=1000)]
Position = Annotated[int, Query(ge=0, le=_MAX_INT32)]
# Integers are accepted, because help desks use them as message and agent ids.
Id = Annotated[
    str,
    Field(min_length=1, max_length=MAX_ID_CHARS),
    BeforeValidator(lambda v: str(v) if type(v) is int else v),
]
ContentParts = Annotated[list[dict[str, Any]], Field(fail_fast=True)]
Number = Annotated[float, Field(strict=True, ge=-1e9, le=1e9)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class Steering(BaseModel):
    force: Id | None = Field(None, description="The route to take, whatever the model says.")
    allowed: list[Id] | None = Field(
        None, description="The routes to choose from.", max_length=10_000, fail_fast=True
    )


class OpenAIMessage(BaseModel):
    """Other keys of an OpenAI message are ignored."""

    role: Literal["user", "assistant", "system", "developer", "tool", "function"]
    content: str | ContentParts | None = None
    intent: Id | None = None


class MessageBody(Steering, OpenAIMessage):
    model_config = ConfigDict(json_schema_extra={"examples": [{"id": "m1", "role": "user", "content": "Hi"}]})

    id: Id | None = Field(None, description="Unique in the conversation. It makes a retry safe.")
    content: str | ContentParts | None
    author: Author = Field("bot", description="Of an assistant message.")
    extra: dict[str, Any] | None = Field(None, description="Stored with the message, and never read.")


class RouteBody(Steering):
    messages: list[OpenAIMessage] = Field(max_length=MAX_ROUTED_MESSAGES, fail_fast=True)


class FeedbackBody(Body):
    rating: Number | None = Field(None, description="The survey's answer, for the conversation so far.")
    scale: tuple[Number, Number] | None = Field(None, description="The survey's scale, if not the model's.")
    route: Id | None = Field(None, description="The correct route.")
    handoff: StrictBool | None = Field(None, description="Whether a person had to take over.")
    message_id: Id | None = Field(None, description="The user message that `route` and `handoff` are about.")

    @model_validator(mode="after")
    def _require_any_field(self) -> Self:
        if self.rating is None and self.route is None and self.handoff is None:
            raise ValueError("give at least one of 'rating', 'route' and 'handoff'")
        return self


class HandoffBody(Body):
    team: Id | None = Field(None, description="By default, the team of the conversation's route.")
    reason: Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]{0,39}$")] = "requested"


class HoldBody(Body):
    route: Id | None = Field(description="Null ends the hold.")


class AcceptBody(Body):
    agent: Id


class ReplyBody(Body):
    content: str
    id: Id | None = Field(None, description="It makes a retry safe.")


class TeamBody(Body):
    """A key that is left out stays as it is. Null goes back to turnout.yaml."""

    available: StrictBool | None = Field(None, description="Overrides the opening hours, either way.")
    capacity: int | None = Field(None, ge=0, le=_MAX_INT32, strict=True)


class ControlsBody(Body):
    """A key that is left out stays as it is. Null goes back to turnout.yaml."""

    shadow: StrictBool | None = None
    automatic_share: float | None = Field(None, ge=0, le=1, strict=True)


class Receipt(BaseModel):
    id: str
    position: int


class DecidedReceipt(Receipt):
    route: str
    confidence: float
    scores: dict[str, float]
    satisfaction: float | None
    action: Action
    team: str | None
    reasons: dict[str, float]
    intent: str | None
    signals: dict[str, float] = Field(description="Empty for a duplicate of a message stored by 0.2.0.")


class ModelView(BaseModel):
    id: str
    routes: tuple[str, ...]
    refused: str | None = Field(description="Why the model directory's current contents are not in use.")
