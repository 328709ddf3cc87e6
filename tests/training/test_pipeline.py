"""Seeds, interruptions, and the files of the model directory."""

import json
import shutil

import pytest

from turnout import Router
from turnout.config import Config
from turnout.config.policy import SignalPhrases
from turnout.data.reading import ReadOptions, read_all
from turnout.network.settings import ModelKind
from turnout.runtime.manifest import FORMAT_VERSION
from turnout.training.engine.checkpoints import CheckpointStore

EPOCHS = 3


def read_files(directory):
    return {path.name: path.read_bytes() for path in directory.iterdir()}


def read_checksums(directory):
    return json.loads((directory / "turnout.json").read_bytes())["checksums"]


@pytest.fixture(scope="module")
def train(train_quickly, helpdesk_file):
    logs = read_all([helpdesk_file], ReadOptions())[:20]
    return lambda **options: train_quickly(logs, epochs=EPOCHS, network={"kind": ModelKind.STREAM}, **options)


@pytest.fixture(scope="module")
def reference_model(train):
    return train()


def interrupt_training(train, out):
    """Raise KeyboardInterrupt after the first epoch over the conversations."""
    save = CheckpointStore.save_checkpoint

    def save_and_stop(store, stage, checkpoint):
        save(store, stage, checkpoint)
        if stage == "conversations":
            raise KeyboardInterrupt

    with pytest.MonkeyPatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(CheckpointStore, "save_checkpoint", save_and_stop)
        train(out=out)


def test_interrupted_run_keeps_old_model_and_resumes_to_same_weights(
    train, reference_model, model_directory, tmp_path, monkeypatch
):
    out = shutil.copytree(model_directory, tmp_path / "model")
    (out / "notes.txt").write_text("Mine.")
    before = read_files(out)
    interrupt_training(train, out)
    assert read_files(out) == before

    stages, save = [], CheckpointStore.save_checkpoint
    monkeypatch.setattr(
        CheckpointStore, "save_checkpoint", lambda *arguments: (stages.append(arguments[1]), save(*arguments))
    )
    train(out=out)
    assert stages.count("conversations") == EPOCHS - 1
    assert read_checksums(out) == read_checksums(reference_model)
    assert (out / "notes.txt").read_text() == "Mine."
    assert list(tmp_path.iterdir()) == [out]


def test_checkpoint_from_another_run_is_ignored(train, reference_model, tmp_path):
    interrupt_training(lambda out: train(out=out, seed=1), tmp_path / "model")
    assert read_checksums(train(out=tmp_path / "model")) == read_checksums(reference_model)


def test_different_seed_gives_different_weights(train, reference_model):
    assert read_checksums(train(seed=1)) != read_checksums(reference_model)


def test_signal_phrases_are_saved_with_model(train):
    router = Router.load(train(config=Config(signals=SignalPhrases(person=("code tangerine",)))))
    assert router.model.manifest.format_version == FORMAT_VERSION
    assert "asked_for_person" in router.start().user("Code tangerine!").reasons


def test_model_directory_has_expected_files_and_card(reference_model):
    assert sorted(read_files(reference_model)) == [
        "README.md",
        "model.onnx",
        "tokenizer.json",
        "turnout.json",
    ]
    card = (reference_model / "README.md").read_text("utf-8")
    assert "| Conversations | 18 |" in card
    assert "F1" in card
