from importlib.resources import files
from pathlib import Path

import pytest

from tests.training.few_phrases import patch_phrase_subset
from turnout import Router
from turnout.data.reading import ReadOptions, read_all


@pytest.fixture(scope="session")
def model_directory():
    """A tiny model in format 1, trained on `helpdesk_file`. Every release must open it as it is."""
    return Path(__file__).parent / "fixtures" / "model-format-1"


@pytest.fixture(scope="session")
def format_2_router():
    """A tiny model in format 2, trained on `helpdesk_file` with the `person` phrase "code tangerine"."""
    return Router.load(Path(__file__).parent / "fixtures" / "model-format-2")


@pytest.fixture(scope="session")
def router(model_directory):
    return Router.load(model_directory)


@pytest.fixture(scope="session")
def helpdesk_file():
    return Path(str(files("turnout") / "demo" / "conversations.jsonl"))


@pytest.fixture(scope="session")
def tiny_encoder(tmp_path_factory):
    """A directory for --encoder: the default encoder, truncated to one layer."""
    from turnout.training.config.auto_config import ENGLISH_ENCODER  # isort: skip
    from transformers import AutoModel, AutoTokenizer

    directory = tmp_path_factory.mktemp("tiny-encoder")
    AutoModel.from_pretrained(ENGLISH_ENCODER, num_hidden_layers=1).save_pretrained(directory)
    AutoTokenizer.from_pretrained(ENGLISH_ENCODER).save_pretrained(directory)
    return directory


@pytest.fixture(scope="session")
def few_phrases():
    """Inside `with few_phrases():`, training in this process uses a subset of the built-in phrases."""
    return patch_phrase_subset


@pytest.fixture(scope="session")
def small_encoder(tiny_encoder, helpdesk_file, tmp_path_factory):
    """`tiny_encoder` with only frequent tokens and those of `helpdesk_file`, so that export is fast."""
    from transformers import AutoModel, AutoTokenizer, BertTokenizer

    tokenizer, model = AutoTokenizer.from_pretrained(tiny_encoder), AutoModel.from_pretrained(tiny_encoder)
    encodings = tokenizer.backend_tokenizer.encode_batch(helpdesk_file.read_text("utf-8").splitlines())
    token_ids = {*tokenizer.all_special_ids, *range(999, 1070), *range(1996, 3500)}
    token_ids = sorted(token_ids.union(*(line.ids for line in encodings)))
    vectors = model.get_input_embeddings().weight.data[token_ids]
    model.resize_token_embeddings(len(token_ids)).weight.data.copy_(vectors)
    vocabulary = {token: index for index, token in enumerate(tokenizer.convert_ids_to_tokens(token_ids))}
    directory = tmp_path_factory.mktemp("small-encoder")
    model.save_pretrained(directory)
    BertTokenizer(vocab=vocabulary).save_pretrained(directory)
    return directory


@pytest.fixture(scope="session")
def train_quickly(small_encoder, few_phrases, tmp_path_factory):
    """Train as `turnout train` does, but briefly and on a small encoder. Returns the model directory."""
    from turnout.training.config.auto_config import build_default_config
    from turnout.training.dataset.training_data import build_training_data
    from turnout.training.pipeline import train_model

    def train(conversations, config=None, valid=None, *, out=None, epochs=1, network=None, **changes):
        training_data = build_training_data(conversations, valid, config)
        training_config = build_default_config(training_data, str(small_encoder), layers=0)
        training_config = training_config.copy_with(
            network=training_config.network.copy_with(**(network or {})),
            optimizer=training_config.optimizer.copy_with(epochs=epochs),
            **changes,
        )
        out = out or tmp_path_factory.mktemp("trained") / "model"
        with few_phrases():
            train_model(training_data, training_config, out, quiet=True)
        return out

    return train


@pytest.fixture
def helpdesk(helpdesk_file):
    """The conversations of `helpdesk_file`, which a test may change."""
    return read_all([helpdesk_file], ReadOptions())
