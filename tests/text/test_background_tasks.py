import pytest

from turnout.text.background_tasks import detect_task

CHAT = "USER: Where is my parcel?\nASSISTANT: Ask if you want to talk to a human."
TAGGED_CHAT = f"<chat_history>\n{CHAT}\n</chat_history>"


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        (f"### Task:\nMake a brief title that summarizes the history.\n{TAGGED_CHAT}", "title"),
        (f"### Task:\nList broad tags for the themes.\n{TAGGED_CHAT}", "tags"),
        (f"### Task:\nDecide whether search queries are needed.\n{TAGGED_CHAT}", "queries"),
        ("### Task:\nAct as an autocompletion system.\n<chat_history>\n</chat_history>", "autocomplete"),
        (f"### Task:\nErzeuge eine Überschrift.\n{TAGGED_CHAT}", "other"),
        (f"Task: propose three questions that this user could ask next.\nChat so far:\n{CHAT}", "follow_ups"),
        ("Name this conversation in a few words.\n\nHuman: The app crashes\nAI: Reinstall it.", "title"),
        ("Provide a short title.\n\nConversation:\nUser: I want a human", "title"),
        (f"{CHAT}\n\nSummarize the exchange above.", "summary"),
        (f"Résume cet échange en JSON.\n{CHAT}", "other"),
        (f"Give me a short title for this conversation.\n\n{CHAT}", "title"),
        (f"What would be a good title for the following chat?\n\n{CHAT}", "title"),
        (f"Based on the history, give this conversation a name.\n\n{CHAT}", "other"),
        ("Please generate a five word title for our conversation.", "title"),
    ],
)
def test_task_prompts_are_detected(text, kind):
    assert detect_task(text).kind == kind


def test_instruction_may_be_the_system_message():
    assert detect_task(CHAT, "Write a title for the chat.").get_first_message() == "Where is my parcel?"
    assert detect_task(f"History:\n{CHAT}\nQuery: yes", "Available Tools: []").kind == "tool_selection"


@pytest.mark.parametrize(
    "text",
    [
        CHAT,
        f"This is what your bot told me. I want a human.\n{CHAT}",
        f"Please give me a follow-up on this chat:\n{CHAT}",
        f"Please provide a refund as promised here.\n{CHAT}",
        f"The price tags were wrong, see this chat:\n{CHAT}",
        "Please write the title of the book on the invoice: Dune",
        "Can you summarize our conversation?",
        "Give me a transcript of this chat",
        f"Answer in JSON.\n{CHAT}\nUSER: Yes, a human please",
        f"### Task:\nAnswer from the context. Provide source tags.\n<context>\n{CHAT}\n</context>\nWhy?",
    ],
)
def test_customer_messages_are_not_tasks(text):
    assert detect_task(text, "You are a helpful assistant.") is None
