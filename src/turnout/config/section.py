"""The base class and field types of the sections of turnout.yaml."""

from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Probability = Annotated[float, Field(ge=0, le=1)]


class Section(BaseModel):
    # Deferred, because a Router that is loaded without a config never validates most sections.
    model_config = ConfigDict(
        extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True, hide_input_in_errors=True
    )

    @model_validator(mode="before")
    @classmethod
    def _drop_null_values(cls, value: Any) -> Any:
        if isinstance(value, dict):
            return {
                key: item for key, item in value.items() if item is not None or key not in cls.model_fields
            }
        return {} if value is None else value

    def copy_with(self, **values: Any) -> Self:
        """Return a validated copy with `values`. None keeps the current value, as for an omitted CLI flag."""
        updates = {key: value for key, value in values.items() if value is not None}
        validated = self.model_validate(dict(self) | updates)
        return self.model_copy(update={key: getattr(validated, key) for key in updates})

    def merge_overrides(self, overrides: Self) -> Self:
        """Return a copy with the fields that were explicitly set in `overrides`."""
        return self.model_copy(update={key: getattr(overrides, key) for key in overrides.model_fields_set})
