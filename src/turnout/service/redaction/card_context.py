"""What a conversation remembers in order to recognize a security code that arrives in a later message."""

from typing import Any, NamedTuple, Self

from turnout.conversation import Role

USER_MESSAGES_AFTER_CARD = 4  # the expiry date and the name may come first
USER_MESSAGES_AFTER_QUESTION = 2
_EXTRA_KEY = "card_context"


class CardContext(NamedTuple):
    remaining_messages: int = 0  # user messages in which a code is expected
    code_length: int = 0  # the maximum
    has_code: bool = False  # the user has sent one, so a reply may repeat it

    @classmethod
    def from_extra(cls, extra: dict[str, Any] | None) -> Self:
        return cls(*(extra or {}).get(_EXTRA_KEY, ()))

    def merge_into_extra(self, extra: dict[str, Any] | None) -> dict[str, Any] | None:
        others = {key: value for key, value in (extra or {}).items() if key != _EXTRA_KEY}
        return (others | {_EXTRA_KEY: list(self)} if self.remaining_messages else others) or None

    def get_expected_length(self, role: Role) -> int:
        """The maximum length of a code without a keyword, in a message of `role`. 0 if none is expected."""
        return self.code_length if role == "user" or self.has_code else 0

    def expect_code(self, message_count: int, code_length: int, has_code: bool = False) -> "CardContext":
        return CardContext(
            max(self.remaining_messages, message_count),
            max(self.code_length, code_length),
            self.has_code or has_code,
        )

    def count_user_message(self) -> "CardContext":
        if self.remaining_messages <= 1:
            return CardContext()
        return self._replace(remaining_messages=self.remaining_messages - 1)
