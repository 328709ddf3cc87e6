"""Parsing of labels and boolean values."""

import unicodedata

from turnout.errors import InputError

MISSING_VALUES = frozenset({"", "nan", "-", "–", "—", "n/a", "#n/a", "null", "\\n"})
_BOOLEAN_WORDS = {
    **dict.fromkeys(
        ["true", "yes", "y", "x", "1", "1.0", "wahr", "ja", "vrai", "oui", "sí", "verdadero"], True
    ),
    **dict.fromkeys(["false", "no", "n", "0", "0.0", "falsch", "nein", "faux", "non", "falso"], False),
}


def parse_label(value: object) -> str | None:
    """Normalize whitespace in a route or intent label. Convert an integer such as 404 to a string."""
    if value is None:
        return None
    if isinstance(value, str):
        text = " ".join(value.split())
        if not text.isascii():
            text = unicodedata.normalize("NFC", text).strip("\u200b\ufeff ")
        return None if text.lower() in MISSING_VALUES else text
    if type(value) is int or (type(value) is float and value.is_integer()):
        return str(int(value))
    raise InputError(f"A label must be text; found {value!r:.60}. Quote it, or omit it.")


def parse_flag(value: object, name: str) -> bool | None:
    text = str(value).strip().lower()
    if value is None or text in MISSING_VALUES:
        return None
    if text not in _BOOLEAN_WORDS:
        raise InputError(f"'{name}' must be true, false or blank; found {value!r:.60}.")
    return _BOOLEAN_WORDS[text]
