"""Ratings and their scales."""

import math
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from turnout.config.data import GOOD_BAD, Scale
from turnout.conversation import Conversation
from turnout.data.cells import MISSING_VALUES
from turnout.errors import DataError, InputError

RATING_WORDS = {"good": 1.0, "bad": 0.0}
_UNRATED = (MISSING_VALUES - {"nan"}) | {"na", "n.a.", "none", "offered", "unoffered", "not rated", "unrated"}
_NUMBER = re.compile(r"[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?")
_COMMON_SCALES: list[Scale] = [GOOD_BAD, (1.0, 5.0), (0.0, 10.0)]


def parse_rating(value: object, scale: Scale | None) -> float | None:
    """Return the rating as a number, or None if it is missing. Zero is a valid rating."""
    text = unicodedata.normalize("NFKC", value).strip().lower() if isinstance(value, str) else None
    if value is None or text in _UNRATED:
        return None
    if text in RATING_WORDS:
        if scale != GOOD_BAD:
            raise InputError(
                f"A rating must be a number; found {value!r}. "
                "If every rating in the file is good or bad, add --scale good/bad."
            )
        return RATING_WORDS[text]
    is_number = _NUMBER.fullmatch(text) if text else type(value) in (int, float)
    rating = float(str(text or value).replace(",", ".")) if is_number else math.nan
    if not math.isfinite(rating):
        raise InputError(f"A rating must be a number; found {value!r:.60}. Correct it, or omit it.")
    if scale and not scale[0] <= rating <= scale[1]:
        raise InputError(
            f"The rating {rating:g} is outside the scale {format_scale(scale)}. "
            "Correct it, or specify the scale with --scale."
        )
    return rating


def parse_survey_rating(value: object, scale: Scale | None) -> float | None:
    """Like `parse_rating`, but 0 means "no answer" on a scale that starts at 1."""
    if scale and scale[0] == 1 and parse_rating(value, None) == 0:
        return None
    return parse_rating(value, scale)


def format_scale(scale: Scale) -> str:
    return f"{scale[0]:g}-{scale[1]:g}"


def infer_rating_range(conversations: Iterable[Conversation]) -> Scale | None:
    """Return the declared scale, else the first common scale that fits, else the observed range, or None."""
    declared_scales, ratings = set(), set()
    for conversation in conversations:
        if conversation_ratings := conversation.ratings():
            ratings.update(conversation_ratings)
            if conversation.scale:
                declared_scales.add(conversation.scale)
    if not ratings:
        return None
    low, high = min(ratings), max(ratings)
    matching_scales = (
        scale for scale in [*declared_scales, *_COMMON_SCALES] if scale[0] <= low and high <= scale[1]
    )
    scale = next(matching_scales, (low, high))
    if declared_scales - {scale}:
        raise DataError(
            f"The ratings are on different scales: they run from {low:g} to {high:g}, and some state "
            f"{' and '.join(map(format_scale, sorted(declared_scales)))}. Convert them to one scale."
        )
    return scale


def check_one_scale(files: Mapping[str, Sequence[Conversation]]) -> None:
    """Raise DataError if the files have different rating scales."""
    scales = {name: scale for name, file in files.items() if (scale := infer_rating_range(file))}
    if len(set(scales.values())) > 1:
        description = ", ".join(f"{name} is rated {format_scale(scale)}" for name, scale in scales.items())
        raise DataError(
            f"These files seem to be on different rating scales: {description}. Convert them to one scale "
            "or, if they do share one, state it with --scale."
        )


def validate_model_scale(
    conversations: Sequence[Conversation], model_scale: Scale, strict: bool = False
) -> None:
    """Raise DataError if the ratings are on a different scale from `model_scale`.

    With `strict`, also raise for an undeclared scale in the lower half of `model_scale`, as 1-5 is in 0-10.
    """
    data_scale = infer_rating_range(conversations)
    if data_scale is None or data_scale == model_scale:
        return
    low, high = model_scale
    is_mismatch = any(
        conversation.scale == data_scale
        or any(not low <= rating <= high for rating in conversation.ratings())
        for conversation in conversations
    )
    if is_mismatch or (strict and data_scale[1] <= high / 2):
        expected = format_scale(model_scale)
        hint = "" if is_mismatch else f" If they are on the model's scale, add --scale {expected}."
        raise DataError(
            f"These conversations are rated {format_scale(data_scale)}, and the model predicts {expected}. "
            f"Convert the ratings, or use a model that was trained on their scale.{hint}"
        )
