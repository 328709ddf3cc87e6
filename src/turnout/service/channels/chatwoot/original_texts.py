"""The unredacted text of queued messages, which is held only in memory, for the bot's request."""

import time

MAX_TEXT_COUNT = 256
TTL_SECONDS = 300


class OriginalTextCache:
    """After a restart, or in another process, the lookup misses and the bot gets the redacted text."""

    def __init__(self) -> None:
        self._entries: dict[
            tuple[str, str], tuple[float, str]
        ] = {}  # in insertion order, with the expiry time

    def add_text(self, conversation_id: str, message_id: str, text: str) -> None:
        now = time.monotonic()
        for key, (expires_at, _) in list(self._entries.items()):
            if expires_at <= now or len(self._entries) >= MAX_TEXT_COUNT:
                self._entries.pop(key, None)
        self._entries[conversation_id, message_id] = now + TTL_SECONDS, text

    def pop_text(self, conversation_id: str, message_id: str) -> str | None:
        entry = self._entries.pop((conversation_id, message_id), None)
        return entry[1] if entry else None
