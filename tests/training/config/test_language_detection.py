from unittest.mock import patch

import pytest

from tests.training.helpers import EXAMPLES, make_conversation, make_examples_config
from turnout.network.pretrained import load_tokenizer
from turnout.phrases import LANGUAGES
from turnout.training import pipeline
from turnout.training.config import language_detection
from turnout.training.config.auto_config import ENGLISH_ENCODER, MULTILINGUAL_ENCODER, build_default_config
from turnout.training.dataset.training_data import build_training_data

# Model-written.
NON_ENGLISH = {
    "Chinese": ["我的包裹在哪里", "我想退款"],
    "Russian": ["Где моя посылка?", "Верните деньги"],
    "German": ["Meine Rechnung ist falsch", "Wo bleibt mein Paket?"],
    "Spanish": ["Quiero cancelar mi pedido", "No me ha llegado el paquete"],
    "Indonesian": ["Paket saya belum sampai", "Saya mau membatalkan pesanan"],
}
NOISY_ENGLISH = [
    "wheres my pacakge",
    "SKU XK-2291 qty 4",
    "Siobhan Nguyen",
    "ok thx",
    "😡😡",
    "café \ud83d zzkq qqv",
]


def select_encoder(conversations=(), config=None):
    return build_default_config(build_training_data(conversations, [], config)).network.encoder


def test_noisy_english_selects_english_encoder(helpdesk):
    assert select_encoder(config=make_examples_config()) == ENGLISH_ENCODER
    assert (
        select_encoder(
            [*helpdesk, make_conversation(*NOISY_ENGLISH), make_conversation(*NON_ENGLISH["German"])]
        )
        == ENGLISH_ENCODER
    )


@pytest.mark.parametrize("language", NON_ENGLISH)
def test_non_english_minority_selects_multilingual_encoder(helpdesk, language):
    minority = [make_conversation(*NON_ENGLISH[language] * 3)] * 3
    assert select_encoder(helpdesk[:50] + minority) == MULTILINGUAL_ENCODER


def test_non_english_route_selects_multilingual_encoder(helpdesk):
    config = make_examples_config({**EXAMPLES, "deutsch": NON_ENGLISH["German"]})
    assert select_encoder(helpdesk, config) == MULTILINGUAL_ENCODER


def test_local_copy_of_english_encoder_gets_only_english_phrases(tiny_encoder, tmp_path):
    training_data = build_training_data([], config=make_examples_config())
    config = build_default_config(training_data, str(tiny_encoder))
    with (
        patch.object(pipeline, "encode_dataset", side_effect=KeyboardInterrupt) as encode_dataset,
        pytest.raises(KeyboardInterrupt),
    ):
        pipeline.train_model(training_data, config, tmp_path / "model", quiet=True)
    assert encode_dataset.call_args.args[-1] == ("en",)


def test_multilingual_encoder_gets_phrases_in_all_languages():
    tokenizer, _ = load_tokenizer(MULTILINGUAL_ENCODER)
    assert language_detection.select_phrase_languages(tokenizer) == LANGUAGES
