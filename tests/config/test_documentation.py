"""The reference pages list every config key, reason code and environment variable."""

import re
from pathlib import Path
from typing import get_args, get_origin

import pytest

from turnout.config import Config
from turnout.config.section import Section
from turnout.policy.reason_codes import ReasonCode

ROOT = Path(__file__).parents[2]
# A string literal that is passed to a read of the environment, or assigned to a name for a later read.
VARIABLE_PATTERN = re.compile(
    r"(?:environ(?:\.\w+\(|\[)|getenv\(|envvar=|read_\w*secret\(|(?:VARIABLE|_env)\b[^=\n]*=)"
    r'\s*"([A-Z][A-Z0-9_]+)"'
)


def read_page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def parse_rows(text):
    """Map the name in the first cell of each table row to the second cell."""
    return dict(re.findall(r"^\| `([\w.]+)` \| (.*?) \|", text, re.MULTILINE))


def read_documented_defaults():
    tables = re.findall(r"^\| Key in `([\w.]+)` (.*?)(?:\n\n|\Z)", read_page("configuration.md"), re.M | re.S)
    return {f"{path}.{key}": default for path, rows in tables for key, default in parse_rows(rows).items()}


def find_section(annotation):
    if isinstance(annotation, type) and issubclass(annotation, Section):
        return annotation
    return next(filter(None, map(find_section, get_args(annotation))), None)


def iter_config_fields(section=Config, prefix=""):
    for name, field in section.model_fields.items():
        child = find_section(field.annotation)
        if child in (None, section):
            yield prefix + name, field
        else:
            separator = ".NAME." if get_origin(field.annotation) is dict else "."
            yield from iter_config_fields(child, prefix + name + separator)


def test_configuration_page_lists_every_key():
    assert {path for path, _ in iter_config_fields()} == read_documented_defaults().keys()


def test_configuration_page_gives_the_scalar_defaults():
    documented = read_documented_defaults()
    for path, field in iter_config_fields():
        if isinstance(field.default, bool):
            assert documented[path] == f"`{str(field.default).lower()}`", path
        elif isinstance(field.default, int | float):
            assert float(documented[path]) == field.default, path
        elif isinstance(field.default, str):
            assert documented[path].strip("`") == field.default, path


@pytest.mark.parametrize(("heading", "is_trigger"), [("Triggers", True), ("Annotations", False)])
def test_reason_code_page_lists_every_code_under_its_heading(heading, is_trigger):
    sections = [text for text in read_page("reason-codes.md").split("\n## ") if text.startswith(heading)]
    expected = {code.value for code in ReasonCode if code.is_trigger == is_trigger}
    assert parse_rows("\n".join(sections)).keys() == expected


def test_environment_page_lists_every_variable():
    paths = [path for directory in ("src", "examples") for path in (ROOT / directory).rglob("*.py")]
    names = {name for path in paths for name in VARIABLE_PATTERN.findall(path.read_text("utf-8"))}
    assert {"TURNOUT_API_KEY", "TURNOUT_DB", "TURNOUT_URL", "CHATWOOT_BOT_TOKEN"} <= names
    assert names - parse_rows(read_page("environment.md")).keys() == set()
