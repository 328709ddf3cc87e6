"""The CNN message encoder: word vectors, one convolution, and max pooling over positions."""

import torch
from torch import Tensor, nn
from torch.nn import functional


class WordTable(nn.Module):
    """A learned low-dimensional projection of pretrained word vectors, plus an offset per training token.

    The projection generalizes to tokens that are not in the training data. Only `training_tokens` have
    offsets, which keeps the optimizer step cheap.
    """

    pretrained: Tensor
    offset_rows: Tensor

    def __init__(self, pretrained: Tensor, training_tokens: Tensor, pad_id: int, vector_size: int) -> None:
        super().__init__()
        self.pad_id = pad_id
        self.register_buffer("pretrained", pretrained, persistent=False)
        rows = torch.zeros(len(pretrained), dtype=torch.long)
        rows[training_tokens] = torch.arange(1, len(training_tokens) + 1)
        self.register_buffer("offset_rows", rows, persistent=False)
        self.projection = nn.Linear(pretrained.shape[1], vector_size, bias=False)
        self.offsets = nn.Embedding(len(training_tokens) + 1, vector_size, padding_idx=0)
        nn.init.zeros_(self.offsets.weight)

    def forward(self, tokens: Tensor) -> Tensor:
        pretrained_vectors = functional.embedding(tokens, self.pretrained)
        projected = self.projection(functional.layer_norm(pretrained_vectors, pretrained_vectors.shape[-1:]))
        vectors: Tensor = projected + self.offsets(self.offset_rows[tokens])
        return vectors.masked_fill((tokens == self.pad_id)[..., None], 0)


class CnnEncoder(nn.Module):
    """Padding needs no mask: its vector is zero and there is no bias, so it cannot change the maximum."""

    def __init__(self, table: WordTable, filter_count: int, width: int, word_dropout: float) -> None:
        super().__init__()
        self.table: nn.Module = table
        self.pad_id, self.filter_count, self.width, self.word_dropout = (
            table.pad_id,
            filter_count,
            width,
            word_dropout,
        )
        # The convolution as a matrix product over windows.
        self.kernel = nn.Linear(width * table.projection.out_features, filter_count, bias=False)

    def forward(self, tokens: Tensor) -> Tensor:
        """[messages, T] -> [messages, filters]"""
        if self.training:
            is_dropped = torch.rand(tokens.shape, device=tokens.device) < self.word_dropout
            return self.encode_by_lookup(tokens.masked_fill(is_dropped, self.pad_id))
        vectors = self.table(self._add_margins(tokens))
        shifted = [vectors[:, offset : offset + 1 - self.width or None] for offset in range(self.width)]
        features: Tensor = self.kernel(torch.cat(shifted, dim=2))
        return features.max(dim=1).values.relu()

    def encode_by_lookup(self, tokens: Tensor) -> Tensor:
        """The same function as `forward`, with a cheaper backward pass.

        Each unique token is multiplied by the kernel once, and only argmax positions have a gradient.
        """
        unique_tokens, inverse_indices = self._add_margins(tokens).unique(return_inverse=True)
        kernel = self.kernel.weight.unflatten(1, (self.width, -1)).permute(2, 1, 0).flatten(1)
        terms: Tensor = (self.table(unique_tokens) @ kernel).view(-1, self.filter_count)  # by word and offset
        offsets = torch.arange(self.width, device=tokens.device)
        windows = (
            inverse_indices.unfold(1, self.width, 1) * self.width + offsets
        )  # [messages, positions, width]
        with torch.no_grad():
            sums = functional.embedding_bag(windows.flatten(0, 1), terms.detach(), mode="sum")
            # max_pool2d is vectorized for channels-last input, unlike max() with indices.
            image = sums.view(len(tokens), -1, 1, self.filter_count).permute(0, 3, 1, 2)
            _, max_positions = functional.max_pool2d(image, image.shape[2:], return_indices=True)
        rows = windows.transpose(1, 2).gather(
            2, max_positions.view(len(tokens), 1, -1).expand(-1, self.width, -1)
        )
        return terms.gather(0, rows.flatten(0, 1)).view(rows.shape).sum(dim=1).relu()

    def _add_margins(self, tokens: Tensor) -> Tensor:
        return functional.pad(tokens, (self.width - 1, self.width - 1), value=self.pad_id)

    @torch.no_grad()
    def freeze_table(self) -> None:
        """Replace the projection and offsets with a precomputed embedding table, for export."""
        if isinstance(self.table, WordTable):
            self.table = nn.Embedding.from_pretrained(self.table(torch.arange(len(self.table.pretrained))))
