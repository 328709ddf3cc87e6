import numpy as np
import pytest
from tokenizers import Tokenizer

from tests.training.helpers import make_conversation
from turnout.text.tokens import TextEncoder
from turnout.training.dataset.message_arrays import encode_conversations
from turnout.training.dataset.text_cache import TokenizedTextCache


@pytest.fixture
def encode_conversation(router, model_directory):
    manifest = router.model.manifest
    manifest = manifest.copy_with(scale=manifest.scale.copy_with(mean=0.0, deviation=1.0))
    texts = TokenizedTextCache(
        TextEncoder(Tokenizer.from_file(str(model_directory / "tokenizer.json")), manifest.text)
    )
    return lambda conversation: encode_conversations([conversation], texts, manifest)[0]


def test_closing_rating_applies_to_unrated_user_messages(encode_conversation):
    conversation = make_conversation("Hi", "Hello", "This is bad", "Fixed", "Thanks", satisfaction=5)
    conversation.messages[2].satisfaction = 1
    np.testing.assert_array_equal(encode_conversation(conversation)["rating"], [5, np.nan, 1, np.nan, 5])


def test_ticket_route_is_not_a_message_label(encode_conversation):
    rows = encode_conversation(make_conversation("Hi", "Hello", "My parcel", "Found it", route="shipping"))
    assert (rows["route"].tolist(), rows["ticket_route"].tolist()) == ([-1] * 4, [-1, -1, 1, -1])
