"""An ONNX Runtime session with the settings that every Turnout graph uses."""

from functools import partial
from pathlib import Path
from typing import Any

import onnxruntime
from numpy.typing import NDArray


class OnnxSession:
    def __init__(self, graph: Path | bytes, threads: int = 1) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.inter_op_num_threads = threads, 1
        options.log_severity_level = 3
        # ONNX Runtime caches a memory pattern per input shape, so memory use would grow without bound.
        options.enable_mem_pattern = False
        session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
        self.input_names: list[str] = [value.name for value in session.get_inputs()]
        self.metadata: dict[str, str] = session.get_modelmeta().custom_metadata_map
        # `session.run` repeats the native call's checks in Python, at a few percent of a turn.
        self._run = partial(session._sess.run, [value.name for value in session.get_outputs()])

    def run_graph(self, inputs: dict[str, Any]) -> list[NDArray[Any]]:
        """Every output, in the graph's order."""
        outputs: list[NDArray[Any]] = self._run(inputs, None)
        return outputs
