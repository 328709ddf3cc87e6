import string

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tokenizers import Tokenizer, normalizers

from turnout.conversation import MAX_MESSAGE_CHARS
from turnout.errors import InputError
from turnout.text.settings import SpecialTokens, TextSettings
from turnout.text.tokens import TextEncoder

SETTINGS = TextSettings(special=SpecialTokens(start=101, end=102, pad=0))


@pytest.fixture(scope="module")
def tokenizer(tiny_encoder):
    return Tokenizer.from_file(str(tiny_encoder / "tokenizer.json"))


@pytest.fixture(scope="module", params=["uncased", "cased"])
def untruncated_encoder(request, tokenizer):
    copy = Tokenizer.from_str(tokenizer.to_str())
    copy.normalizer = normalizers.BertNormalizer(lowercase=request.param == "uncased")
    return TextEncoder(copy, TextSettings(special=SETTINGS.special, max_tokens=10_000))


EDGE_CASES = [
    "[SEP]",
    "[unused1]",
    "##ing",
    "don't",
    "a_b",
    "Refunding",
    "x" * 101,
    "$5.00",
    " ",
    "\t",
    "\x7f",
]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(
    st.lists(st.text(string.printable[:98] + "‘’“”–—…") | st.sampled_from(EDGE_CASES), max_size=8).map(
        "".join
    )
)
def test_fast_path_matches_the_tokenizer(untruncated_encoder, text):
    assert untruncated_encoder.encode(text) == (
        untruncated_encoder.tokenizer.encode(text, add_special_tokens=False).ids,
        0,
    )


@pytest.mark.parametrize("text", ["[CLS] [SEP] [PAD]", "é [CLS] [SEP] [PAD]"])
def test_special_token_strings_are_encoded_as_text(tokenizer, text):
    assert not {0, 101, 102} & set(TextEncoder(tokenizer, SETTINGS).encode(text)[0])


def test_truncation_keeps_start_and_end(tokenizer):
    encode = TextEncoder(tokenizer, TextSettings(special=SETTINGS.special, max_tokens=4)).encode
    expected_ids, truncated_count = encode("one two six seven")
    assert truncated_count == 0
    assert encode("one two three four five six seven") == (expected_ids, 3)


def test_lone_surrogate_is_ignored(tokenizer):
    encode = TextEncoder(tokenizer, SETTINGS).encode
    assert encode("my \ud83d parcel") == encode("my parcel")


def test_message_over_max_length_is_rejected(tokenizer):
    encode = TextEncoder(tokenizer, SETTINGS).encode
    assert len(encode("a " * (MAX_MESSAGE_CHARS // 2))[0]) == SETTINGS.max_tokens
    with pytest.raises(InputError, match="100,001 characters and the limit is 100,000"):
        encode("a" * (MAX_MESSAGE_CHARS + 1))
