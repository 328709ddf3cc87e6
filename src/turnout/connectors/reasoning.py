"""Removing a model's `<think>` blocks from a complete or streamed reply."""

import re

_TAG_NAMES = ("think", "thinking", "thought", "reasoning")
_OPENING_TAGS = (*(f"<{name}>" for name in _TAG_NAMES), "[think]")
_CLOSING_TAGS = (*(f"</{name}>" for name in _TAG_NAMES), "[/think]")
_TAGS = _OPENING_TAGS + _CLOSING_TAGS
_TAG = re.compile(f"({'|'.join(map(re.escape, _TAGS))})", re.IGNORECASE | re.ASCII)
_MAX_TAG_LENGTH = max(map(len, _TAGS))


class ReasoningFilter:
    """Some chat templates put the opening tag in the prompt, so that a reply has only the closing tag.

    With `buffer_start`, text is withheld until the first tag or the end, in case it is such reasoning.
    """

    def __init__(self, buffer_start: bool = False) -> None:
        self.has_unopened_block = False
        self.has_reasoning = False
        self._is_buffering = buffer_start
        self._closing_tag: str | None = None  # set inside a block
        self._partial_tag = ""
        self._pending: list[str] = []
        self._has_output = False

    def filter_text(self, text: str) -> str:
        """Consume the next part of the reply, and return the text that is safe to send."""
        text, self._partial_tag = _split_partial_tag(self._partial_tag + text)
        for index, part in enumerate(_TAG.split(text)):
            if index % 2:
                self._read_tag(part.lower())
            elif not self._closing_tag:
                self._pending.append(part)
        return "" if self._is_buffering else self._take_pending()

    def flush_text(self) -> str:
        """The text that was withheld at the end of the reply. An unclosed block is dropped."""
        if not self._closing_tag:
            self._pending.append(self._partial_tag)
        return self._take_pending()

    def stop_buffering(self) -> None:
        self._is_buffering = False

    def _read_tag(self, tag: str) -> None:
        self.has_reasoning, self._is_buffering = True, False
        if self._closing_tag:
            if tag == self._closing_tag:
                self._closing_tag = None
        elif tag in _OPENING_TAGS:
            self._closing_tag = _CLOSING_TAGS[_OPENING_TAGS.index(tag)]
        else:
            self.has_unopened_block = True
            self._pending.clear()

    def _take_pending(self) -> str:
        text = "".join(self._pending)
        self._pending.clear()
        if self.has_reasoning and not self._has_output:
            text = text.lstrip()
        self._has_output = self._has_output or bool(text.strip())
        return text


def remove_reasoning(text: str) -> str:
    reasoning_filter = ReasoningFilter()
    return reasoning_filter.filter_text(text) + reasoning_filter.flush_text()


def _split_partial_tag(text: str) -> tuple[str, str]:
    """Split off a suffix that the next chunk could complete to a tag."""
    start = max(text.rfind("<"), text.rfind("["))
    if start >= 0 and len(text) - start < _MAX_TAG_LENGTH:
        suffix = text[start:].lower()
        if any(tag.startswith(suffix) and tag != suffix for tag in _TAGS):
            return text[:start], text[start:]
    return text, ""
