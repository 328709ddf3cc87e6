import pytest

from turnout.conversation import Conversation, Message
from turnout.data.transfer_detection import get_label_leakage_index


@pytest.mark.parametrize(
    ("author", "team", "expected_index"),
    [
        ("bot", None, 3),
        ("automation", None, 3),
        ("human", None, 1),
        ("human", "billing", 1),
        ("human", "desk", 3),
    ],
)
def test_leakage_index_is_first_reply_that_may_be_from_final_team(author, team, expected_index):
    reply = Message("assistant", "Anna here.", author=author, team=team)
    messages = [Message("user", "Hi"), reply, Message("user", "My invoice")]
    assert get_label_leakage_index(Conversation("c", messages, route="billing")) == expected_index


def make_ticket(*lines):
    """Each line is "speaker: text". A user's line that ends in "!" led to a handoff."""
    parsed_lines = [line.split(": ", 1) for line in lines]
    messages = [
        Message("user", text, handoff=text.endswith("!"))
        if speaker == "user"
        else Message("assistant", text, author=speaker)
        for speaker, text in parsed_lines
    ]
    return Conversation("c", messages, route="billing")


@pytest.mark.parametrize(
    "notice",
    [
        "bot: I'm transferring you to Billing.",
        "bot: Let me connect you with our Finance team",
        "bot: I’ll put you through to accounts",
        "automation: Your ticket #4102 has been assigned to Finance.",
        "bot: You'll be connected to Billing",
        "bot: You are about to be transferred to Billing",
        "automation: Your ticket #4102 will now be assigned to Finance.",
        "automation: We've forwarded your request to Billing",
        "bot: Ich leite Sie an die Buchhaltung weiter.",
        "bot: Je vous transfère à la facturation.",
        "bot: Te paso con facturación.",
        "bot: Vou transferir você para o financeiro.",
        "bot: 正在为您转接财务部",
    ],
)
@pytest.mark.parametrize("ending", [[], ["bot: Please wait", "user: ok", "human: Anna here"]])
def test_leakage_index_is_transfer_notice(notice, ending):
    assert (
        get_label_leakage_index(
            make_ticket("user: Hi", "bot: Yes?", "user: Twice", notice, "user: ok", *ending)
        )
        == 3
    )


def test_bot_reply_to_labelled_handoff_is_transfer_notice():
    assert (
        get_label_leakage_index(
            make_ticket("user: Człowiek!", "bot: Łączę z księgowością", "user: ok", "human: Anna")
        )
        == 1
    )


@pytest.mark.parametrize(
    "lines",
    [
        ["user: Hi", "bot: I can connect you to an agent. What is wrong?", "user: Twice", "human: Anna"],
        ["user: Hi", "bot: The money has been transferred to your bank", "user: No", "human: Anna"],
        ["user: Hi", "bot: Would you like to be transferred to an agent?", "user: No", "human: Anna"],
        ["user: Hi", "bot: You can ask to be connected to a person", "user: Twice", "human: Anna"],
        ["user: Offline", "bot: You must be connected to Wi-Fi", "user: I am", "human: Anna"],
        ["user: Offline", "bot: Have you been connected to the VPN?", "user: Yes", "human: Anna"],
        ["bot: Connecting you to our assistant", "user: Twice", "human: Anna"],
        ["user: Wrong!", "bot: Sorry", "user: Twice", "bot: When?", "user: Today", "human: Anna"],
        ["user: Hi", "bot: Transferring you to the billing bot", "user: Twice", "bot: When?", "user: Today"],
    ],
)
def test_non_transfer_replies_exclude_no_user_message(lines):
    assert not any(line.startswith("user") for line in lines[get_label_leakage_index(make_ticket(*lines)) :])
