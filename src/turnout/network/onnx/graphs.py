"""A trained network as the function that is exported to ONNX."""

from torch import Tensor, nn

from turnout.network.router_network import EncodedMessages, GruNetwork, IncrementalNetwork, WindowNetwork


class IncrementalGraph(nn.Module):
    def __init__(self, network: IncrementalNetwork) -> None:
        super().__init__()
        self.network = network

    def forward(self, tokens: Tensor, tags: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        """[S * B, T], [S, B], [1, B, state] -> logits [S * B, columns], next state"""
        network, batch_size = self.network, tags.shape[1]
        embeddings = cnn_features = None
        if (sentence_encoder := network.sentence_encoder) is not None:
            embeddings = sentence_encoder(tokens).reshape(-1, batch_size, sentence_encoder.embedding_size)
        if isinstance(network, GruNetwork):
            cnn_features = network.gru_model.cnn_encoder(tokens)
        logits, state = network(EncodedMessages(cnn_features, embeddings, tags), state)
        return logits, state


class WindowGraph(nn.Module):
    def __init__(self, network: WindowNetwork) -> None:
        super().__init__()
        self.network = network

    def forward(self, window: Tensor, ends: Tensor, tags: Tensor) -> Tensor:
        """The flattened history [B, T], with its message ends and tags -> logits [B, columns]"""
        logits: Tensor = self.network(window, ends, tags)
        return logits
