"""The base class for other systems' records. Unknown keys are ignored, and null means missing."""

from datetime import datetime
from typing import Annotated, Any, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    PlainValidator,
    StringConstraints,
    ValidationError,
    model_validator,
)

from turnout.data.dates import parse_timestamp
from turnout.data.json_files import parse_json
from turnout.data.options import ReadOptions
from turnout.errors import DataError

Keyword = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True)]
Timestamp = Annotated[datetime | None, PlainValidator(lambda value: parse_timestamp(value))]


class Record(BaseModel):
    """The docstring of a subclass completes the error message "expected ..."."""

    # Frozen, because pydantic would otherwise copy every default for every record.
    model_config = ConfigDict(coerce_numbers_to_str=True, frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _normalize_values(cls, value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        # A data frame writes the id 5 as 5.0.
        return {
            key: int(item) if type(item) is float and item.is_integer() else item
            for key, item in value.items()
            if item is not None
        }

    @classmethod
    def parse(cls, location: str, value: Any) -> Self:
        try:
            return cls.model_validate(value)
        except ValidationError as error:
            first_error = error.errors()[0]
            field = ".".join(map(str, first_error["loc"])) or "the record"
            problem = {"missing": "is missing", "model_type": "is not an object"}.get(
                first_error["type"],
                f"is {first_error['input']!r:.60} ({first_error['msg'].removeprefix('Value error, ')})",
            )
            raise DataError(
                f"{location}: expected {cls.__doc__} Here {field} {problem}. "
                "Check that the file is that export."
            ) from None


class NamedRecord(Record):
    id: str | None = None
    name: str | None = None

    def resolve_route(self, options: ReadOptions) -> str | None:
        """Return a team's route. `team_routes` may contain the team's id or its name."""
        return options.get_mapped_route(self.id) or options.resolve_route(self.name or self.id)


def get_nested(value: Any, *keys: str | int) -> Any:
    """Return `value[keys[0]][keys[1]]...`, or None if `value` has another shape."""
    for key in keys:
        if isinstance(value, dict):
            value = value.get(key)
        elif isinstance(value, list) and isinstance(key, int) and key < len(value):
            value = value[key]
        else:
            return None
    return value


def decode_embedded_json(value: Any) -> Any:
    """Decode a JSON object or array that a database export stores as a string. Return others unchanged."""
    if not (isinstance(value, str) and value.lstrip().startswith(("{", "["))):
        return value
    try:
        return parse_json(value)
    except (ValueError, RecursionError):
        return value
