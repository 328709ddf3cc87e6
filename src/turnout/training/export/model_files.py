"""Writes a loadable model directory: graph, tokenizer, and a manifest without fitted thresholds."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from tokenizers import Tokenizer

from turnout.conversation import Conversation
from turnout.network.router_network import RouterNetwork
from turnout.runtime.manifest import GRAPH_FILE, TOKENIZER_FILE, Manifest
from turnout.training.export.onnx_export import export_graph
from turnout.training.export.quantization import (
    MAX_QUANTIZATION_ERROR,
    measure_quantization_error,
    quantize_transformer,
)

WeightType = Literal["float32", "int8"]


def export_model(
    network: RouterNetwork,
    manifest: Manifest,
    tokenizer: Tokenizer,
    directory: Path,
    quantization_data: Sequence[Conversation] | None,
) -> WeightType:
    """Write int8 weights if they keep the predictions on `quantization_data`, and otherwise float32."""

    def write_files(destination: Path, weight_type: WeightType) -> None:
        graph_path, is_int8 = destination / GRAPH_FILE, weight_type == "int8"
        export_graph(network, manifest.text.special, graph_path, int8_cnn=is_int8)
        if is_int8:
            quantize_transformer(graph_path)
        tokenizer.save(str(destination / TOKENIZER_FILE), pretty=False)
        manifest.write(destination)

    write_files(directory, "float32")
    if not quantization_data:
        return "float32"
    with TemporaryDirectory(dir=directory) as temporary_name:
        int8_directory = Path(temporary_name)
        write_files(int8_directory, "int8")
        if measure_quantization_error(directory, int8_directory, quantization_data) <= MAX_QUANTIZATION_ERROR:
            for path in list(int8_directory.iterdir()):
                shutil.move(path, directory / path.name)
            return "int8"
    return "float32"
