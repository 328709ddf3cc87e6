"""Pinning a tool-call loop to the bot that started it.

The loop's user message determines the route. A fallback bot's index is encoded as a prefix of each call's
id, so that any replica can continue the loop without stored state.
"""

import re

from turnout.connectors.bot import Json

_TAG = re.compile(r"fallback(\d{1,2})_")


def tag_tool_call_id(call: Json, bot_index: int) -> None:
    if bot_index and call.get("id"):
        call["id"] = f"fallback{bot_index}_{call['id']}"


def untag_tool_call_ids(messages: list[Json]) -> int:
    """Remove the prefixes in place, and return the index of the current loop's bot."""
    bot_index = 0
    for message in messages:
        if message["role"] == "user":
            bot_index = 0
        ids = [(message, "tool_call_id"), *((call, "id") for call in message.get("tool_calls") or ())]
        for parent, key in ids:
            if isinstance(parent.get(key), str) and (tag := _TAG.match(parent[key])):
                parent[key], bot_index = parent[key][tag.end() :], int(tag[1])
    return bot_index
