"""Pretrained encoders, by Hugging Face name or from a directory."""

from typing import Any

from tokenizers import Tokenizer
from torch import Tensor
from transformers import AutoConfig, AutoModel, AutoTokenizer, PreTrainedConfig, PreTrainedModel

from turnout.errors import ConfigError
from turnout.text.settings import SpecialTokens


def load_encoder_config(name: str) -> PreTrainedConfig:
    config: PreTrainedConfig = _load_pretrained(AutoConfig, name)
    return config


def load_transformer(name: str, layers: int | None) -> PreTrainedModel:
    """Load the encoder with its first `layers` layers, or with all if `layers` is None."""
    config = load_encoder_config(name)
    if layers is not None:
        if layers > config.num_hidden_layers:
            raise ConfigError(f"--layers is {layers}, but {name} has only {config.num_hidden_layers}.")
        config.num_hidden_layers = layers
    # Eager attention exports to plain ONNX operators, and is no slower on messages this short.
    model: PreTrainedModel = _load_pretrained(
        AutoModel, name, config=config, attn_implementation="eager"
    ).float()
    return model


def get_word_vectors(transformer: PreTrainedModel) -> Tensor:
    return next(transformer.get_input_embeddings().parameters()).detach()


def load_tokenizer(name: str) -> tuple[Tokenizer, SpecialTokens]:
    loaded = _load_pretrained(AutoTokenizer, name)
    # Encoders without BERT's markers, such as GPT-2, mark both ends with their end-of-text token.
    end_of_text = loaded.eos_token_id
    start, end = (
        end_of_text if token_id is None else token_id
        for token_id in (loaded.cls_token_id, loaded.sep_token_id)
    )
    pad = loaded.unk_token_id if loaded.pad_token_id is None else loaded.pad_token_id
    if None in (start, end, pad):
        raise ConfigError(f"The tokenizer of {name} has no start, end or padding token. Use another encoder.")
    return loaded.backend_tokenizer, SpecialTokens(start=start, end=end, pad=pad)


def _load_pretrained(auto_class: Any, name: str, **options: Any) -> Any:
    try:
        return auto_class.from_pretrained(name, **options)
    except (OSError, ValueError) as error:
        raise ConfigError(
            f"The encoder '{name}' cannot be loaded: {str(error).splitlines()[0]} Give --encoder a Hugging "
            "Face name or a directory. The first use of a name needs the network."
        ) from None
