"""The fields of a chat completions request that the gateway reads. The others are passed to the bot."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field, StrictBool, field_validator, model_validator

from turnout.service.validation import MAX_ROUTED_MESSAGES

MAX_KEYS = 128  # of the body, or of one message
MAX_TOOLS = 512
MAX_MESSAGE_ITEMS = 512  # content parts or tool calls


class CompletionBody(BaseModel):
    model_config = ConfigDict(
        extra="allow", json_schema_extra={"examples": [{"messages": [{"role": "user", "content": "Hi"}]}]}
    )

    messages: list[dict[str, Any]] = Field(max_length=MAX_ROUTED_MESSAGES, fail_fast=True)
    stream: StrictBool | None = None
    stream_options: dict[str, Any] | None = Field(None, max_length=MAX_KEYS)
    tools: list[dict[str, Any]] | None = Field(None, max_length=MAX_TOOLS, fail_fast=True)

    @model_validator(mode="before")
    @classmethod
    def _limit_key_count(cls, body: Any) -> Any:
        if isinstance(body, dict):
            _check_size("the body", body, MAX_KEYS)
        return body

    @field_validator("messages")
    @classmethod
    def _validate_message_lists(cls, messages: list[dict[str, Any]]) -> list[dict[str, Any]]:
        for index, message in enumerate(messages):
            _check_size(f"message {index}", message, MAX_KEYS)
            for key in ("content", "tool_calls"):
                if isinstance(items := message.get(key), list | dict):
                    _check_size(f"'{key}' of message {index}", items, MAX_MESSAGE_ITEMS)
            calls = message.get("tool_calls") or []
            if not isinstance(calls, list) or not all(isinstance(call, dict) for call in calls):
                raise ValueError(f"'tool_calls' of message {index} must be a list of objects")
        return messages

    @model_validator(mode="after")
    def _reject_unsupported_options(self) -> Self:
        if self._get_option("n") not in (None, 1):
            raise ValueError("'n' must be 1, since a conversation has one reply to each message")
        if self._get_option("functions"):
            raise ValueError("'functions' is not supported; use 'tools'")
        return self

    @property
    def expects_json(self) -> bool:
        response_format = self._get_option("response_format")
        return isinstance(response_format, dict) and response_format.get("type") not in (None, "text")

    @property
    def is_structured(self) -> bool:
        """Whether the client fails on plain text. Some libraries get structured output by forcing a tool."""
        choice = self._get_option("tool_choice")
        forces_tool = choice == "required" or (isinstance(choice, dict) and choice.get("type") == "function")
        return self.expects_json or forces_tool

    def get_bot_options(self) -> dict[str, Any]:
        declared = {
            key: value for key in ("stream", "stream_options", "tools") if (value := getattr(self, key))
        }
        return (self.model_extra or {}) | declared

    def _get_option(self, name: str) -> Any:
        return (self.model_extra or {}).get(name)


def _check_size(name: str, items: list[Any] | dict[str, Any], limit: int) -> None:
    if len(items) > limit:
        raise ValueError(f"{name} may have at most {limit} entries; found {len(items):,}")
