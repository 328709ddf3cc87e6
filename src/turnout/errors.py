"""User-correctable errors. Each message gives the invalid value, its location and the fix."""

from importlib.util import find_spec


class TurnoutError(Exception):
    """The base class of Turnout's exceptions."""


class InputError(TurnoutError, ValueError):
    """An invalid message or argument."""


class DataError(TurnoutError):
    """Conversations that cannot be parsed or used for training."""


class ConfigError(TurnoutError):
    """An invalid value in turnout.yaml or in another setting."""


class ModelError(TurnoutError):
    """A model directory that is missing, corrupt or in an unsupported format version."""


class MissingExtraError(TurnoutError, ImportError):
    """A feature whose optional libraries are not installed."""


def require_extra(extra: str, *modules: str) -> None:
    """Raise MissingExtraError, with the install command, if any of `modules` is not installed."""
    missing = [module for module in modules if find_spec(module) is None]
    if missing:
        raise MissingExtraError(
            f"This needs Turnout's '{extra}' extra ({', '.join(missing)} not installed). "
            f"In Turnout's source directory, run: pip install '.[{extra}]'"
        )
