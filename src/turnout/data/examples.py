"""Conversion of the route examples in turnout.yaml to conversations."""

from turnout.config import Config
from turnout.conversation import Conversation, Message


def build_example_conversations(config: Config) -> list[Conversation]:
    return [
        Conversation(f"{name}-{index}", [Message("user", text, route=name)])
        for name, route in config.routes.items()
        for index, text in enumerate(route.examples)
    ]
