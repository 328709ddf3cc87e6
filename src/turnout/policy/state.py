"""The policy's per-conversation state. It has a fixed size and stays valid across model changes."""

from typing import Any, Literal, NamedTuple, Self

from turnout.policy.reason_codes import ReasonCode

# "requested": a handoff is queued but no agent is expected soon, so the bots continue to reply.
Owner = Literal["bot", "person", "requested"]

# These depend on the whole conversation, so they would fire again immediately after `resume`.
TRIGGERS_MUTED_ON_RESUME = (
    ReasonCode.LOW_SATISFACTION.value,
    ReasonCode.PREDICTED_HANDOFF.value,
    ReasonCode.HIGH_RISK.value,
    ReasonCode.ALWAYS_HUMAN.value,
)
GRACE_MESSAGE_COUNT = 3
DEFAULT_HOLD_MESSAGE_COUNT = 20


class PolicyState(NamedTuple):
    route: str | None = None  # the active route: that of the last message that was not unclear
    previous_route: str | None = None  # the active route before the last switch
    bounces: int = 0  # consecutive switches back to `previous_route`
    unclear: int = 0  # consecutive `unsure` or `out_of_scope` messages
    frustration: float = 0.0  # leaky counter of frustrated messages
    repeats: float = 0.0  # leaky counter of repeated messages
    hold: str | None = None  # the route that the conversation is pinned to
    hold_left: int = 0  # user messages until the hold expires
    muted: tuple[str, ...] = ()  # triggers that are ignored until their condition has been false once
    grace: int = 0  # user messages until a muted trigger can be unmuted
    owner: Owner = "bot"
    team: str | None = None
    no_progress: float = 0.0  # leaky counter of turns in which the bot did not help

    def hand_off(self, team: str | None) -> Self:
        return self._replace(owner="person", team=team, hold=None, hold_left=0)

    def resume(self, handled: bool = True) -> Self:
        """Return ownership to the bots, reset the counters and mute the history-dependent triggers.

        `handled=False` means that no person dealt with the handoff, so it does not mute `always_human`.
        """
        if self.owner == "bot":
            return self
        muted: tuple[str, ...] = TRIGGERS_MUTED_ON_RESUME
        if not handled and ReasonCode.ALWAYS_HUMAN not in self.muted:
            muted = tuple(code for code in muted if code != ReasonCode.ALWAYS_HUMAN)
        return type(self)(route=self.route, muted=muted, grace=GRACE_MESSAGE_COUNT)

    def hold_route(self, route: str, messages: int = DEFAULT_HOLD_MESSAGE_COUNT) -> Self:
        return self._replace(hold=route, hold_left=messages)

    def release_hold(self) -> Self:
        return self._replace(hold=None, hold_left=0)

    @classmethod
    def from_dict(cls, fields: dict[str, Any]) -> Self:
        """The inverse of `_asdict()`, after a JSON round trip."""
        return cls(**{**fields, "muted": tuple(fields.get("muted", ()))})
