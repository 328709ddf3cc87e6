"""One network class for each ModelKind. Each outputs logits in the order of its `layout`."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import PreTrainedModel

from turnout.network.cnn_encoder import CnnEncoder, WordTable
from turnout.network.filter_constants import FilterConstants
from turnout.network.heads import G3MHeads
from turnout.network.pretrained import get_word_vectors
from turnout.network.route_filter import RouteBayesFilter
from turnout.network.sentence_encoder import SentenceEncoder
from turnout.network.settings import ModelKind, NetworkSettings
from turnout.network.stream import CNN_FILTER_COUNT, CNN_WIDTH, STATE_SIZE, WORD_VECTOR_SIZE, StreamEncoder
from turnout.network.window import WindowEncoder
from turnout.runtime.manifest import Manifest
from turnout.runtime.output_layout import OutputLayout
from turnout.text.windows import get_role


class EncodedMessages(NamedTuple):
    """Tensors of shape [S, B, ·]. A feature is None if the network does not have its encoder."""

    cnn_features: Tensor | None
    embeddings: Tensor | None
    tags: Tensor


class NetworkInputs(NamedTuple):
    """What the networks are constructed from."""

    settings: NetworkSettings
    manifest: Manifest
    transformer: PreTrainedModel
    training_tokens: Tensor  # the distinct token ids in the training data
    filter_constants: FilterConstants

    def build_layout(self) -> OutputLayout:
        return OutputLayout(len(self.manifest.routes), len(self.manifest.intents))

    def build_sentence_encoder(self) -> SentenceEncoder:
        return SentenceEncoder(self.transformer, self.manifest.text.special.pad).requires_grad_(False)

    def build_route_filter(self, embedding_size: int) -> RouteBayesFilter:
        return RouteBayesFilter(embedding_size, len(self.manifest.routes), self.filter_constants)


class GruModel(nn.Module):
    """The part of a network that is trained on conversations: CNN encoder, GRU and heads."""

    def __init__(self, inputs: NetworkInputs, embedding_size: int) -> None:
        super().__init__()
        manifest, dropout = inputs.manifest, inputs.settings.dropout
        word_vectors = get_word_vectors(inputs.transformer)
        table = WordTable(word_vectors, inputs.training_tokens, manifest.text.special.pad, WORD_VECTOR_SIZE)
        self.cnn_encoder = CnnEncoder(table, CNN_FILTER_COUNT, CNN_WIDTH, word_dropout=dropout / 2)
        self.stream_encoder = StreamEncoder(embedding_size, len(manifest.intents), dropout)
        self.heads = nn.Linear(STATE_SIZE, inputs.build_layout().column_count)

    def forward(self, messages: EncodedMessages, state: Tensor) -> tuple[Tensor, Tensor]:
        context, state = self.stream_encoder(*messages, state)
        return self.heads(context), state


class FewShotNetwork(nn.Module):
    """For examples without conversations: a sentence encoder and a Bayes filter."""

    def __init__(self, inputs: NetworkInputs) -> None:
        super().__init__()
        self.layout = inputs.build_layout()
        self.sentence_encoder = inputs.build_sentence_encoder()
        self.route_filter = inputs.build_route_filter(self.sentence_encoder.embedding_size)
        self.state_size = self.route_filter.state_size

    def forward(self, messages: EncodedMessages, state: Tensor) -> tuple[Tensor, Tensor]:
        """Messages and a state [1, B, state_size] -> logits [S * B, columns], last state"""
        return _run_route_filter(self.route_filter, self.layout, messages, state)


class StreamNetwork(nn.Module):
    """For many labelled conversations: a GRU over CNN features, and over embeddings unless `layers` is 0."""

    def __init__(self, inputs: NetworkInputs) -> None:
        super().__init__()
        self.layout = inputs.build_layout()
        self.sentence_encoder = None if inputs.settings.is_cnn_only else inputs.build_sentence_encoder()
        self.gru_model = GruModel(
            inputs, self.sentence_encoder.embedding_size if self.sentence_encoder else 0
        )
        self.state_size = STATE_SIZE

    def forward(self, messages: EncodedMessages, state: Tensor) -> tuple[Tensor, Tensor]:
        """Messages and a state [1, B, state_size] -> logits [S * B, columns], last state"""
        logits, state = self.gru_model(messages, state)
        return logits, state


class HybridNetwork(nn.Module):
    """For few conversations: the Bayes filter's logits plus a residual from a GRU."""

    def __init__(self, inputs: NetworkInputs) -> None:
        super().__init__()
        self.layout = inputs.build_layout()
        self.sentence_encoder = inputs.build_sentence_encoder()
        self.route_filter = inputs.build_route_filter(self.sentence_encoder.embedding_size)
        self.gru_model = GruModel(inputs, self.sentence_encoder.embedding_size)
        self.state_size = STATE_SIZE + self.route_filter.state_size
        # The residual starts at zero, so training starts from the filter's predictions.
        for parameter in self.gru_model.heads.parameters():
            nn.init.zeros_(parameter[: self.layout.out_of_scope + 1])

    def forward(self, messages: EncodedMessages, state: Tensor) -> tuple[Tensor, Tensor]:
        """Messages and a state [1, B, state_size] -> logits [S * B, columns], last state"""
        gru_state, filter_state = torch.split(state, [STATE_SIZE, self.route_filter.state_size], -1)
        filter_logits, filter_state = _run_route_filter(
            self.route_filter, self.layout, messages, filter_state
        )
        residual, gru_state = self.gru_model(messages, gru_state)
        return filter_logits + residual, torch.cat([gru_state, filter_state], dim=-1)


class WindowNetwork(nn.Module):
    """The papers' models: a transformer that reads the flattened history again at each user message."""

    state_size = 0

    def __init__(self, inputs: NetworkInputs) -> None:
        super().__init__()
        settings, manifest = inputs.settings, inputs.manifest
        self.layout = inputs.build_layout()
        self.window_encoder = WindowEncoder(
            settings, inputs.transformer, manifest.text.special.pad, len(manifest.intents)
        )
        self.heads = G3MHeads(settings, self.window_encoder.hidden_size, self.layout, bool(manifest.scale))

    def forward(self, window: Tensor, ends: Tensor, tags: Tensor) -> Tensor:
        """Flattened histories -> logits [B, columns]"""
        logits: Tensor = self.heads(*self.window_encoder(window, ends, tags))
        return logits


FilterNetwork = FewShotNetwork | HybridNetwork  # has `route_filter`
GruNetwork = StreamNetwork | HybridNetwork  # has `gru_model`
IncrementalNetwork = FewShotNetwork | StreamNetwork | HybridNetwork  # encodes each message once
RouterNetwork = IncrementalNetwork | WindowNetwork

NETWORK_CLASSES: dict[ModelKind, type[RouterNetwork]] = {
    ModelKind.FEW_SHOT: FewShotNetwork,
    ModelKind.STREAM: StreamNetwork,
    ModelKind.HYBRID: HybridNetwork,
    ModelKind.WINDOW: WindowNetwork,
}


def build_network(inputs: NetworkInputs) -> RouterNetwork:
    return NETWORK_CLASSES[inputs.settings.kind](inputs).eval()


def _run_route_filter(
    route_filter: RouteBayesFilter, layout: OutputLayout, messages: EncodedMessages, state: Tensor
) -> tuple[Tensor, Tensor]:
    logits, state = route_filter(messages.embeddings, get_role(messages.tags), state[0])
    # The filter's outputs end at the out-of-scope column.
    padding = layout.column_count - layout.out_of_scope - 1
    return functional.pad(logits.flatten(0, 1), (0, padding)), state[None]
