"""BERT's self-attention as one fused ONNX Runtime operator instead of about 30 operators per layer."""

from typing import Any

import torch
from torch import Tensor, nn
from transformers.models.bert.modeling_bert import BertAttention, BertSelfAttention


class _Attention(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, hidden: Tensor, weight: Tensor, bias: Tensor, head_count: int) -> Tensor:
        query, key, value = (hidden @ weight + bias).unflatten(-1, (3, head_count, -1)).permute(2, 0, 3, 1, 4)
        return nn.functional.scaled_dot_product_attention(query, key, value).transpose(1, 2).flatten(2)

    @staticmethod
    def symbolic(graph: Any, hidden: Any, weight: Any, bias: Any, head_count: int) -> Any:
        return graph.op("com.microsoft::Attention", hidden, weight, bias, num_heads_i=head_count).setType(
            hidden.type()
        )


class FusedAttention(nn.Module):
    """Takes no mask, so it is only for graphs that run one unpadded message at a time."""

    def __init__(self, attention: BertSelfAttention) -> None:
        super().__init__()
        projections = (attention.query, attention.key, attention.value)
        self.weight = nn.Parameter(
            torch.cat([projection.weight for projection in projections]).T.contiguous()
        )
        self.bias = nn.Parameter(torch.cat([projection.bias for projection in projections]))
        self.head_count = attention.num_attention_heads

    def forward(self, hidden: Tensor, *_: Any, **__: Any) -> tuple[Tensor, None]:
        return _Attention.apply(hidden, self.weight, self.bias, self.head_count), None  # type: ignore[no-untyped-call]


def fuse_attention(encoder: nn.Module) -> None:
    """Replace each BertSelfAttention in place. Other architectures are not changed."""
    for module in list(encoder.modules()):
        if isinstance(module, BertAttention) and isinstance(module.self, BertSelfAttention):
            module.add_module("self", FusedAttention(module.self))
