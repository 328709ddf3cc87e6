"""Finds the first message that reveals a conversation's route label."""

import re
from collections.abc import Sequence

from turnout.conversation import Conversation, Message

# Statements only, in the languages of the built-in phrases: a greeting often offers "I can connect you".
_TRANSFER_NOTICE = re.compile(
    r"\b(?:(?:transferr|connect|pass|hand|forward|rout|putt)ing|(?:['’]ll|will|let me|going to)(?: now)? "
    r"(?:transfer|connect|pass|hand|forward|route|put)) (?:you|this|your (?:ticket|chat|request|case)) "
    r"(?:to|with|over|on to|through)\b"
    r"|\b(?<!have )(?:you|ticket|chat|conversation|request|case)(?:['’]\w\w| #?\w+){0,3}"
    r"(?: been| being| was|(?:['’]ll| will| going to| about to)(?: \w+)? be) "
    r"(?:transferred|connected|passed|assigned|forwarded|routed|escalated) (?:to|with)\b"
    r"|\b(?:i|we)(?:['’]ve| have) (?:transferred|passed|assigned|forwarded|routed|escalated) "
    r"(?:you|this|your (?:ticket|chat|conversation|request|case)) (?:to|on to|over)\b"
    r"|\bich (?:verbinde (?:sie|dich)|leite (?:sie|dich|ihre? \w+|deine? \w+) .{0,60}weiter)\b"
    r"|\bje (?:vous|te) (?:transfère|passe|mets en relation)\b"
    r"|\b(?:te|le) (?:transfiero|paso con|comunico con|pongo en contacto con)\b"
    r"|\b(?:vou|estou) (?:te )?(?:transferi|encaminha)(?:r|ndo)(?: você| seu \w+)? para\b"
    r"|(?:正在|已|将)[为帮][您你]转(?:接|到|给)",
    re.IGNORECASE,
)


def get_label_leakage_index(conversation: Conversation) -> int:
    """Return the number of leading messages that may be used to train or evaluate routing.

    A human reply ("Anna from Billing here") leaks the route, unless its author's team differs from the
    final route. A transfer notice before that reply ("I'm transferring you to Billing") leaks it too.
    """
    end = next(
        (
            index
            for index, message in enumerate(conversation.messages)
            if _leaks_route_label(conversation, message)
        ),
        None,
    )
    return find_transfer_notice(conversation.messages[:end], is_taken_over=end is not None)


def _leaks_route_label(conversation: Conversation, message: Message) -> bool:
    is_human_reply = message.role == "assistant" and message.author == "human"
    return is_human_reply and (message.team is None or conversation.route in (None, message.team))


def find_transfer_notice(messages: Sequence[Message], is_taken_over: bool) -> int:
    """Return the index of the first reply that announces a transfer, or `len(messages)`.

    If `is_taken_over` is false, a notice counts only when no bot answers a later user message, because one
    bot may transfer to another. Replies before the first or after the last user message are ignored.
    """
    user_indexes = [index for index, message in enumerate(messages) if message.role == "user"]
    if not user_indexes:
        return len(messages)
    reply_authors = {index: reply.author for index, reply in enumerate(messages) if reply.role == "assistant"}
    last_bot_index = max((index for index, author in reply_authors.items() if author == "bot"), default=0)
    last_answered_index = max(
        (index for index in user_indexes if index < last_bot_index), default=user_indexes[0]
    )
    # In any language, the bot's last reply to a message with `handoff` true is a transfer notice.
    is_recorded = (
        is_taken_over and messages[last_answered_index].handoff and "human" not in reply_authors.values()
    )
    for index in range(user_indexes[0] if is_taken_over else last_answered_index, user_indexes[-1]):
        if index in reply_authors and (
            (is_recorded and index > last_answered_index) or _TRANSFER_NOTICE.search(messages[index].content)
        ):
            return index
    return len(messages)
