"""Nehring et al.'s L4T in PyTorch: BERT-base on the last five messages. Untrained, for speed only."""

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from benchmarks.rivals.bert_int8 import create_window_encoder

ENCODER = "google-bert/bert-base-uncased"


def create_untrained_model(model_directory):
    AutoTokenizer.from_pretrained(ENCODER).save_pretrained(model_directory)
    return AutoModelForSequenceClassification.from_pretrained(ENCODER, num_labels=6)


def prepare_model(corpora, model_directory):
    create_untrained_model(model_directory).save_pretrained(model_directory)


def load_router(model_directory):
    encode, model = (
        create_window_encoder(model_directory),
        AutoModelForSequenceClassification.from_pretrained(model_directory),
    )
    return torch.inference_mode()(lambda history: int(model(torch.tensor(encode(history))).logits.argmax()))
