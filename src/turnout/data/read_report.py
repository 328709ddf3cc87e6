"""What a reader skipped, and what it had to guess."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass, field

PRIVATE_NOTE = "private note"
EMPTY_MESSAGE = "message without text"
QUOTED_THREAD = "quoted e-mail thread"
DUPLICATE = "duplicate record"
ONLY_USER_MESSAGES = (
    "every message is a user's, although conversations have several messages. If replies are among them, "
    "correct their roles: with --column role=HEADER in a table, or with --role NAME=bot."
)


@dataclass(slots=True)
class _Occurrences:
    first_location: str
    count: int = 0


@dataclass
class ReadReport:
    skips: dict[str, _Occurrences] = field(default_factory=dict)  # by reason
    ambiguities: dict[str, _Occurrences] = field(default_factory=dict)  # by description

    def record_skip(self, reason: str, location: str, count: int = 1) -> None:
        if count:
            _add_occurrences(self.skips, reason, location, count)

    def record_ambiguity(self, description: str, location: str) -> None:
        """`description` must name the cause, the assumption made, and the flag that overrides it."""
        _add_occurrences(self.ambiguities, description, location, 1)

    def format_skips(self) -> Iterator[str]:
        for reason, occurrences in self.skips.items():
            yield f"Skipped {occurrences.count:,}: {reason} (first: {occurrences.first_location})."

    def format_ambiguities(self) -> Iterator[str]:
        for description, occurrences in self.ambiguities.items():
            suffix = f" and {occurrences.count - 1:,} more" if occurrences.count > 1 else ""
            yield f"{occurrences.first_location}{suffix}: {description}"

    def log_warnings(self) -> None:
        for line in (*self.format_skips(), *self.format_ambiguities()):
            logging.getLogger(__name__).warning("%s", line)


def _add_occurrences(occurrences: dict[str, _Occurrences], key: str, location: str, count: int) -> None:
    if key not in occurrences:
        occurrences[key] = _Occurrences(location)
    occurrences[key].count += count
