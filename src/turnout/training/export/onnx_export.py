"""Exports a network as an ONNX graph."""

import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from turnout.network.cnn_encoder import CnnEncoder
from turnout.network.onnx.attention import fuse_attention
from turnout.network.onnx.graphs import IncrementalGraph, WindowGraph
from turnout.network.onnx.int8 import Int8CnnEncoder
from turnout.network.router_network import RouterNetwork, WindowNetwork
from turnout.text.settings import SpecialTokens
from turnout.text.windows import flatten_windows, pad_messages


def export_graph(
    network: RouterNetwork,
    special_tokens: SpecialTokens,
    path: Path,
    int8_cnn: bool = False,
) -> None:
    """Write the graph to `path`. The arguments are not modified."""
    graph: WindowGraph | IncrementalGraph
    if isinstance(network, WindowNetwork):
        graph, output_names = deepcopy(WindowGraph(network)), ["logits"]
    else:
        graph, output_names = deepcopy(IncrementalGraph(network)), ["logits", "next_state"]
        fuse_attention(graph)
    for name, module in list(graph.named_modules()):
        if isinstance(module, CnnEncoder):
            module.freeze_table()
            if int8_cnn:
                graph.set_submodule(name, Int8CnnEncoder(module))
    inputs = _build_example_inputs(network, special_tokens)
    with suppress_library_warnings():
        torch.onnx.export(
            graph.eval(),
            tuple(map(torch.from_numpy, inputs.values())),
            path,
            input_names=list(inputs),
            output_names=output_names,
            dynamic_axes={
                name: {1: "B"} if name == "state" else {0: f"{name}_0", 1: f"{name}_1"} for name in inputs
            },
            opset_version=18,
            # The TorchScript exporter is deprecated, so pyproject.toml bounds torch. The `symbolic` methods
            # in network/onnx need it, and quantization selects nodes by the names that it assigns.
            dynamo=False,
        )


@contextmanager
def suppress_library_warnings() -> Iterator[None]:
    """The exporter's and the quantizer's warnings are not actionable for a user of Turnout."""
    level = logging.root.manager.disable
    logging.disable(logging.WARNING)
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        logging.disable(level)


def _build_example_inputs(network: RouterNetwork, special_tokens: SpecialTokens) -> dict[str, NDArray[Any]]:
    token_ids = [special_tokens.end] * 3
    if isinstance(network, WindowNetwork):
        histories = [[(token_ids, 0), (token_ids, 1), (token_ids, 0)], [(token_ids, 0)]]
        window, ends, tags = flatten_windows(histories, special_tokens)
        return {"window": window, "ends": ends, "tags": tags}
    tokens = pad_messages([token_ids, token_ids[:1]], special_tokens)
    state = np.zeros((1, 2, network.state_size), np.float32)
    return {"tokens": tokens, "tags": np.zeros((1, 2), np.int64), "state": state}
