"""Patterns for identifiers and numbers in free text. No pattern backtracks, so each takes linear time."""

import re
from collections.abc import Iterable, Iterator

Span = tuple[int, int]

# The lookbehind allows one match attempt for each run of local-part characters.
EMAIL = re.compile(r"(?<![\w.%+'-])[\w.%+'-]++@[\w-]++(?:\.[\w-]++)++")
DATE_OR_AMOUNT = re.compile(
    r"(\b(?:(?:19|20)\d\d[./-][01]?\d[./-][0-3]?\d|[0-3]?\d[./-][0-3]?\d[./-](?:19|20)\d\d)\b"
    r"|(?<![\d.])\d{1,6}\.\d\d(?!\.?\d))"
)
_PHONE = re.compile(
    r"""(?<![\w#.-])(?:
        \(?[+＋]\d(?:[\s./()-]{0,2}+\d){6,14}                       # international
      | (?<!\d\s)\(?0[1-9](?:[\s./()-]{0,2}+\d){7,10}               # national, with a trunk prefix
      | (?:1[\s.-])?(?:\(\d{3}\)\s?|\d{3}[\s.-])\d{3}[\s.-]\d{4}    # North American
    )(?![.-]?\d)""",
    re.VERBOSE,
)
_IBAN = re.compile(r"(?<![a-z\d])[a-z]{2}\d\d(?=((?:[\s-]?[a-z\d]){11,30}))", re.IGNORECASE)
_IBAN_GROUP = re.compile(r"[^\W_]+")
_MIN_IBAN_LENGTH, _MIN_IBAN_DIGITS = 15, 8


def find_emails(text: str) -> Iterator[Span]:
    return (match.span() for match in EMAIL.finditer(text))


def find_phone_numbers(text: str) -> Iterator[Span]:
    """A bare run of digits is not one, since it is as often an order number."""
    return (match.span() for match in _PHONE.finditer(text) if not DATE_OR_AMOUNT.match(match[0]))


def find_ibans(text: str) -> Iterator[Span]:
    """Those with valid check digits (ISO 13616)."""
    for match in _IBAN.finditer(text):
        account, end = "", None
        for group in _IBAN_GROUP.finditer(match[1]):
            if end and group[0].isalpha():  # a word after the IBAN
                break
            account += group[0]
            if _is_valid_iban(match[0], account):
                end = match.end() + group.end()
        if end:
            yield match.start(), end


def replace_spans(text: str, replacements: Iterable[tuple[Span, str]]) -> str:
    """Of overlapping spans, the union is replaced by the first one's text."""
    pieces: list[str] = []
    position = 0
    for (start, end), replacement in sorted(replacements):
        if start >= position:
            pieces += text[position:start], replacement
        position = max(position, end)
    return "".join([*pieces, text[position:]])


def blank_spans(text: str, spans: Iterable[Span]) -> str:
    """Overwrite `spans` with underscores, so that a later search skips them and keeps its offsets."""
    characters = list(text)
    for start, end in spans:
        characters[start:end] = "_" * (end - start)
    return "".join(characters)


def _is_valid_iban(prefix: str, account: str) -> bool:
    rearranged = account + prefix
    if len(rearranged) < _MIN_IBAN_LENGTH or not rearranged.isascii():
        return False
    has_digits = sum(map(str.isdecimal, account)) >= _MIN_IBAN_DIGITS
    return has_digits and int("".join(str(int(character, 36)) for character in rearranged)) % 97 == 1
