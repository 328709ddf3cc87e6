"""Int8 quantization of a graph's transformer, and the check that quantization keeps the predictions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from onnxruntime.quantization import quantize_dynamic

from turnout.conversation import Conversation
from turnout.runtime.model import Model
from turnout.training.export.onnx_export import suppress_library_warnings

# The limit on the mean change of the probabilities (total variation) and of the z-scored rating.
MAX_QUANTIZATION_ERROR = 0.03
SAMPLE_MESSAGE_COUNT = 200
# Smaller embedding tables hold roles, intents and positions, and gain nothing from int8.
MIN_QUANTIZED_TABLE_ROWS = 1000
# Node names contain the attribute path, and both transformer encoders name this attribute `transformer`.
TRANSFORMER_SCOPE = "/transformer/"


def quantize_transformer(path: Path) -> None:
    """Rewrite the graph at `path` with dynamic int8 quantization. A graph without a transformer is kept."""
    graph = onnx.load(path).graph
    table_names = {
        table.name
        for table in graph.initializer
        if table.data_type == onnx.TensorProto.FLOAT
        and len(table.dims) == 2
        and table.dims[0] >= MIN_QUANTIZED_TABLE_ROWS
    }
    node_names = [
        node.name
        for node in graph.node
        if (node.op_type == "Gather" and node.input[0] in table_names)
        or (node.op_type in ("MatMul", "Attention") and TRANSFORMER_SCOPE in node.name)
    ]
    # `quantize_dynamic` treats an empty list as every node.
    if not node_names:
        return
    with suppress_library_warnings():
        quantize_dynamic(
            path,
            path,
            ["Gather", "MatMul", "Attention"],
            per_channel=True,
            reduce_range=True,  # seven-bit weights, as in the CNN encoder
            nodes_to_quantize=node_names,
            extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
        )


def measure_quantization_error(
    float_directory: Path, int8_directory: Path, conversations: Sequence[Conversation]
) -> float:
    sample = list(_sample_conversations(conversations))
    differences = _predict_outputs(int8_directory, sample) - _predict_outputs(float_directory, sample)
    rating_error, *probability_errors = np.abs(differences).mean(axis=0)
    return float(max(sum(probability_errors) / 2, rating_error))


def _predict_outputs(model_directory: Path, conversations: Sequence[Conversation]) -> NDArray[np.float64]:
    model = Model(model_directory, torch.get_num_threads())
    deviation = model.manifest.scale.deviation if model.manifest.scale else 1.0
    return np.array(
        [
            [(prediction.satisfaction or 0.0) / deviation, prediction.out_of_scope, *prediction.routes]
            for predictions in model.predict(conversations)
            for prediction in predictions
        ]
    )


def _sample_conversations(conversations: Sequence[Conversation]) -> Iterator[Conversation]:
    """Yield evenly spaced conversations with about SAMPLE_MESSAGE_COUNT messages in total."""
    remaining_count = SAMPLE_MESSAGE_COUNT
    for conversation in conversations[:: len(conversations) // SAMPLE_MESSAGE_COUNT + 1]:
        first_user_index = next(
            index for index, message in conversation.iter_model_inputs() if message.role == "user"
        )
        yield replace(conversation, messages=conversation.messages[: first_user_index + remaining_count])
        remaining_count -= len(conversation.messages)
        if remaining_count <= 0:
            return
