"""Conversion of one sender's Rasa events to conversations."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from turnout.conversation import Author, Conversation, Message
from turnout.data.importers.handoff_labels import has_later_bot_answer, mark_handoff
from turnout.data.options import ReadOptions
from turnout.data.quoted_threads import extract_new_text
from turnout.data.read_report import EMPTY_MESSAGE, ReadReport
from turnout.data.record import Keyword, Record, Timestamp, get_nested
from turnout.text.email_text import prepend_subject

# Rasa has no standard handoff, so it is recognized by the names of actions and custom payloads.
_HANDOFF_NAME = re.compile(
    r"hand_?(?:off|over)|escalat|to_(?:human|agent)|(?:live|human)_agent", re.IGNORECASE
)
_OFFER_OR_CANCELLATION = re.compile(
    r"(?:^|_)(?:ask|offer|suggest|propose|confirm(?:_|$)|check|should|validate|cancel|declin|den[iy]|reject"
    r"|abort|fail|unavailable|no_|not_)",
    re.IGNORECASE,
)
_DENIAL_INTENTS = {"deny", "no", "decline", "reject", "cancel"}
_TEAM_SLOTS = {"team", "route", "department", "handoff_to", "handoff_team"}
# /intent, /intent@0.9, /intent{"slot": 1} and /SetSlots(slot=1)
_PAYLOAD = re.compile(r"(/[\w.+/-]+)(?:@[\d.]+)?\s*(?:[{(].*[})])?", re.DOTALL)
_REMINDER_PREFIX = "EXTERNAL: "


class Event(Record):
    event: Keyword
    timestamp: Timestamp = None
    text: str = ""
    name: str = ""
    value: Any = None
    input_channel: Keyword = ""
    parse_data: Any = None
    data: Any = None
    metadata: Any = None


def convert_events(
    sender_id: str, events: Sequence[Event], options: ReadOptions, report: ReadReport
) -> Iterator[Conversation]:
    """Yield one conversation per session."""
    titles: dict[str, str] = {}  # a button can be clicked in a later session
    session, session_number = _Session(sender_id, titles, options, report), 1
    for event in events:
        if event.event == "session_started" and session.has_user_message:
            yield session.build_conversation()
            session_number += 1
            session = _Session(f"{sender_id}#{session_number}", titles, options, report)
        else:
            session.add_event(event)
    if session.messages or session_number == 1:
        yield session.build_conversation()


class _Session:
    def __init__(
        self, conversation_id: str, titles: dict[str, str], options: ReadOptions, report: ReadReport
    ) -> None:
        self._id, self._titles, self._options, self._report = conversation_id, titles, options, report
        self._location = f"conversation {conversation_id}"
        self.messages: list[Message] = []
        self.has_user_message = False
        self._route: str | None = None
        self._offered_buttons: list[tuple[str, str]] = []  # (payload, title), since the last user message
        self._transfer_indexes: list[int] = []
        self._handoff_action_indexes: list[int] = []

    def add_event(self, event: Event) -> None:
        if event.event == "user":
            self._add_user_message(event)
        elif event.event in ("bot", "agent"):
            self._add_reply(event)
        elif event.event == "pause":
            self._transfer_indexes.append(len(self.messages))
        elif event.event == "action":
            if _HANDOFF_NAME.search(event.name) and not _OFFER_OR_CANCELLATION.search(event.name):
                self._handoff_action_indexes.append(len(self.messages))
        elif event.event == "slot" and event.name in _TEAM_SLOTS and isinstance(event.value, str):
            # Slots that are set before the first message are carried over from the previous session.
            self._route = self._options.resolve_route(event.value) if self.messages else None

    def build_conversation(self) -> Conversation:
        actions = [index for index in self._handoff_action_indexes if not self._is_declined(index)]
        mark_handoff(self.messages, self._transfer_indexes + actions)
        return Conversation(self._id, self.messages, self._route)

    def _is_declined(self, index: int) -> bool:
        """Whether an action named like a handoff was only an offer, because the dialog continued."""
        answer = next((message for message in self.messages[index:] if message.role == "user"), None)
        is_denied = answer is not None and (answer.intent or "").lower() in _DENIAL_INTENTS
        return is_denied or has_later_bot_answer(self.messages, index)

    def _add_user_message(self, event: Event) -> None:
        if event.text.startswith(_REMINDER_PREFIX) or (
            event.metadata and get_nested(event.metadata, "is_external")
        ):
            self._report.record_skip("reminder or external event", self._location)
            return
        text = self._resolve_payload(event.text) if self._offered_buttons or "/" in event.text else event.text
        self._offered_buttons = []
        if text is None:
            self._report.record_skip("command or payload without a button title", self._location)
            return
        if "mail" in event.input_channel:
            text = extract_new_text(text, True, self._location, self._report)
            subject = get_nested(event.metadata, "subject")
            if isinstance(subject, str) and not self.has_user_message:
                text = prepend_subject(subject, text)
        if not text.strip():
            self._report.record_skip(EMPTY_MESSAGE, self._location)
            return
        name = get_nested(event.parse_data, "intent", "name")
        intent = str(name) if name else None
        route = self._options.get_mapped_route(intent)
        self.messages.append(Message("user", text, route, intent, timestamp=event.timestamp))
        self.has_user_message = True

    def _resolve_payload(self, text: str) -> str | None:
        """Return the title of the clicked button, the typed text, or None for an unknown payload."""
        key, payload = _normalize_payload(text), _PAYLOAD.fullmatch(text.strip())
        titles = [title for offered, title in self._offered_buttons if offered == key]
        if titles or not payload:
            return titles[0] if titles else text
        # A channel may add or reformat the entities, so the intent alone decides if it is unique.
        titles = [
            title for offered, title in self._offered_buttons if offered.partition("{")[0] == payload[1]
        ]
        return self._titles.get(key) or (titles[0] if len(titles) == 1 else None)

    def _add_reply(self, event: Event) -> None:
        if event.data:
            custom = get_nested(event.data, "custom")
            if isinstance(custom, dict) and any(_is_handoff_key(key, value) for key, value in custom.items()):
                self._transfer_indexes.append(len(self.messages))
            buttons = list(_iter_buttons(event.data))
            self._offered_buttons += buttons
            self._titles.update(buttons)
        if event.text:
            author: Author = "human" if event.event == "agent" else "bot"
            self.messages.append(Message("assistant", event.text, author=author, timestamp=event.timestamp))
        else:
            self._report.record_skip(EMPTY_MESSAGE, self._location)


def _is_handoff_key(key: str, value: object) -> bool:
    return bool(value and _HANDOFF_NAME.search(key) and not _OFFER_OR_CANCELLATION.search(key))


def _normalize_payload(payload: str) -> str:
    """Domain files double the braces and may use single quotes."""
    return "".join(payload.split()).replace("{{", "{").replace("}}", "}").replace("'", '"')


def _iter_buttons(data: Any) -> Iterator[tuple[str, str]]:
    """Yield `(payload, title)` from buttons, quick replies, carousel elements and custom payloads."""
    stack = [data]
    while stack:
        value = stack.pop()
        if isinstance(value, list):
            stack += reversed(value)
        elif isinstance(value, dict):
            payload, title = value.get("payload"), value.get("title")
            if isinstance(payload, str) and isinstance(title, str) and title.strip():
                yield _normalize_payload(payload), title.strip()
            else:
                stack += filter(None, value.values())
