from turnout.config import Config, RouteConfig
from turnout.conversation import Conversation, Message

# Model-written.
EXAMPLES = {
    "billing": ["I was charged twice", "Send me the invoice", "My card was declined", "I want a refund"],
    "shipping": ["Where is my parcel?", "The delivery is late", "Track my package", "The courier never came"],
}


def make_examples_config(examples=EXAMPLES, **sections):
    return Config(routes={name: RouteConfig(examples=texts) for name, texts in examples.items()}, **sections)


def make_conversation(*texts, **labels):
    """Return a conversation that alternates between user and assistant messages."""
    roles = ("user", "assistant")
    return Conversation("c", [Message(roles[index % 2], text) for index, text in enumerate(texts)], **labels)


def remove_labels(conversations, *labels):
    """Remove labels from the messages, in place."""
    for conversation in conversations:
        for message in conversation.messages:
            for label in labels:
                setattr(message, label, None)
    return conversations
