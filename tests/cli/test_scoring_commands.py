import json
import shutil

import pytest
from typer.testing import CliRunner

from turnout.cli import build_app
from turnout.errors import DataError, InputError


def run_turnout(*arguments):
    return CliRunner().invoke(build_app(), list(map(str, arguments)), catch_exceptions=False)


def test_evaluate_matches_replay_and_writes_report(model_directory, helpdesk_file, tmp_path):
    report = tmp_path / "report.html"
    metrics = json.loads(
        run_turnout("evaluate", model_directory, helpdesk_file, "--json", "--report", report).stdout
    )
    records = list(map(json.loads, run_turnout("replay", model_directory, helpdesk_file).stdout.splitlines()))
    handoffs = sum(record["action"] == "handoff" for record in records)
    assert metrics["user_messages"] == len(records)
    assert metrics["handoff"]["share"] == pytest.approx(handoffs / metrics["conversations"])
    assert metrics["routes"]["micro_f1"] > 0.7
    assert "Confusion matrix" in report.read_text("utf-8")
    assert (
        f"{metrics['routes']['micro_f1']:.2%}"
        in run_turnout("evaluate", model_directory, helpdesk_file).stdout
    )


def test_tune_output_is_config_with_reported_effect(model_directory, helpdesk_file, tmp_path):
    lines = helpdesk_file.read_text("utf-8").splitlines(keepends=True)
    fit, valid, config = tmp_path / "fit.jsonl", tmp_path / "valid.jsonl", tmp_path / "tuned.yaml"
    fit.write_text("".join(lines[::2]), "utf-8")
    valid.write_text("".join(lines[1::2]), "utf-8")
    arguments = ["tune", model_directory, fit, "--valid", valid, "--budget", "30%", "--precision", "0.9"]
    config.write_text(run_turnout(*arguments).stdout, "utf-8")
    effect = json.loads(run_turnout(*arguments, "--json").stdout)["effect"]
    metrics = json.loads(run_turnout("evaluate", model_directory, valid, "--config", config, "--json").stdout)
    assert metrics["handoff"]["share"] == effect["handed_off"]["new"]
    assert metrics["clarified"] == effect["clarified"]["new"]


def test_tune_rejects_missing_or_invalid_arguments(model_directory, helpdesk_file):
    with pytest.raises(InputError, match="--budget 15%"):
        run_turnout("tune", model_directory, helpdesk_file)
    with pytest.raises(InputError, match="also in DATA"):
        run_turnout("tune", model_directory, helpdesk_file, "--budget", "0.1", "--valid", helpdesk_file)
    for fraction in ("15", "nan", "many"):
        assert "15%" in run_turnout("tune", model_directory, helpdesk_file, "--budget", fraction).stderr


def test_compare_applies_new_config_to_new_model_only(model_directory, helpdesk_file, tmp_path):
    (tmp_path / "new.yaml").write_text("routes: {billing: {always_human: true}}")
    arguments = [model_directory, model_directory, helpdesk_file, "--new-config", tmp_path / "new.yaml"]
    metrics = json.loads(run_turnout("compare", *arguments, "--json").stdout)["figures"]
    assert (metrics["micro_f1"]["verdict"], metrics["handed_off"]["verdict"]) == ("same", "higher")


def test_evaluate_rejects_mismatched_rating_scale(model_directory, tmp_path):
    (tmp_path / "nps.jsonl").write_text(
        '{"satisfaction": 9, "messages": [{"role": "user", "content": "hi"}]}'
    )
    with pytest.raises(DataError, match="rated 0-10"):
        run_turnout("evaluate", model_directory, tmp_path / "nps.jsonl")


@pytest.mark.parametrize("rating", ["7", "1", "nan"])
def test_unhappy_below_must_be_within_scale(model_directory, helpdesk_file, rating):
    with pytest.raises(InputError, match="above 1 and at most 5"):
        run_turnout("evaluate", model_directory, helpdesk_file, "--unhappy-below", rating)


def test_replay_rejects_invalid_output_and_writes_atomically(model_directory, helpdesk_file, tmp_path):
    data, link, out = (
        shutil.copy(helpdesk_file, tmp_path / "in.jsonl"),
        tmp_path / "link.csv",
        tmp_path / "o.jsonl",
    )
    link.symlink_to(data)
    for target, error in [
        (data, "input"),
        (link, "input"),
        (tmp_path / "no/o.csv", "folder|directory"),
        ("o.doc", "xlsx"),
    ]:
        with pytest.raises(InputError, match=error):
            run_turnout("replay", model_directory, data, "--out", target)
    run_turnout("replay", model_directory, data, "--out", out)
    expected = run_turnout("replay", model_directory, helpdesk_file).stdout
    data.write_text("{oops")
    with pytest.raises(DataError):
        run_turnout("replay", model_directory, data, "--out", out)
    assert out.read_text() == expected
    assert len(list(tmp_path.iterdir())) == 3


def test_tune_meets_budget_on_unlabelled_conversations(model_directory, helpdesk, tmp_path):
    records = [
        {"messages": [{"role": message.role, "content": message.content} for message in item.messages]}
        for item in helpdesk
    ]
    data, copy, config = tmp_path / "data.jsonl", tmp_path / "copy.jsonl", tmp_path / "tuned.yaml"
    for path in (data, copy):
        path.write_text("\n".join(map(json.dumps, records)), "utf-8")
    config.write_text(run_turnout("tune", model_directory, data, "--valid", copy, "--budget", "40%").stdout)
    handoff = json.loads(run_turnout("evaluate", model_directory, data, "--config", config, "--json").stdout)[
        "handoff"
    ]
    assert 0.38 <= handoff["share"] <= 0.4
    assert "high_risk" in handoff["reasons"]
    assert f"{handoff['share']:.1%}" in config.read_text()
