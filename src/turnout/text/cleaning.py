"""The module-selection paper's text preparation (its section 3.1)."""

import re

_IRREGULAR = {
    "ain't": "is not",
    "can't": "can not",
    "cannot": "can not",
    "let's": "let us",
    "shan't": "shall not",
    "won't": "will not",
}
_ENDINGS = {"n't": "not", "'d": "would", "'ll": "will", "'m": "am", "'re": "are", "'ve": "have"}
_IRREGULAR_WORD = re.compile(rf"\b(?:{'|'.join(_IRREGULAR)})\b")
# After any other word, 's is more often a possessive: "king's college".
_IS = re.compile(r"\b(he|here|how|it|she|that|there|what|when|where|who|why)'s\b")
_ENDING = re.compile(r"(?<=[a-z])(?:n't|'(?:d|ll|m|re|ve))\b")

# British numbers, which MultiWOZ has, and the American grouping that some of its writers gave them.
_PHONE = re.compile(
    r"(?<![\w+])(?:\(?0\d{2,4}\)?[ .-]?\d{3,4}[ .-]?\d{3,4}|\(?\d{3}\)?[ .-]\d{3}[ .-]\d{4,5})(?!\w)"
)
# MultiWOZ also spells postcodes out as "C.B 2, 1 A.B".
_POSTCODE = re.compile(
    r"\b(?:[a-z]{1,2}\d[a-z\d]? ?\d(?![ap]m)[abd-hjlnp-uw-z]{2}"
    r"|[a-z]\.[a-z]\.? ?\d{1,2},? ?\d ?[a-z]\.[a-z])\b"
)


def clean_text(text: str) -> str:
    """Lowercase, collapse whitespace, expand contractions, and join each phone number and postcode."""
    text = " ".join(text.lower().replace("’", "'").split())
    text = _POSTCODE.sub(_remove_separators, _PHONE.sub(_remove_separators, text))
    text = _IRREGULAR_WORD.sub(lambda word: _IRREGULAR[word[0]], text)
    return _ENDING.sub(lambda ending: f" {_ENDINGS[ending[0]]}", _IS.sub(r"\1 is", text))


def _remove_separators(match: re.Match[str]) -> str:
    return "".join(filter(str.isalnum, match[0]))
