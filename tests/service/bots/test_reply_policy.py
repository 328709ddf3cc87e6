import pytest

from turnout.config.bots import GatewayTexts
from turnout.policy.decision import Decision
from turnout.service.bots.reply_policy import append_not_queued_text, select_reply_without_bot

TEXTS = GatewayTexts()


def select_handoff_reply(reason, in_tool_loop=False):
    decision = Decision("legal", 1, {"legal": 1}, None, "handoff", "lawyers", {reason: 1})
    return select_reply_without_bot(decision, TEXTS, has_bot=True, shadow=False, in_tool_loop=in_tool_loop)


def test_stateless_emergency_gives_advice_and_promises_no_person():
    result = append_not_queued_text(select_handoff_reply("emergency"), TEXTS)
    assert result.text == f"{TEXTS.emergency}\n\n{TEXTS.not_queued}"


@pytest.mark.parametrize(
    ("reason", "calls_bot"), [("always_human", False), ("emergency", False), ("low_satisfaction", True)]
)
def test_tool_loop_does_not_bypass_always_human_or_emergency(reason, calls_bot):
    assert (select_handoff_reply(reason, in_tool_loop=True) is None) == calls_bot
