"""Recognizing the prompts that a chat front end sends in the user's role, such as a request for a title.

A false positive would ignore a customer, so a quoted transcript alone is never enough.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from turnout.conversation import Message

MAX_INSTRUCTION_CHARS = 4000

_KIND = re.compile(
    r"\b(?:(?P<title>title|headline|heading|(?:re)?name (?:for |of )?(?:this|the|our) (?:\w+ )?(?:chat|conv))"
    r"|(?P<tags>tags?\b|keywords|labels|categor)"
    r"|(?P<follow_ups>follow.?ups?\b|(?:questions|replies|prompts)\b.{0,80}\bnext"
    r"|next (?:questions|messages))"
    r"|(?P<queries>search (?:quer|terms))"
    r"|(?P<autocomplete>auto-?complet)"
    r"|(?P<image_prompt>image (?:generation|prompt))"
    r"|(?P<summary>summar))",
    re.IGNORECASE,
)
_IMPERATIVE = re.compile(
    r"(?:^|[.:,] |\b(?:please|task is to) )(?:analy[sz]e|assign|categori[sz]e|classify|come up with|create|"
    r"extract|generate|give|label|list|make|name|output|produce|propose|provide|rename|return|suggest|"
    r"summari[sz]e|tag|title|write)\b",
    re.IGNORECASE | re.MULTILINE,
)
_FIRST_PERSON = re.compile(r"\b(?:I|me|my)\b", re.IGNORECASE)
_CHAT_REFERENCE = re.compile(
    r"\b(?:this|the|our) (?:\w+ )?(?:chat|conversation|dialog(?:ue)?)\b", re.IGNORECASE
)
# Unambiguous before a transcript, even as a question or in the first person.
_TITLE_REQUEST = re.compile(
    r"\b(?:title|headline|tags) for (?:this|the|our) (?:\w+ )?(?:chat|conversation)\b"
    r"|\bgive (?:this|the|our) (?:chat|conversation) an? (?:\w+ ){0,2}(?:name|title)\b",
    re.IGNORECASE,
)
_SPEAKER = re.compile(
    r"^[ |>*#-]{0,6}(?:(?P<user>user|human|customer)|assistant|ai|bot|response)\**:",
    re.IGNORECASE | re.MULTILINE,
)
_TRANSCRIPT_TAG = re.compile(r"</?(?:chat_history|conversation|transcript)>")
# Open WebUI's prompts that quote no transcript.
_KINDS_BY_PREFIX = {
    "Your task is to reflect the speaker's likely facial expression": "emoji",
    "You have been provided with a set of responses from various models": "other",
}
_PREFIXES = tuple(_KINDS_BY_PREFIX)
_TOOL_PREFIXES = ("Query:", "History:")


class BackgroundTask(NamedTuple):
    kind: str  # a group name of `_KIND`, `emoji`, `tool_selection` or `other`
    instruction: str
    transcript: str

    @property
    def expects_json(self) -> bool:
        return "json" in self.instruction.lower()

    def get_first_message(self) -> str:
        """The text of the transcript's first message, without its speaker label."""
        labels = _SPEAKER.finditer(self.transcript)
        first, second = next(labels, None), next(labels, None)
        return self.transcript[first.end() if first else 0 : second.start() if second else None].strip()


def parse_task(text: str, system_text: str = "") -> BackgroundTask:
    """Split a prompt that is known to be a task."""
    boundaries = [match.start() for pattern in (_TRANSCRIPT_TAG, _SPEAKER) if (match := pattern.search(text))]
    start = min(boundaries, default=len(text))
    instruction, transcript = text[:start], text[start:]
    if not instruction.strip():  # the instruction follows the transcript, or is the system message
        quoted, separator, ending = transcript.rstrip().rpartition("\n\n")
        is_instruction = separator and not _SPEAKER.search(ending)
        instruction, transcript = (ending, quoted) if is_instruction else (system_text, transcript)
    instruction = instruction[:MAX_INSTRUCTION_CHARS]
    if system_text.startswith("Available Tools:") and text.startswith(_TOOL_PREFIXES):
        kind = "tool_selection"
    elif prefix := next(filter(text.startswith, _KINDS_BY_PREFIX), None):
        kind = _KINDS_BY_PREFIX[prefix]
    else:
        kind = ((match := _KIND.search(instruction)) and match.lastgroup) or "other"
    return BackgroundTask(kind, instruction, _TRANSCRIPT_TAG.sub("", transcript).strip())


def detect_task(text: str, system_text: str = "") -> BackgroundTask | None:
    """`system_text` is the system message directly before `text`, if there is one."""
    if text.startswith(_PREFIXES):
        return parse_task(text)
    if not _may_be_task(text):
        return None
    task = parse_task(text, system_text)
    instruction = task.instruction
    if "<context>" in instruction:  # retrieved documents, which wrap a real question
        return None
    if task.kind == "tool_selection" or (text.lstrip().startswith("### Task:") and "<chat_history>" in text):
        return task
    if task.transcript and _TITLE_REQUEST.search(instruction):
        return task
    if _FIRST_PERSON.search(instruction):
        return None
    if task.kind != "other" and _IMPERATIVE.search(instruction):
        is_title_request = task.kind in ("title", "tags") and _CHAT_REFERENCE.search(instruction)
        return task if task.transcript or is_title_request else None
    # In any language: a request for JSON about a finished exchange.
    speakers = [match.lastgroup for match in _SPEAKER.finditer(task.transcript)]
    is_finished = "user" in speakers and speakers[-1] != "user" and not task.transcript.endswith(":")
    return task if task.expects_json and is_finished else None


def _may_be_task(text: str) -> bool:
    """A necessary condition that takes about a microsecond, since it is tested on every user message."""
    if ":" in text and ("<" in text or text.startswith(_TOOL_PREFIXES) or _SPEAKER.search(text)):
        return True
    lowercase = text.lower()
    has_noun = "chat" in lowercase or "conversation" in lowercase or "dialog" in lowercase
    return has_noun and _CHAT_REFERENCE.search(text) is not None


def detect_tasks(messages: Sequence[Message]) -> dict[int, BackgroundTask]:
    """By index: each task prompt, and the replies that follow it."""
    tasks, task = {}, None
    for index, message in enumerate(messages):
        if message.role == "user":
            task = detect_task(message.content, get_system_text(messages, index))
        if task and message.role != "system":
            tasks[index] = task
    return tasks


def get_system_text(messages: Sequence[Message], index: int) -> str:
    return messages[index - 1].content if index and messages[index - 1].role == "system" else ""
