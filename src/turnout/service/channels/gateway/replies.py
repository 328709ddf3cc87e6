"""The gateway's reply to a turn or to a background task, independent of streaming."""

import json
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote

from turnout.connectors.bot import Json
from turnout.policy.reason_codes import ReasonCode
from turnout.service.bots.buttons import append_button_list
from turnout.service.bots.turn_result import TurnResult
from turnout.service.channels.gateway.schemas import CompletionBody
from turnout.text.background_tasks import BackgroundTask

MODEL_NAME = "turnout"
MAX_TITLE_WORDS, MAX_TITLE_CHARS, MAX_SUMMARY_CHARS = 6, 60, 4000
_RESULT_FIELDS = ("action", "reasons", "team", "handoff_id", "buttons", "notice")
# In the formats that Open WebUI parses.
_EMPTY_TASK_RESULTS: dict[str, Json] = {
    "tags": {"tags": []},
    "follow_ups": {"follow_ups": []},
    "queries": {"queries": []},
    "autocomplete": {"text": ""},
    "tool_selection": {"tool_calls": []},
}


@dataclass(slots=True)
class GatewayReply:
    model: str
    text: str
    details: Json  # the `turnout` field
    is_refusal: bool = False  # the client expects structured output, and `text` is not that
    tool_calls: list[Json] = field(default_factory=list)
    completion: Json | None = None  # see `BotResponse.completion`

    def build_headers(self) -> dict[str, str]:
        values = {
            name: self.details.get(name.lower().replace("-", "_"))
            for name in ("Route", "Action", "Confidence", "Satisfaction", "Team", "Handoff-Id")
        }
        values["Reasons"] = ",".join(self.details["reasons"]) or None
        return {
            f"X-Turnout-{name}": f"{value:.4f}" if isinstance(value, float) else quote(str(value), safe=",")
            for name, value in values.items()
            if value is not None
        }


def build_turn_reply(result: TurnResult, body: CompletionBody) -> GatewayReply:
    details = result.decision.to_dict() | {name: getattr(result, name) for name in _RESULT_FIELDS}
    reply = GatewayReply(
        result.decision.route, result.text, details, False, result.tool_calls, result.completion
    )
    if body.is_structured and not result.tool_calls:
        # A model's invalid output stays `content`, so that the client's validation can ask for a correction.
        is_bot_output = result.completion is not None or (body.expects_json and _is_json(result.text))
        reply.is_refusal = result.action != "route" or not is_bot_output
    if reply.is_refusal or not body.is_structured:
        reply.text = "\n\n".join(
            filter(None, (append_button_list(result.text, result.buttons), result.notice))
        )
    return reply


def build_task_reply(task: BackgroundTask, body: CompletionBody) -> GatewayReply:
    """No bot is called: it would treat the prompt as the customer's words."""
    title = " ".join(task.get_first_message().split()[:MAX_TITLE_WORDS])[:MAX_TITLE_CHARS] or "Support chat"
    # A front end replaces old messages with their summary, so an empty one would lose them.
    texts = {"summary": task.transcript[-MAX_SUMMARY_CHARS:], "emoji": "🙂"}
    text = texts.get(task.kind, title)
    value: Any = _EMPTY_TASK_RESULTS.get(task.kind)
    if value is None and (task.expects_json or body.expects_json):
        value = {{"image_prompt": "prompt", "other": "title"}.get(task.kind, task.kind): text}
    if value is not None:
        text = json.dumps(value, ensure_ascii=False)
    details = {"action": "task", "task": task.kind, "reasons": {ReasonCode.BACKGROUND_TASK.value: 1.0}}
    return GatewayReply(
        MODEL_NAME, text, details | {"handoff_id": None}, body.is_structured and not body.expects_json
    )


def _is_json(text: str) -> bool:
    try:
        return isinstance(json.loads(text), dict | list)
    except (ValueError, RecursionError):
        return False
