"""Secrets, which come from environment variables and never from turnout.yaml."""

import os
import re
from typing import Annotated

from pydantic import AfterValidator

from turnout.config.section import Name
from turnout.errors import ConfigError


def _validate_variable_name(name: str) -> str:
    # Errors print the name, so a pasted secret must not pass, even an uppercase hexadecimal or base32 one.
    if not re.fullmatch(r"[A-Z_][A-Z0-9_]*", name) or re.search(r"(?=[A-Z]*[0-9])[A-Z0-9]{20}", name):
        raise ConfigError(
            "`key_env`, `token_env` and `secret_env` take the name of an environment variable, in capitals, "
            "such as BILLING_KEY: with no '$', and not the secret itself."
        )
    return name


VariableName = Annotated[Name, AfterValidator(_validate_variable_name)]


def read_secret(variable: str, purpose: str) -> str:
    secret = os.environ.get(variable, "").strip()
    if not secret or not secret.isprintable():
        raise ConfigError(f"Set the environment variable {variable} to {purpose}, on one line.")
    return secret
