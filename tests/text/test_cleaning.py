import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from turnout.text.cleaning import clean_text


@pytest.mark.parametrize(
    ("text", "cleaned"),
    [
        ("  I need\ta\n\nHOTEL ", "i need a hotel"),
        ("It's late and I haven't booked", "it is late and i have not booked"),
        (
            "I’d say we’re sure you'll like what they've got",
            "i would say we are sure you will like what they have got",
        ),
        ("I can't, I won't, so let's not", "i can not, i will not, so let us not"),
        ("I'm sure you shouldn't've", "i am sure you should not have"),
        ("Call 01223 336 265 or (01223) 336265.", "call 01223336265 or 01223336265."),
        ("Call 020-7946-0018 or 122-333-6265", "call 02079460018 or 1223336265"),
        ("The postcode is CB2 1AB.", "the postcode is cb21ab."),
        ("It is C.B 2, 1 A.B or SW1A 1AA", "it is cb21ab or sw1a1aa"),
    ],
)
def test_clean_text_applies_the_paper_rules(text, cleaned):
    assert clean_text(text) == cleaned


@pytest.mark.parametrize(
    "text",
    [
        "king's college at 5 o'clock",
        "train tr1395 at 07:17 costs 23.60",
        "from 05.03.2026 to 2026-03-09",
        "gate b2 5pm, the 1st",
        "reference rrxhu8ay for 3 nights",
        "我要订酒店",
    ],
)
def test_clean_text_preserves_other_text(text):
    assert clean_text(text) == text


@settings(derandomize=True, max_examples=200)
@given(st.text() | st.lists(st.sampled_from(["It's", "n't", "CB2", "1AB", "01223", " ", "\n"])).map("".join))
def test_clean_text_output_is_lowercase_with_single_spaces(text):
    cleaned = clean_text(text)
    assert cleaned == " ".join(cleaned.lower().split())
