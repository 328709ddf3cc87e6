import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from turnout import Router
from turnout.cli import build_app
from turnout.errors import ConfigError, DataError

CONFIG = """
routes:
  billing:
    team: finance
    bot: {kind: openai, url: "http://localhost:8001/private", model: billing}
  legal:
    examples: [I will sue you, My lawyer will call]
    always_human: true
"""


@pytest.fixture
def logs(helpdesk_file, tmp_path):
    path = tmp_path / "logs.jsonl"
    path.write_bytes(b"".join(helpdesk_file.read_bytes().splitlines(keepends=True)[:30]))
    return path


@pytest.fixture
def config(tmp_path):
    return tmp_path / "turnout.yaml"


@pytest.fixture
def train(small_encoder, few_phrases, tmp_path):
    def run_train(*arguments):
        flags = ["--out", tmp_path / "model", "--encoder", small_encoder, "--layers", 0, "--epochs", 1]
        with few_phrases():
            argv = ["train", *map(str, [*flags, *arguments])]
            return CliRunner().invoke(build_app(), argv, catch_exceptions=False)

    return run_train


def test_train_combines_examples_and_logs_and_saves_settings(train, logs, config, tmp_path):
    config.write_text(CONFIG)
    result = train(logs, config, "--mask", "--seed", 7)
    assert (result.exit_code, result.stdout) == (0, "")
    assert "validation loss" in result.stderr
    assert "left" in result.stderr

    router = Router.load(tmp_path / "model")
    assert router.routes == ("billing", "legal", "shipping", "technical")
    assert (router.rules.teams["billing"], router.rules.always_human) == ("finance", {"legal"})
    first, second = (router.start().user(f"Write to {to}") for to in ("anna@example.com", "bo@example.org"))
    assert first == second
    manifest = (tmp_path / "model" / "turnout.json").read_text("utf-8")
    assert json.loads(manifest)["recipe"]["seed"] == 7
    assert "private" not in manifest


def test_satisfaction_threshold_above_median_is_not_saved(train, logs, config, tmp_path):
    config.write_text("policy: {satisfaction_below: 4.9}")
    assert "would hand off most conversations" in train(logs, "--config", config).stderr
    assert Router.load(tmp_path / "model").rules.satisfaction_below != 4.9


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("policy: {satisfaction_below: 7}", "outside this model's rating scale of 1 to 5"),
        (
            "routes:\n  billing:\n  sales: {team: desk}\n",
            r"line 3 \(routes.sales\): .*neither examples nor logs",
        ),
    ],
)
def test_invalid_config_fails_before_training(train, logs, config, tmp_path, text, message):
    config.write_text(text)
    with pytest.raises(ConfigError, match=message):
        train(logs, config)
    assert sorted(tmp_path.iterdir()) == [logs, config]


def test_empty_file_is_rejected(train, logs, config):
    for path in (logs, config):
        path.write_text("")
        with pytest.raises(DataError):
            train(path)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--layers", 9], "has only 1"),
        (["--preset", "g4m"], "Unknown preset 'g4m'"),
        (["--gate-size", 6], "does not apply to the preset 'default'.*g3m"),
        (["--encoder", "./no/such/directory"], "cannot be loaded"),
        (["a.yaml", "b.yml"], "Give one turnout.yaml"),
    ],
)
def test_invalid_flag_is_rejected(train, logs, flags, message):
    with pytest.raises(ConfigError, match=message):
        train(logs, *flags)


def test_gate_size_applies_to_g3m_preset(train, logs, tmp_path):
    train(logs, "--preset", "g3m", "--layers", 1, "--gate-size", 2)
    assert Router.load(tmp_path / "model").model.manifest.recipe["network"]["ic_gate_size"] == 2


def test_epochs_without_effect_is_reported(train, config):
    config.write_text("routes: {billing: {examples: [my invoice]}, shipping: {examples: [my parcel]}}")
    assert "--epochs has no effect" in train(config).stderr


def test_distributed_training_writes_one_model(logs, small_encoder, tmp_path, pytestconfig):
    launch = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2", "--rdzv-backend=c10d"]
    launch += ["--rdzv-endpoint=127.0.0.1:0", "--local-addr=127.0.0.1"]
    flags = ["--out", tmp_path / "model", "--encoder", small_encoder, "--layers", "0", "--epochs", "2"]
    command = [*launch, "-m", "tests.training.few_phrases", "train", logs, *flags]
    result = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert result.stderr.count("Wrote") == 1
    assert Router.load(tmp_path / "model").start().user("I was charged twice").route == "billing"
