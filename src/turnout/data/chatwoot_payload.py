"""The parser for Chatwoot messages, in the webhook and REST API shapes.

The importer and the live connector both use it, so that training and serving read the same text.
"""

from contextlib import suppress
from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field, PlainValidator

from turnout.conversation import Author, Role
from turnout.data.record import Keyword, Record, Timestamp, decode_embedded_json, get_nested
from turnout.text.email_text import prepend_subject, remove_quoted_thread

CSAT_SCALE = (1.0, 5.0)

MessageType = Literal["incoming", "outgoing", "activity", "template"]
# Webhooks send the name of the type, and the REST API sends its index.
_MESSAGE_TYPES: dict[str, str] = {str(index): name for index, name in enumerate(get_args(MessageType))}
_BOT_SENDER_TYPES = {"agent_bot", "agentbot", "captain_assistant", "captain::assistant"}


def _parse_message_type(value: object) -> str:
    name = str(value).strip().lower()
    return _MESSAGE_TYPES.get(name, name)


def _parse_attributes(value: object) -> object:
    """Chatwoot keeps attributes as a JSON string if an API client sent them as one."""
    attributes = value if isinstance(value, dict) else decode_embedded_json(value)
    return attributes if isinstance(attributes, dict) else {}


_Attributes = Annotated[dict[str, Any], PlainValidator(_parse_attributes), Field(default_factory=dict)]


class ChatwootSender(Record):
    id: str | None = None
    name: str | None = None
    type: Keyword = ""  # a contact has no type in webhooks


class _Attachment(Record):
    file_type: str = "file"


class ChatwootMessage(Record):
    """a Chatwoot message with `id` and `message_type`."""

    id: int
    message_type: Annotated[MessageType, BeforeValidator(_parse_message_type)]
    conversation_id: str | None = None  # REST API only
    content: str = ""  # Markdown, not HTML
    content_type: Keyword = "text"
    content_attributes: _Attributes
    additional_attributes: _Attributes
    private: bool = False
    status: Keyword = ""
    created_at: Timestamp = None
    sender: ChatwootSender | None = None
    sender_type: Keyword = ""  # only in a conversation's `messages`
    attachments: tuple[_Attachment, ...] = ()

    @property
    def is_public(self) -> bool:
        """False for private notes, activity messages and deleted messages."""
        return not (self.private or self.message_type == "activity" or self.content_attributes.get("deleted"))

    @property
    def role(self) -> Role:
        return "user" if self.message_type == "incoming" else "assistant"

    @property
    def author(self) -> Author:
        """The author of a reply. An incoming message has the default value of `Message.author`."""
        sender_type = (self.sender and self.sender.type) or self.sender_type
        if self.message_type == "incoming" or sender_type in _BOT_SENDER_TYPES:
            return "bot"
        # A campaign or an automation rule may send under an agent's name.
        if (
            self.message_type != "outgoing"
            or self.content_attributes.get("automation_rule_id")
            or self.additional_attributes.get("campaign_id")
        ):
            return "automation"
        # An agent's reply from a paired phone has `external_echo` and no sender.
        is_human = self.sender or sender_type == "user" or self.content_attributes.get("external_echo")
        return "human" if is_human else "automation"

    @property
    def agent_name(self) -> str | None:
        return self.sender.name if self.sender and self.author == "human" else None

    @property
    def is_incoming_email(self) -> bool:
        is_email = self.content_type == "incoming_email" or "email" in self.content_attributes
        return is_email and self.message_type == "incoming"

    @property
    def is_auto_reply(self) -> bool:
        """Whether this is an automatic e-mail, such as an out-of-office reply."""
        return get_nested(self.content_attributes, "email", "auto_reply") is True

    @property
    def clicked_button_title(self) -> str | None:
        """The customer's choice. Chatwoot stores it on the message that offered the buttons."""
        if self.content_type != "input_select":
            return None
        return self._get_string("submitted_values", 0, "title") or None

    @property
    def csat_rating(self) -> float | None:
        """The customer's answer to a survey message, if it is on `CSAT_SCALE`."""
        if self.content_type != "input_csat":
            return None
        rating = get_nested(self.content_attributes, "submitted_values", "csat_survey_response", "rating")
        with suppress(ValueError):
            if CSAT_SCALE[0] <= float(str(rating)) <= CSAT_SCALE[1]:
                return float(rating)
        return None

    @property
    def delivery_error(self) -> str | None:
        """Why the channel rejected a reply. Chatwoot reports it later, in a `message_updated` event."""
        error = self.content_attributes.get("external_error")
        return str(error or "Delivery failed") if error or self.status == "failed" else None

    def get_text(self, is_first_message: bool = False) -> str:
        """Return the text for the model: no quoted e-mail thread, and the subject in the first message.

        A message without a body gives its subject, or else placeholders such as `[image]`.
        """
        text = self.content.strip()
        if self.is_incoming_email:
            # Despite its name, `quoted` is the new text without the quoted thread.
            text = (
                self._get_string("email", "text_content", "quoted")
                or self._get_string("email", "html_content", "quoted")
                or remove_quoted_thread(text)
            )
            if is_first_message or not text:
                text = prepend_subject(self._get_string("email", "subject"), text)
        return text or " ".join(f"[{attachment.file_type}]" for attachment in self.attachments)

    def _get_string(self, *keys: str | int) -> str:
        value = get_nested(self.content_attributes, *keys)
        return value.strip() if isinstance(value, str) else ""
