import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from turnout.config.service import RedactionConfig
from turnout.service.redaction import CardContext, Redactor

VISA, AMEX = "4111 1111 1111 1111", "3782 822463 10005"
REDACTOR = Redactor(RedactionConfig())


def redact_last_message(*messages):
    """A message that starts with "bot: " is the assistant's."""
    context = CardContext()
    for message in messages:
        role = "assistant" if message.startswith("bot: ") else "user"
        context, text, _ = REDACTOR.redact_message(context, role, message)
    return text


@pytest.mark.parametrize(
    "template",
    [
        "cvv {}",
        "CVV2: {}",
        "cvc{}",
        "C.V.V. #{}",
        "my security code is {}.",
        "the security code on that one should be {} I think",
        "{} is the CVV",
        "the three digits on the back are {}",
        "Prüfnummer {}",
        "安全码是{}",
        "cvv {} 12/28",
        f"{VISA} {{}}",
        f"{VISA} 12/28 {{}}",
        f"{VISA}|12|2028|{{}}",
        f"{VISA}, exp 12/28, {{}}",
        f"{VISA}\nAnn Lee\n1228\n{{}}",
        f"code {{}} for {VISA}",
    ],
)
@pytest.mark.parametrize("code", ["737", "273", "７３７"])
def test_code_in_the_same_message_is_redacted(template, code):
    assert REDACTOR.redact_text(template.format(code)) == template.format("[code]").replace(
        VISA, "[card ending 1111]"
    )


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        ([VISA, "737"], "[code]"),
        ([VISA, "bot: Expiry?", "12/28", "Ann Lee", "and it's 7 3 7"], "and it's [code]"),
        ([AMEX, "7373"], "[code]"),
        (["bot: What are the 3 digits on the back of your card?", "737"], "[code]"),
        (["bot: And the CVV?", "where is it?", "bot: By the signature.", "ok 7373"], "ok [code]"),
        (["bot: And the CVV?", "737", "bot: Thanks, I have 737."], "bot: Thanks, I have [code]."),
        (["cvv 737", "sorry, 738"], "sorry, [code]"),
    ],
)
def test_code_in_a_later_message_is_redacted(messages, expected):
    assert redact_last_message(*messages) == expected


@pytest.mark.parametrize(
    "messages",
    [
        ["737"],
        ["bot: What is your order number?", "4521"],
        [VISA, "a", "b", "c", "d", "737"],
        [VISA, "4521"],
        [VISA, "my order number is 737"],
        [VISA, "I was charged 250 twice, and $120, 130.50 and 140 euros"],
        [VISA, "call 555 123 4567, I live at 221 Baker Street"],
        [VISA, "bot: We have 150 shops."],
        ["I forgot my CVV for order 4521 from 2026"],
        ["the security code was 482913"],
        ["bot: And the CVV?", "the card ending in 1111?"],
    ],
)
def test_other_numbers_are_kept(messages):
    assert redact_last_message(*messages) == messages[-1]


def test_json_stays_valid_and_keys_identify_codes():
    arguments = {
        "number": 4111111111111111,
        "typed": "4111\u00a01111\n1111 1111",
        "cvv": 737,
        "amount": "250",
    }
    extra = {"calls": [{"arguments": json.dumps(arguments)}], VISA: 1, "cardCvc": "737", "handoff_id": 123}
    redacted = REDACTOR.redact_json(extra)
    card = "[card ending 1111]"
    assert json.loads(redacted.pop("calls")[0]["arguments"]) == arguments | {
        "number": card,
        "typed": card,
        "cvv": "[code]",
    }
    assert redacted == {card: 1, "cardCvc": "[code]", "handoff_id": 123}


def test_other_kinds_are_redacted_only_when_configured():
    text = "ann@example.com, +49 151 2345678, (555) 123-4567, "
    text += "GB82 WEST 1234 5698 7654 32 for K-123456, order 45000012"
    config = RedactionConfig(emails=True, phone_numbers=True, ibans=True, patterns={"customer": r"K-\d{6}"})
    assert REDACTOR.redact_text(text) == text
    assert (
        Redactor(config).redact_text(text)
        == "[email], [phone], [phone], [iban] for [customer], order 45000012"
    )


def test_digest_form_does_not_depend_on_hidden_digits():
    assert len({REDACTOR.redact_for_digest(text) for text in ("737", "7373", "[code]")}) == 1
    assert REDACTOR.redact_for_digest(VISA) == "[card ending 1111]"


TOKENS = [
    VISA,
    AMEX,
    "737",
    "1234",
    "12/28",
    "cvv",
    "order",
    "security code",
    "is",
    "$",
    ",",
    "\n",
    "İ",
    "{",
    "[",
]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.lists(st.sampled_from(TOKENS), max_size=6).map(" ".join), max_size=4))
def test_stored_text_has_no_card_and_matches_its_live_text(texts):
    context = CardContext()
    for text in texts:
        context, stored, _ = REDACTOR.redact_message(context, "user", text)
        assert VISA not in stored and AMEX not in stored
        assert REDACTOR.matches_stored(stored, text) and not REDACTOR.matches_stored(stored, f"{text} more")
