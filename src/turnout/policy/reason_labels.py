"""Readable labels for reason codes, shared by the console and the evaluation report."""

from turnout.policy.reason_codes import ReasonCode

# Each reason code's label, and the format of its value if the value is shown.
_REASON_LABELS: dict[str, tuple[str, str]] = {
    ReasonCode.ALWAYS_HUMAN: ("Route is for people only", ""),
    ReasonCode.ASKED_FOR_PERSON: ("Asked for a person", "{:.0%}"),
    ReasonCode.BACKGROUND_TASK: ("A chat front end's background task", ""),
    ReasonCode.BOT_ASKED: ("The bot asked for a person", ""),
    ReasonCode.BOT_FAILED: ("The bot failed", ""),
    ReasonCode.BOUNCING: ("Bouncing between routes", "{:g} times"),
    ReasonCode.EMERGENCY: ("Emergency", "{:.0%}"),
    ReasonCode.FALLBACK: ("A fallback bot answered", ""),
    ReasonCode.FORCED: ("Route set by the caller", ""),
    ReasonCode.FRUSTRATED: ("Sounds frustrated", "{:.0%}"),
    ReasonCode.HELD: ("Held by the bot", ""),
    ReasonCode.HIGH_RISK: ("Several signs of trouble", ""),
    ReasonCode.HOLDING: ("The bot keeps the next message", ""),
    ReasonCode.LOW_SATISFACTION: ("Low satisfaction", "{:.2f}"),
    ReasonCode.MESSAGE_CUT: ("Long message, read in part", ""),
    ReasonCode.NO_BOT: ("The route has no bot", ""),
    ReasonCode.NO_PROGRESS: ("Making no progress", ""),
    ReasonCode.NOBODY_AVAILABLE: ("Nobody at work", ""),
    ReasonCode.OUT_OF_SCOPE: ("Fits no route", "{:.0%}"),
    ReasonCode.PREDICTED_HANDOFF: ("Likely to need a person", "{:.0%}"),
    ReasonCode.REPEATED: ("Repeats itself", "{:.0%}"),
    ReasonCode.REPEATED_CLARIFY: ("Repeatedly not understood", "{:g} times"),
    ReasonCode.REPEATED_QUESTION: ("Keeps asking the same", ""),
    ReasonCode.REQUESTED: ("Requested through the API", ""),
    ReasonCode.SUSTAINED_FRUSTRATION: ("Sustained frustration", ""),
    ReasonCode.TAKEN_OVER: ("Taken over in the help desk", ""),
    ReasonCode.UNDELIVERED: ("A reply could not be delivered", ""),
    ReasonCode.UNSURE: ("Unsure of the route", "{:.0%}"),
    ReasonCode.WAIT_TIMED_OUT: ("Not accepted in time", ""),
    ReasonCode.WITHDREW_REQUEST: ("Withdrew the request for a person", ""),
}


def format_reason(code: str, value: float | None = None) -> str:
    """A custom code from a bot or an API caller is its own label."""
    label, value_format = _REASON_LABELS.get(code) or (code.replace("_", " ").capitalize(), "")
    return f"{label} ({value_format.format(value)})" if value_format and value is not None else label
