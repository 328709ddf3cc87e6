import pytest
import torch
from torch.testing import assert_close
from transformers import AutoModel, BertConfig, DistilBertConfig, GPT2Config, RobertaConfig

from turnout.errors import ConfigError
from turnout.network.window import WindowEncoder, build_segment_ids
from turnout.text.settings import SpecialTokens
from turnout.text.windows import encode_tag, flatten_windows
from turnout.training.config.presets import PRESETS

SPECIAL = SpecialTokens(start=2, end=3, pad=1)
TINY = {"vocab_size": 20, "hidden_size": 8, "num_hidden_layers": 1, "num_attention_heads": 2}
DIALOG = [([5, 6], encode_tag(False, 1)), ([7], encode_tag(True, -1)), ([8, 9], encode_tag(False, 0))]


def make_encoder(config):
    torch.manual_seed(0)
    return WindowEncoder(
        PRESETS["g3m"].network, AutoModel.from_config(config), SPECIAL.pad, intent_count=2
    ).eval()


def make_inputs(*windows):
    return [torch.from_numpy(array) for array in flatten_windows(windows, SPECIAL)]


def test_utterance_vector_is_mlp_of_role_intent_and_separator():
    encoder, (window, ends, tags) = make_encoder(BertConfig(**TINY)), make_inputs(DIALOG)
    segments = torch.tensor([[0, 0, 0, 0, 0, 0, 1, 1, 1]])
    hidden = encoder.transformer(window, token_type_ids=segments).last_hidden_state[0]
    one_hots = torch.tensor([[1, 0, 0, 1], [0, 1, 0, 0], [1, 0, 1, 0]])
    utterances = encoder.utterance_mlp(torch.cat([one_hots, hidden[[3, 5, 8]]], dim=1))
    assert_close(encoder(window, ends, tags), (hidden[:1], utterances.amax(dim=0, keepdim=True)))


def test_single_utterance_is_in_second_segment():
    window, ends, _ = make_inputs(DIALOG[:1], DIALOG[1:2])
    assert build_segment_ids(window, ends)[0].tolist() == [0, 1, 1, 1]


@pytest.mark.parametrize(
    "config",
    [BertConfig(**TINY), DistilBertConfig(**TINY), RobertaConfig(**TINY, type_vocab_size=1)],
    ids=lambda config: config.model_type,
)
def test_output_is_independent_of_padding(config):
    encoder = make_encoder(config)
    alone, padded = encoder(*make_inputs(DIALOG[:2])), encoder(*make_inputs(DIALOG[:2], DIALOG))
    assert_close(alone, tuple(array[:1] for array in padded))


@pytest.mark.parametrize("config_class", [BertConfig, RobertaConfig])
def test_max_window_fits_encoder_position_limit(config_class):
    encoder = make_encoder(config_class(**TINY, max_position_embeddings=32))
    context, _ = encoder(*make_inputs([([5] * (encoder.max_tokens - 2), 0)]))
    assert (encoder.max_tokens, context.shape) == (30, (1, 8))


@pytest.mark.parametrize("config", [GPT2Config(**TINY), BertConfig(**TINY | {"num_hidden_layers": 0})])
def test_unidirectional_encoder_is_rejected(config):
    with pytest.raises(ConfigError, match="bidirectional encoder"):
        make_encoder(config)
