"""The API key."""

import logging
import os
import secrets
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from turnout.errors import ConfigError
from turnout.service.auth.optional_secret import read_optional_secret

API_KEY_VARIABLE = "TURNOUT_API_KEY"

log = logging.getLogger(__name__)


def load_api_key(file: Path) -> str:
    """The key in the environment, or else the one in the file, which is created if it is missing."""
    if key := read_optional_secret(API_KEY_VARIABLE, "the API key"):
        return _validate_key(key, API_KEY_VARIABLE)
    try:
        if not file.exists():
            _create_key_file(file)
        key = file.read_text("utf-8-sig", "replace").strip()
    except OSError as error:
        raise ConfigError(
            f"{file}: {error.strerror}. Set {API_KEY_VARIABLE}, or choose another --key-file."
        ) from None
    log.info("The API key is in %s", file.resolve())
    return _validate_key(key, str(file))


def _create_key_file(file: Path) -> None:
    # A hard link is atomic, so replicas that start together agree on one key and none reads a partial file.
    with NamedTemporaryFile("w", dir=file.parent) as temporary_file, suppress(FileExistsError):
        print(secrets.token_urlsafe(32), file=temporary_file, flush=True)
        os.fsync(temporary_file.fileno())
        os.link(temporary_file.name, file)


def _validate_key(key: str, source: str) -> str:
    if not (key and key.isascii() and key.isprintable()):
        raise ConfigError(f"{source} must hold the API key, as one line of ASCII text. Correct or remove it.")
    return key
