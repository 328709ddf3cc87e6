import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from turnout.text.masking import mask_personal_data


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("Write to jo.o'neil+x@mail.example.co.uk.", "Write to [email]."),
        ("<zoë@exämple.de>", "<[email]>"),
        ("call +49 (0)30 1234-567 now", "call [phone] now"),
        ("call (555) 010-0199.", "call [phone]."),
        ("call 555.010.0199", "call [phone]"),
        ("au 06.12.34.56.78", "au [phone]"),
        ("电话13800138000谢谢", "电话[phone]谢谢"),
        ("tel07700900123", "tel[phone]"),
        ("card 4111 1111 1111 1111, thanks", "card [card], thanks"),
        ("4111-1111-1111-1112", "[card]"),
        ("on 2025-03-31 07700 900123", "on 2025-03-31 [phone]"),
    ],
)
def test_personal_data_is_masked(text, masked):
    assert mask_personal_data(text) == masked


@pytest.mark.parametrize(
    "text", ["order 12345", "on 31.03.2025 at 14:05", "2025-03-31", "I paid 12500.00", "TR1234", "@anna hi"]
)
def test_other_numbers_are_preserved(text):
    assert mask_personal_data(text) == text


@settings(derandomize=True, max_examples=100)
@given(st.text("0123456789", min_size=13, max_size=19), st.sampled_from(["", " ", "-", "\u00a0"]))
def test_all_card_digits_are_masked(digits, gap):
    card = gap.join(digits[start : start + 4] for start in range(0, len(digits), 4))
    assert not any(map(str.isdigit, mask_personal_data(f"my card is {card}!")))


def test_long_near_matches_are_preserved():
    for text in ["a" * 100_000 + "@", "a@" * 50_000, "a@" + "b-" * 50_000, "(+" * 50_000]:
        assert mask_personal_data(text) == text
