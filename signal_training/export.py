"""The student as an ONNX file with 8-bit weights."""

import json
from collections.abc import Mapping, Sequence
from copy import deepcopy
from hashlib import sha256
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

from signal_training.student import (
    BAG_SCALE,
    CONVOLUTION_INPUT_SIZE,
    KERNEL_WIDTH,
    MARGIN,
    TABLE_LIMIT,
    Student,
    add_start_token,
)
from turnout.signals.cues import CUE_NAMES
from turnout.signals.network import get_checksum_path

TABLE_SCALE = TABLE_LIMIT / 127
TABLE_ZERO_POINT = 128
# Weights have 7 bits, because 8-bit products saturate on processors without VNNI.
MAX_WEIGHT = 63
# Added to a cue's logit, since the cue is rarer in real traffic than in training. Chosen on validation data.
PRIOR_SHIFTS = {"person": -0.55}


class _GraphBuilder:
    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def add_node(self, operator: str, *inputs: Any, output: str = "", **attributes: Any) -> str:
        """Each of `inputs` is the name of a value, or a constant."""
        names = []
        for value in inputs:
            if not isinstance(value, str):
                array = np.asarray(value.detach().cpu() if isinstance(value, Tensor) else value)
                self.constants.append(numpy_helper.from_array(array, f"constant_{len(self.constants)}"))
                value = self.constants[-1].name
            names.append(value)
        output = output or f"value_{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output


@torch.no_grad()
def build_graph(student: Student, calibration_texts: Sequence[str]) -> onnx.ModelProto:
    """`calibration_texts` set the ranges of the activations."""
    calibration_token_ids = add_start_token(student.encode_texts(calibration_texts))
    all_token_ids = torch.arange(len(student.tokenizer.tokens), device=calibration_token_ids.device)
    table = (student.table(all_token_ids) / TABLE_SCALE).round().to(torch.int8)
    graph = _GraphBuilder()
    unsigned_table = (table[:, :CONVOLUTION_INPUT_SIZE].int() + TABLE_ZERO_POINT).to(torch.uint8)
    features, scale, zero_point = (
        graph.add_node("Gather", unsigned_table, "tokens"),
        TABLE_SCALE,
        TABLE_ZERO_POINT,
    )
    activations = (table[calibration_token_ids.long(), :CONVOLUTION_INPUT_SIZE] * TABLE_SCALE).transpose(1, 2)
    for convolution in student.convolutions:
        assert isinstance(convolution, nn.Conv1d)
        activations = convolution(activations).relu()
        output_scale = float(activations.max()) / 255
        weight_scales = convolution.weight.abs().amax(dim=(1, 2)) / MAX_WEIGHT
        weights = (convolution.weight / weight_scales[:, None, None]).round().to(torch.int8)
        # An output zero point of 0 clamps negative values, which is the ReLU.
        features = graph.add_node(
            "QLinearConv",
            *(features, np.float32(scale), np.uint8(zero_point)),
            *(weights, weight_scales, np.zeros(len(weights), np.int8)),
            *(np.float32(output_scale), np.uint8(0)),
            domain="com.microsoft",
            channels_last=1,
            pads=[KERNEL_WIDTH // 2] * 2,
        )
        scale, zero_point = output_scale, 0
    maxima = graph.add_node("ReduceMax", features, axes=[1], keepdims=0)
    bag = graph.add_node("Gather", table[:, CONVOLUTION_INPUT_SIZE:].contiguous(), "tokens")
    bag = graph.add_node("ReduceSum", graph.add_node("Cast", bag, to=TensorProto.FLOAT), [1], keepdims=0)
    parts = graph.add_node("Cast", maxima, to=TensorProto.FLOAT), graph.add_node("LpNormalization", bag)
    pooled = graph.add_node("Concat", *parts, axis=1)

    pooled_scales = torch.full([student.hidden.in_features], BAG_SCALE, device=table.device)
    pooled_scales[: activations.shape[1]] = scale

    def add_linear(value: str, layer: nn.Linear, input_scales: Tensor | float = 1.0) -> str:
        return graph.add_node("Gemm", value, (layer.weight * input_scales).T, layer.bias)

    cue_layer = deepcopy(student.cues)
    for name, shift in PRIOR_SHIFTS.items():
        cue_layer.bias[CUE_NAMES.index(name)] += shift
    hidden = graph.add_node("Relu", add_linear(pooled, student.hidden, pooled_scales))
    graph.add_node("Sigmoid", add_linear(hidden, cue_layer), output="cues")
    graph.add_node(
        "LpNormalization", add_linear(pooled, student.embedding, pooled_scales), output="embeddings"
    )
    return helper.make_model(
        helper.make_graph(
            graph.nodes,
            "signals",
            [helper.make_tensor_value_info("tokens", TensorProto.INT64, ["messages", "tokens"])],
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in ("cues", "embeddings")],
            graph.constants,
        ),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)],
        ir_version=9,
    )


def write_model(
    graph: onnx.ModelProto,
    tokens: Sequence[str],
    context_weights: Mapping[str, Sequence[float]],
    path: Path,
) -> None:
    metadata = {
        "vocabulary": "\n".join(tokens),
        "margin": str(MARGIN),
        "context_weights": json.dumps(context_weights),
    }
    helper.set_model_props(graph, metadata)
    content = graph.SerializeToString()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    get_checksum_path(path).write_text(sha256(content).hexdigest() + "\n")
