"""Static int8 quantization of a CnnEncoder. With fixed scales, messages in a batch stay independent."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from turnout.network.cnn_encoder import CnnEncoder

ZERO_POINT = 128  # of the unsigned word vectors
# Seven-bit weights, because eight overflow on processors without VNNI.
MAX_WORD_VALUE, MAX_WEIGHT_VALUE = 127, 63
MAX_FEATURE_VALUE = 255


class _Int8Convolution(torch.autograd.Function):
    """A convolution over [messages, T, channels] with 8-bit inputs and outputs, and a ReLU."""

    @staticmethod
    def forward(context: Any, vectors: Tensor, weights: Tensor, scales: Tensor, width: int) -> Tensor:
        sums = functional.conv1d(vectors.float().mT - ZERO_POINT, weights.float(), padding=width - 1).mT
        return (sums * scales).round().clamp(0, MAX_FEATURE_VALUE).to(torch.uint8)

    @staticmethod
    def symbolic(graph: Any, vectors: Any, weights: Any, scales: Any, width: int) -> Any:
        def create_constant(value: float, dtype: torch.dtype) -> Any:
            return graph.op("Constant", value_t=torch.tensor(value, dtype=dtype))

        one = create_constant(1, torch.float32)
        # The output's zero point is 0, so saturation is the ReLU.
        features = graph.op(
            "com.microsoft::QLinearConv",
            *(vectors, one, create_constant(ZERO_POINT, torch.uint8)),
            *(weights, scales, create_constant(0, torch.int8)),
            *(one, create_constant(0, torch.uint8)),
            channels_last_i=1,
            pads_i=[width - 1] * 2,
        )
        return features.setType(vectors.type().with_sizes([None] * 3))


class Int8CnnEncoder(nn.Module):
    """The same function as `encoder`, which must have a frozen table, in five ONNX nodes."""

    @torch.no_grad()
    def __init__(self, encoder: CnnEncoder) -> None:
        super().__init__()
        assert isinstance(encoder.table, nn.Embedding)
        self.width = encoder.width
        table, word_scales = _quantize_columns(encoder.table.weight, MAX_WORD_VALUE)
        kernel = encoder.kernel.weight * word_scales.repeat(self.width)
        weights, weight_scales = _quantize_columns(kernel.T, MAX_WEIGHT_VALUE)
        weights = weights.unflatten(0, (self.width, -1))  # [offset, channel, filter]
        # The largest sum that any window of words can reach, so that no feature saturates.
        max_sums = (table @ weights).amax(dim=1).sum(dim=0).clamp(min=1)
        self.table = nn.Embedding.from_pretrained((table + ZERO_POINT).to(torch.uint8))
        self.weights = nn.Buffer(weights.permute(2, 1, 0).contiguous().to(torch.int8))
        self.sum_scales = nn.Buffer(MAX_FEATURE_VALUE / max_sums)
        self.feature_scales = nn.Buffer(weight_scales / self.sum_scales)

    def forward(self, tokens: Tensor) -> Tensor:
        arguments = (self.table(tokens), self.weights, self.sum_scales, self.width)
        features: Tensor = _Int8Convolution.apply(*arguments)  # type: ignore[no-untyped-call]
        return features.amax(dim=1).float() * self.feature_scales


def _quantize_columns(matrix: Tensor, max_value: int) -> tuple[Tensor, Tensor]:
    """Return the values rounded to integers in [-max_value, max_value], and the scale of each column."""
    scales = matrix.abs().amax(dim=0).clamp(min=1e-12) / max_value
    return (matrix / scales).round(), scales
