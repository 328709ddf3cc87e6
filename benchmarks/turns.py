"""Conversations as the turns that the speed benchmarks time."""

import random
from typing import NamedTuple

from turnout.config import Config


class Turn(NamedTuple):
    """Alternating user and bot texts that end in a user message, and that message's route label."""

    history: list[str]
    route: str | None


def extract_turns(conversations):
    return [
        Turn([earlier.content for earlier in conversation.messages[: index + 1]], message.route)
        for conversation in conversations
        for index, message in enumerate(conversation.messages)
        if message.role == "user"
    ]


def sample_turns(corpora, corpus, conversations):
    """Every turn of a seeded sample of the test conversations."""
    test = corpora.read(corpus, "test")
    return extract_turns(random.Random(0).sample(test, min(conversations, len(test))))


def load_ten_examples(corpora, corpus):
    routes = Config.load(corpora.data / corpus / "routes-10.yaml").routes
    return {name: list(route.examples) for name, route in routes.items()}
