"""Detection of payment card numbers, by issuer prefix, length and Luhn check."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from turnout.text.identifiers import DATE_OR_AMOUNT, Span, blank_spans, find_ibans, replace_spans

CARD_PLACEHOLDER = re.compile(r"\[card ending \d{4}\]")

_MIN_DIGITS, _MAX_DIGITS = 13, 19
_ISSUERS = {
    "4": (13, 16, 19),  # Visa
    "5[1-5]|222[1-9]|22[3-9]|2[3-6]|27[01]|2720": (16,),  # Mastercard
    "3[47]": (15,),  # American Express
    "6011|64[4-9]|65": (16, 19),  # Discover
    "30[0-5]|3095|3[689]": (14, 16),  # Diners Club
    "352[89]|35[3-8]": (16, 19),  # JCB
    "62|81": (16, 17, 18, 19),  # UnionPay
    "220[0-5]": (16, 19),  # Mir
    "5018|5020|5038|5893|6304|6759|676[1-3]": range(13, 20),  # Maestro
    "50|5[6-8]|6[037]|82|9792": (16,),  # other Maestro ranges, Elo, Hipercard, RuPay, Troy, Verve
}
_PREFIX_BY_LENGTH = {
    length: re.compile("|".join(prefix for prefix, lengths in _ISSUERS.items() if length in lengths))
    for length in range(_MIN_DIGITS, _MAX_DIGITS + 1)
}
# The group sizes that are printed on cards, in order of preference.
_PRINTED_LAYOUTS = ([4, 4, 4, 4], [4, 6, 5], [4, 6, 4], [4, 4, 4, 3], [4, 4, 4, 4, 3])

_SEPARATOR = (
    r"(?:[\s.,/|*·•~\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff\ufffd\u2010-\u2015\u2212"
    r"、。・ー，－．／_-]|\\[nrt]|&nbsp;|<br ?/?>)"
)
_DIGIT_RUN = re.compile(rf"\d(?:{_SEPARATOR}{{0,8}}+\d){{{_MIN_DIGITS - 1},}}+")
_DIGIT_GROUP = re.compile(r"\d+")
# Hexadecimal ids, decimal fractions and USPS tracking numbers: parts of each can pass the Luhn check.
_OTHER_NUMBER = re.compile(
    r"(?<![^\W_])(?=\d*+[a-f])[\da-f]{24,}+(?![^\W_])"
    r"|(?<![\d.])0\.\d++"
    r"|(?<!\d)9[1-5]\d\d(?: \d{4}){4,5} \d\d(?!\d)"
)
_DOUBLED_DIGIT_SUMS = str.maketrans("0123456789", "0246813579")


class Card(NamedTuple):
    span: Span
    digits: str  # ASCII

    @property
    def code_length(self) -> int:
        """The length of its security code."""
        return 4 if self.digits.startswith(("34", "37")) else 3


def is_card_number(digits: str) -> bool:
    """`digits` holds only ASCII digits."""
    prefix = _PREFIX_BY_LENGTH.get(len(digits))
    if prefix is None or not prefix.match(digits):
        return False
    return sum(map(int, digits[-1::-2] + digits[-2::-2].translate(_DOUBLED_DIGIT_SUMS))) % 10 == 0


def find_cards(text: str) -> list[Card]:
    """A card is a sequence of whole digit groups, so the middle of a longer number is never one."""
    if not _DIGIT_RUN.search(text):
        return []
    other_numbers = [*find_ibans(text), *(match.span() for match in _OTHER_NUMBER.finditer(text))]
    text = blank_spans(text, other_numbers)
    return [card for run in _DIGIT_RUN.finditer(text) for card in _find_cards_in_run(text, run)]


def replace_cards(text: str, cards: Sequence[Card]) -> str:
    return replace_spans(text, ((card.span, f"[card ending {card.digits[-4:]}]") for card in cards))


def _find_cards_in_run(text: str, run: re.Match[str]) -> Iterator[Card]:
    """Printed layouts go first, so that a number beside a card cannot shift the match."""
    groups = list(_DIGIT_GROUP.finditer(text, *run.span()))
    digits = [_to_ascii_digits(group[0]) for group in groups]
    sizes = list(map(len, digits))
    is_taken = [False] * len(groups)
    for is_printed, candidates in ((True, _iter_printed_ranges(sizes)), (False, _iter_other_ranges(sizes))):
        for first, end in candidates:
            number = "".join(digits[first:end])
            if not is_card_number(number) or any(is_taken[first:end]):
                continue
            span = groups[first].start(), groups[end - 1].end()
            if is_printed or not _is_other_notation(text, span):
                is_taken[first:end] = [True] * (end - first)
                yield Card(span, number)


def _iter_printed_ranges(sizes: list[int]) -> Iterator[tuple[int, int]]:
    for first, size in enumerate(sizes):
        if size >= 15:  # a shorter one may be a phone number
            yield first, first + 1
        elif size == 4:
            for layout in _PRINTED_LAYOUTS:
                if sizes[first : first + len(layout)] == layout:
                    yield first, first + len(layout)


def _iter_other_ranges(sizes: list[int]) -> Iterator[tuple[int, int]]:
    """Any grouping that starts or ends the run, or that starts where the group size changes."""
    for first in range(len(sizes)):
        is_boundary = first == 0 or sizes[first - 1] != sizes[first]
        if not is_boundary and first < len(sizes) - _MAX_DIGITS:
            continue
        ends, digit_count = {}, 0
        for end, size in enumerate(sizes[first : first + _MAX_DIGITS], first + 1):
            digit_count += size
            is_regular = is_boundary and len(set(sizes[first : end - 1])) <= 1
            if digit_count >= _MIN_DIGITS and (first == 0 or end == len(sizes) or is_regular):
                ends[digit_count] = end
            if digit_count >= _MAX_DIGITS:
                break
        # The rare lengths need the whole run, or many lists of numbers would contain one.
        for length, end in sorted(ends.items(), key=lambda item: abs(item[0] - 16)):
            if length in (15, 16) or end - first in (1, len(sizes)):
                yield first, end


def _is_other_notation(text: str, span: Span) -> bool:
    """Whether the digits are an international phone number, a list, or include a date or an amount."""
    start, end = span
    number = text[start:end]
    return text.endswith(("+", "＋"), 0, start) or ", " in number or bool(DATE_OR_AMOUNT.search(number))


def _to_ascii_digits(digits: str) -> str:
    return digits if digits.isascii() else "".join(str(int(digit)) for digit in digits)
