"""Tiny encoders with random weights, saved as directories for --encoder."""

from string import ascii_lowercase, digits, punctuation

import torch
from transformers import BertConfig, BertModel, BertTokenizer, XLNetConfig, XLNetModel, XLNetTokenizer

CHARACTERS = ascii_lowercase + digits + punctuation
# Large, so that an untrained model's outputs clearly depend on the text.
INITIALIZER_RANGE = 0.4


def save_bert(directory, words):
    pieces = [
        "[PAD]",
        "[UNK]",
        "[CLS]",
        "[SEP]",
        "[MASK]",
        *CHARACTERS,
        *(f"##{c}" for c in CHARACTERS),
        *words,
    ]
    tokenizer = BertTokenizer(vocab={piece: index for index, piece in enumerate(dict.fromkeys(pieces))})
    sizes = {"hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 16}
    config = BertConfig(vocab_size=len(tokenizer), initializer_range=INITIALIZER_RANGE, **sizes)
    return _save_encoder(directory, tokenizer, BertModel, config)


def save_xlnet(directory, words):
    markers = ["<unk>", "<s>", "</s>", "<cls>", "<sep>", "<pad>", "<mask>", "<eod>", "<eop>"]
    pieces = [*markers, "▁", *CHARACTERS, *(f"▁{word}" for word in words)]
    tokenizer = XLNetTokenizer(vocab=[(piece, -1.0) for piece in pieces])
    sizes = {"d_model": 16, "n_layer": 2, "n_head": 2, "d_inner": 16}
    config = XLNetConfig(vocab_size=len(tokenizer), initializer_range=INITIALIZER_RANGE, **sizes)
    return _save_encoder(directory, tokenizer, XLNetModel, config)


def _save_encoder(directory, tokenizer, model_class, config):
    torch.manual_seed(0)
    model_class(config).save_pretrained(directory)
    tokenizer.save_pretrained(directory)
    return str(directory)
