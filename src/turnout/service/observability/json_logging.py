"""Logs as one JSON object a line, on stderr."""

import json
import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any

from turnout.service.errors import UnavailableError
from turnout.text.payment_cards import find_cards, replace_cards

_STANDARD_ATTRIBUTES = {*vars(logging.makeLogRecord({})), "message", "color_message"}


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "event": record.getMessage(),
            "process": record.process,
            **{name: value for name, value in vars(record).items() if name not in _STANDARD_ATTRIBUTES},
        }
        if record.exc_info and (error := record.exc_info[1]):
            # The exception's text is omitted, because it may quote a message.
            frames = traceback.extract_tb(error.__traceback__)
            entry["error"] = type(error).__name__
            entry["stack"] = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames]
        return json.dumps({name: _redact_cards(value) for name, value in entry.items()}, default=str)


def _redact_cards(value: object) -> object:
    """Turnout logs no message text, but a library or an upstream error may quote one."""
    return replace_cards(value, find_cards(value)) if isinstance(value, str) else value


@contextmanager
def log_and_suppress_errors(job_name: str) -> Iterator[None]:
    """Wraps one iteration of a background loop. `Store` has already logged an `UnavailableError`."""
    try:
        yield
    except UnavailableError:
        pass
    except Exception:
        logging.getLogger(__name__).exception("%s failed", job_name)


def build_log_config(verbose: bool) -> dict[str, Any]:
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"json": {"()": JsonFormatter}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {"turnout": {"level": "DEBUG" if verbose else "INFO"}, "uvicorn.error": {"level": "INFO"}},
    }
