"""The service's exceptions."""

from collections.abc import Callable

from turnout.errors import TurnoutError


class NotFoundError(TurnoutError):
    """No such conversation, message, handoff or delivery."""


class ConflictError(TurnoutError):
    """A request that contradicts what is stored."""


class UnavailableError(TurnoutError):
    """The database is down or full, or the service is overloaded. The same request may be sent again."""


class PreparationRequiredError(Exception):
    """Makes `Store.write` roll the work back, call `prepare` outside any transaction, and retry the work."""

    def __init__(self, prepare: Callable[[], None]) -> None:
        super().__init__("This work must run in `Store.write`.")
        self.prepare = prepare
