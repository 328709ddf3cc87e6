"""The `data` section: how a company's exports are read."""

import codecs
import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from turnout.config.section import Name, Section

Column = Literal[
    "conversation_id",
    "role",
    "content",
    "route",
    "team",
    "satisfaction",
    "survey",
    "intent",
    "handoff",
    "timestamp",
    "position",
    "author",
    "author_team",
    "private",
    "reply",
    "subject",
    "html",
    "message_id",
    "parent_id",
    "inbound",
    "author_id",
]
Speaker = Literal["user", "bot", "human", "automation", "system", "tool", "note"]
DateOrder = Literal["dmy", "mdy"]
Scale = tuple[float, float]

GOOD_BAD: Scale = (0.0, 1.0)


def _parse_scale(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    if value.strip().lower() == "good/bad":
        return GOOD_BAD
    if bounds := re.fullmatch(r"\s*(-?[\d.]+)\s*[-–]\s*([\d.]+)\s*", value):
        return bounds.groups()
    raise ValueError("expected a scale such as 1-5, 0-10 or good/bad")


def _validate_scale_order(scale: Scale) -> Scale:
    if scale[0] >= scale[1]:
        raise ValueError("put the scale's lower bound first")
    return scale


def _validate_encoding(name: str) -> str:
    try:
        "".encode(name)
    except (LookupError, UnicodeError):
        raise ValueError("expected an encoding such as utf-8, utf-16 or cp1252") from None
    return codecs.lookup(name).name


class DataConfig(Section):
    team_routes: dict[Name, Name] = Field(default_factory=dict)
    mask: bool = False
    encoding: Annotated[Name, AfterValidator(_validate_encoding)] | None = None
    columns: dict[Column, Name] = Field(default_factory=dict)
    roles: dict[Name, Speaker] = Field(default_factory=dict)
    scale: Annotated[Scale, BeforeValidator(_parse_scale), AfterValidator(_validate_scale_order)] | None = (
        None
    )
    date_order: DateOrder | None = None
    sheet: Name | None = None
