"""The papers' dialog encoder: a transformer over the flattened history (G3M, section 4.1)."""

import torch
from torch import Tensor, nn
from transformers import PreTrainedConfig, PreTrainedModel

from turnout.errors import ConfigError
from turnout.network.settings import NetworkSettings
from turnout.text.windows import WINDOW_TOKENS, get_role


def get_max_window_tokens(config: PreTrainedConfig) -> int:
    """XLNet reports its position limit as -1, and RoBERTa reserves two positions."""
    position_count = getattr(config, "max_position_embeddings", -1)
    return position_count - 2 if 0 < position_count < WINDOW_TOKENS else WINDOW_TOKENS


class WindowEncoder(nn.Module):
    one_hots: Tensor

    def __init__(
        self, settings: NetworkSettings, transformer: PreTrainedModel, pad_id: int, intent_count: int
    ) -> None:
        super().__init__()
        _check_is_bidirectional(transformer, settings.encoder, pad_id)
        self.transformer, self.pad_id = transformer, pad_id
        self.hidden_size = hidden_size = transformer.config.hidden_size
        self.max_tokens = get_max_window_tokens(transformer.config)
        self.has_segments = getattr(transformer.config, "type_vocab_size", 0) > 1
        self.dropout = nn.Dropout(settings.dropout)
        # A row for each tag: the role's one-hot, then the intent's, which is all zeros without an intent.
        tags = torch.arange(2 * (intent_count + 1))
        one_hots = torch.cat(
            [torch.eye(2)[get_role(tags)], torch.eye(intent_count + 1)[tags // 2, 1:]], dim=1
        )
        self.register_buffer("one_hots", one_hots, persistent=False)
        self.utterance_mlp = (
            nn.Sequential(nn.Linear(2 + intent_count + hidden_size, hidden_size), nn.Tanh())
            if settings.utterance_vectors
            else None
        )

    def forward(self, window: Tensor, ends: Tensor, tags: Tensor) -> tuple[Tensor, Tensor]:
        """Tokens [B, T], and each [SEP]'s position and tag [B, U] -> T_[CLS], pooled utterances."""
        segments = {"token_type_ids": build_segment_ids(window, ends)} if self.has_segments else {}
        output = self.transformer(input_ids=window, attention_mask=(window != self.pad_id).long(), **segments)
        hidden = output.last_hidden_state
        if self.utterance_mlp is None:
            # The standard sequence classifier reads BERT's pooler, where the encoder has one.
            pooled = getattr(output, "pooler_output", None)
            context = self.dropout(hidden[:, 0] if pooled is None else pooled)
            return context, context
        separators = hidden.gather(1, ends[..., None].expand(-1, -1, self.hidden_size))
        utterances = self.utterance_mlp(torch.cat([self.one_hots[tags], separators], dim=-1))
        return self.dropout(hidden[:, 0]), self.dropout(utterances.max(dim=1).values)


def build_segment_ids(window: Tensor, ends: Tensor) -> Tensor:
    """BERT's sentence-pair form [B, T]: 0 for [CLS] and the history, 1 from the latest utterance on."""
    history_end = (ends * (ends < ends[:, -1:])).amax(dim=1, keepdim=True)
    return (torch.arange(window.shape[1], device=window.device) > history_end).long()


@torch.no_grad()
def _check_is_bidirectional(transformer: PreTrainedModel, name: str, pad_id: int) -> None:
    """The heads read the first token. Without attention to later tokens, their output is constant."""
    first, second, *_ = (token for token in range(3) if token != pad_id)
    hidden = transformer.eval()(input_ids=torch.tensor([[first, first], [first, second]])).last_hidden_state
    if torch.equal(hidden[0, 0], hidden[1, 0]):
        raise ConfigError(
            f"This preset classifies the first token, which attends to no other token in {name}. "
            "Use a bidirectional encoder, such as BERT or XLNet, with --layers 1 or more."
        )
