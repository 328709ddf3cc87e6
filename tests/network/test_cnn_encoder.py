import pytest
import torch

from turnout.network.cnn_encoder import CnnEncoder, WordTable
from turnout.network.onnx.int8 import Int8CnnEncoder

PAD = 1
TOKENS = torch.tensor([[2, 5, 5, 9, 30, 3], [2, 7, 3, PAD, PAD, PAD], [2, 3, PAD, PAD, PAD, PAD]])


@pytest.fixture(params=[3, 5], ids="width {}".format)
def encoder(request):
    torch.manual_seed(0)
    table = WordTable(torch.randn(40, 12), torch.arange(10), PAD, vector_size=8)
    torch.nn.init.normal_(table.offsets.weight[1:])
    return CnnEncoder(table, filter_count=16, width=request.param, word_dropout=0.0).eval()


def test_lookup_matches_convolution_values_and_gradients(encoder):
    def attach_gradients(features):
        return features, torch.autograd.grad(features.square().sum(), list(encoder.parameters()))

    torch.testing.assert_close(
        attach_gradients(encoder.encode_by_lookup(TOKENS)), attach_gradients(encoder(TOKENS))
    )


def test_output_is_independent_of_padding(encoder):
    torch.testing.assert_close(encoder(TOKENS)[1], encoder(TOKENS[1:2, :3])[0])


def test_output_depends_on_word_order(encoder):
    assert not torch.allclose(*encoder(torch.tensor([[2, 5, 9, 3], [2, 9, 5, 3]])))


def test_freeze_table_preserves_output(encoder):
    expected = encoder(TOKENS)
    encoder.freeze_table()
    torch.testing.assert_close(encoder(TOKENS), expected)


def test_int8_output_is_close_and_independent_of_padding(encoder):
    expected = encoder(TOKENS)
    encoder.freeze_table()
    encoder = Int8CnnEncoder(encoder)
    torch.testing.assert_close(encoder(TOKENS), expected, atol=0.03, rtol=0)
    assert torch.equal(encoder(TOKENS)[1], encoder(TOKENS[1:2, :3])[0])
