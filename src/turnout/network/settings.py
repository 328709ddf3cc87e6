"""The kind of a network and its hyperparameters."""

from enum import StrEnum

from turnout.config.section import Section


class ModelKind(StrEnum):
    """Each kind is one class in `router_network.py`."""

    FEW_SHOT = "few_shot"
    STREAM = "stream"
    HYBRID = "hybrid"
    WINDOW = "window"


class NetworkSettings(Section):
    kind: ModelKind
    encoder: str
    layers: int | None = None  # encoder layers to keep; None keeps all
    dropout: float = 0.2

    # The remaining fields apply to ModelKind.WINDOW only.
    window_messages: int = 0  # messages to read; 0 reads all
    utterance_vectors: bool = False  # G3M's utterance vectors and route MLP; False is a text classifier
    ic_gate_size: int = 0  # rows of V in G3M's IC gate; 0 omits the gate
    nc_gate: bool = False

    def describe_layers(self) -> str:
        return f"{'all' if self.layers is None else self.layers} layers"

    @property
    def is_cnn_only(self) -> bool:
        """Whether the network has no transformer, and so can run several messages in one batch."""
        return self.kind == ModelKind.STREAM and self.layers == 0
