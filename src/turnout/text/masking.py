"""The masked text that a `--mask` model reads.

Format 1 fixes this output. It replaces every long number by its digit count alone, and leaves it to
`payment_cards` to tell a card from an order number.
"""

import re

from turnout.text.identifiers import DATE_OR_AMOUNT, EMAIL
from turnout.text.payment_cards import CARD_PLACEHOLDER

_DIGITS = re.compile(r"(?:\(?\+|\()?\d++(?:[ \u00a0\u202f./()\u2010-\u2013-]{1,3}+\d++)*+")
_MIN_PHONE_DIGITS, _MIN_CARD_DIGITS = 7, 13


def mask_personal_data(text: str) -> str:
    """Replace personal data with `[email]`, `[phone]` and `[card]`. Dates and prices are kept."""
    if "@" in text:
        text = EMAIL.sub("[email]", text)
    if "[" in text:  # a card that the service redacted reads the same as one that it did not
        text = CARD_PLACEHOLDER.sub("[card]", text)
    return _DIGITS.sub(_mask_run, text)


def _mask_run(run: re.Match[str]) -> str:
    if len(run[0]) < _MIN_PHONE_DIGITS:
        return run[0]
    pieces = DATE_OR_AMOUNT.split(run[0])
    pieces[::2] = map(_mask_number, pieces[::2])
    return "".join(pieces)


def _mask_number(piece: str) -> str:
    digit_count = sum(map(str.isdecimal, piece))
    if digit_count < _MIN_PHONE_DIGITS:
        return piece
    number = piece.strip()
    # No checksum: a mistyped card number is as private as a correct one.
    is_card = digit_count >= _MIN_CARD_DIGITS and not number.lstrip("(").startswith(("+", "0"))
    return piece.replace(number, "[card]" if is_card else "[phone]")
