from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from turnout.text.masking import mask_personal_data
from turnout.text.payment_cards import find_cards, replace_cards

SEEDED = settings(derandomize=True, deadline=None, max_examples=300)
ISSUERS = [
    ("4", 16),
    ("51", 16),
    ("2221", 16),
    ("34", 15),
    ("37", 15),
    ("6011", 16),
    ("3530", 16),
    ("62", 16),
]
SEPARATORS = [
    "",
    " ",
    "  ",
    "-",
    " - ",
    ".",
    ",",
    "/",
    "\u00a0",
    "\u202f",
    "\u3000",
    "\u200b",
    "\u2013",
    "\r\n",
]
DIGIT_SETS = ["0123456789", "０１２３４５６７８９", "٠١٢٣٤٥٦٧٨٩"]


def compute_check_digit(digits):
    doubled = [sum(divmod(int(digit) * (2 - index % 2), 10)) for index, digit in enumerate(reversed(digits))]
    return -sum(doubled) % 10


@st.composite
def card_numbers(draw):
    prefix, length = draw(st.sampled_from(ISSUERS))
    count = length - len(prefix) - 1
    digits = prefix + draw(st.text("0123456789", min_size=count, max_size=count))
    return f"{digits}{compute_check_digit(digits)}"


def split_as_printed(number):
    bounds = (0, 4, 10, 15) if len(number) == 15 else (0, 4, 8, 12, 16)
    return [number[start:end] for start, end in pairwise(bounds)]


def redact_cards(text):
    return replace_cards(text, find_cards(text))


@SEEDED
@given(
    card_numbers(),
    st.sampled_from(SEPARATORS),
    st.sampled_from(DIGIT_SETS),
    st.sampled_from(["", "card:", "visa", "order 12345 ", "1. ", "2024 ", "卡号", "45.99 "]),
    st.sampled_from(["", ".", " 12/28", " 123", " 12 28 123", "\n0176 5550123", "です"]),
)
def test_card_is_replaced_in_any_notation(number, separator, digit_set, before, after):
    typed = separator.join(split_as_printed(number)).translate(str.maketrans(DIGIT_SETS[0], digit_set))
    assert redact_cards(f"{before}{typed}{after}") == f"{before}[card ending {number[-4:]}]{after}"


@SEEDED
@given(card_numbers(), st.sets(st.integers(1, 14)))
def test_card_is_found_in_any_grouping(number, boundaries):
    typed = "".join(f" {digit}" if index in boundaries else digit for index, digit in enumerate(number))
    assert find_cards(f"it is {typed}, thanks")


@SEEDED
@given(card_numbers(), st.integers(1, 9))
def test_number_with_wrong_check_digit_is_kept(number, offset):
    assert not find_cards(f"order {number[:-1]}{(int(number[-1]) + offset) % 10}")


@pytest.mark.parametrize(
    "text",
    [
        "order 1234567812345670",
        "order 403-1234567-1234561",
        "IMEI 356938035643809",
        "tracking 9400 4111 1111 1111 1111 00",
        "tracking 9400411111111111111100",
        "1Z999AA10123456784",
        "DE89 3704 0044 0532 0130 00",
        "call +49 1512 3456785",
        "at 1700000000004",
        "p = 0.4111111111111111",
        "prices 41.11 11.11 11.11 11.11",
        "ab4111111111111111cdef01",
    ],
)
def test_other_numbers_are_kept(text):
    assert redact_cards(text) == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("4111 1111 1111 1111 5555 5555 5555 4444", "[card ending 1111] [card ending 4444]"),
        ("4222222222222", "[card ending 2222]"),
        ("3056 930902 5904", "[card ending 5904]"),
        ("6205 5000 0000 0000 004", "[card ending 0004]"),
        ("order 77 41111111 11111111 12/28", "order 77 [card ending 1111] 12/28"),
    ],
)
def test_rare_lengths_and_adjacent_numbers(text, expected):
    assert redact_cards(text) == expected


def test_masked_model_reads_a_redacted_card_as_it_reads_the_number():
    text = "my card 4111 1111 1111 1111 was declined"
    assert mask_personal_data(redact_cards(text)) == mask_personal_data(text) == "my card [card] was declined"
