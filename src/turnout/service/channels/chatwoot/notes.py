"""Private notes that explain a handoff's events to the agents. They quote no customer text."""

from turnout.policy.reason_codes import filter_triggers
from turnout.policy.rules import RatingScale
from turnout.service.store.handoffs import Handoff

_FIXED_NOTES = {
    "timed_out": "Nobody has replied yet. The customer is still queued, and the bots answer until you reply.",
    "withdrawn": "The customer withdrew the request for a person, so the bots have this conversation again.",
    "recovered": "The bot has recovered and answered, so the bots have this conversation again.",
}
NOTE_EVENTS = ("queued", "escalated", "transferred", *_FIXED_NOTES)


def format_note(event: str, handoff: Handoff, scale: RatingScale | None, transfer_count: int) -> str:
    """`transfer_count` is the length of `handoff.transfers` at the time of `event`."""
    lines = (
        ["**EMERGENCY: someone may be in danger.**"] if handoff.is_emergency and not handoff.closed_at else []
    )
    if event in _FIXED_NOTES:
        return "\n".join([*lines, _FIXED_NOTES[event]])
    if event == "transferred":
        transfer = handoff.transfers[transfer_count - 1]
        lines.append(f"Transferred from {transfer['from_team']} to **{transfer['to_team']}**.")
        if transfer["note"]:
            lines.append(f"- Note from {transfer['agent'] or transfer['from_team']}: {transfer['note']}")
    elif event == "escalated":
        lines.append(f"This handoff to **{handoff.team}** has a new reason.")
    else:
        lines.append(f"Turnout handed this conversation to **{handoff.team}**.")
    lines.append(f"- Why: {', '.join(code.replace('_', ' ') for code in filter_triggers(handoff.reasons))}")
    if handoff.route:
        lines.append(f"- Topic: {handoff.route}")
    if scale and handoff.satisfaction is not None:
        lines.append(
            f"- Predicted satisfaction: {handoff.satisfaction:.1f} ({scale.low:g} to {scale.high:g})"
        )
    return "\n".join(lines)
