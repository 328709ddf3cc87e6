import pytest

from turnout.conversation import Conversation, Message
from turnout.data.ratings import validate_model_scale
from turnout.errors import DataError


def make_conversations(*ratings, scale=None):
    return [
        Conversation("c", [Message("user", "Hi")], satisfaction=rating, scale=scale) for rating in ratings
    ]


@pytest.mark.parametrize("conversations", [make_conversations(9), make_conversations(3, scale=(0, 10))])
def test_inferred_or_declared_scale_mismatch_raises(conversations):
    with pytest.raises(DataError, match="rated 0-10, and the model predicts 1-5"):
        validate_model_scale(conversations, (1, 5))


def test_ratings_in_lower_half_of_model_scale_raise_only_if_strict():
    validate_model_scale(make_conversations(1, 5), (0, 10))
    with pytest.raises(DataError, match="--scale 0-10"):
        validate_model_scale(make_conversations(1, 5), (0, 10), strict=True)
