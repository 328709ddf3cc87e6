"""Runs docs/tuning.md as it is written, except that training gets a small encoder."""

import os
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path

import polars as pl
from typer.testing import CliRunner

from turnout import Router
from turnout.cli import build_app
from turnout.data.reading import ReadOptions, read_all
from turnout.evaluation.figures import evaluate

ROOT = Path(__file__).parents[1]


def test_tuning_walkthrough_produces_tuned_policy(tmp_path, monkeypatch, small_encoder, few_phrases):
    page = (ROOT / "docs/tuning.md").read_text("utf-8")
    working_directory = shutil.copytree(ROOT / "examples/tickets", tmp_path / "tickets")
    assert (working_directory / "turnout.yaml").read_text() in page
    script = "".join(re.findall(r"```sh\n(.*?)```", page, re.DOTALL))
    environment = os.environ | {"PATH": sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]}
    monkeypatch.chdir(working_directory)
    for line in script.splitlines():
        if line.startswith("turnout train"):
            with few_phrases():
                arguments = [*line.split()[1:], "--encoder", str(small_encoder), "--layers", "0"]
                assert CliRunner().invoke(build_app(), arguments, catch_exceptions=False).exit_code == 0
        else:
            subprocess.run(line, shell=True, env=environment, check=True)

    assert '"unknown_labels": []' in CliRunner().invoke(build_app(), "evaluate model april.csv --json").stdout
    router = Router.load(working_directory / "model", working_directory / "tuned.yaml")
    metrics = evaluate(
        router, read_all([working_directory / "april.csv"], ReadOptions.from_config(router.config.data))
    )
    assert router.config.policy.clarify_below is not None
    assert metrics["routes"]["micro_f1"] > 0.6  # chance is 1/3, and the encoder is truncated
    assert 0 < metrics["handoff"]["share"] < 0.3
    assert (
        len(pl.read_excel(working_directory / "april-decisions.xlsx", columns=["action"]))
        == metrics["user_messages"]
    )
    assert "Catching unhappy conversations" in (working_directory / "april.html").read_text("utf-8")
