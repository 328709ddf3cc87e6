"""A bot's buttons: showing them on text-only channels, and recognizing a press."""

from collections.abc import Sequence

from turnout.service.bots.reply_metadata import ReplyMetadata
from turnout.service.store.messages import StoredMessage

Buttons = Sequence[dict[str, str]]


def get_buttons(message: StoredMessage) -> Buttons:
    metadata = ReplyMetadata.from_message(message)
    return metadata.buttons if metadata else ()


def append_button_list(text: str, buttons: Buttons) -> str:
    choices = "\n".join(f"{number}. {button['title']}" for number, button in enumerate(buttons, 1))
    return "\n\n".join(filter(None, (text, choices)))


def find_pressed_button(
    earlier_messages: Sequence[StoredMessage], text: str
) -> tuple[str | None, str | None]:
    """The route of the bot that showed the button, which the model cannot infer, and the button's payload."""
    metadata = ReplyMetadata.from_message(earlier_messages[-1]) if earlier_messages else None
    if metadata and (payload := _match_button(metadata.buttons, text)):
        return metadata.route, payload
    return None, None


def _match_button(buttons: Buttons, text: str) -> str | None:
    """The payload of the button that `text` names: by title, by payload or else by number."""
    normalized = text.strip().casefold()
    names = [(button[key], button) for key in ("title", "payload") for button in buttons]
    names += [(f"{number}{dot}", button) for number, button in enumerate(buttons, 1) for dot in ("", ".")]
    return next((button["payload"] for name, button in names if name.strip().casefold() == normalized), None)
