"""Secrets that the operator may leave unset."""

import os

from turnout.config.secrets import read_secret


def read_optional_secret(variable: str, purpose: str) -> str | None:
    return read_secret(variable, purpose) if os.environ.get(variable, "").strip() else None
