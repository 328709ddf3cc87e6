import json

from tests.data.helpers import run_cli, write_file

TRAIN = """text,route
Where is my parcel,shipping
where is my  parcel,Billing
Charged twice,billing
Refund please,biling
Level one,tier1
Level two,tier2
"""


def test_check_reports_label_problems(tmp_path):
    train = write_file(tmp_path / "train.csv", TRAIN)
    valid = write_file(tmp_path / "valid.csv", "text,route\ncharged twice,billing\nNew one,sales")
    report = json.loads(run_cli("check", train, "--valid", valid, "--json").stdout)
    examples_by_kind = {problem["kind"]: problem["examples"] for problem in report["problems"]}
    assert examples_by_kind["spelling"] == ["'billing' (2) / 'Billing' (1) / 'biling' (1)"]
    assert examples_by_kind["conflicts"] == ["'where is my  parcel': 'shipping' in '1', 'Billing' in '2'"]
    assert examples_by_kind["duplicates_across_files"] == [f"'3' in {train} is '1' in {valid}"]
    assert examples_by_kind["unseen_routes"] == [f"'sales' in {valid}"]
    assert "'shipping' (1)" in examples_by_kind["rare_routes"]
    result = run_cli("check", train)
    assert "Conflicting labels" in result.stdout and "'text' is content" in result.stderr


def test_check_describes_trainable_tasks(tmp_path):
    rows = [
        f"{n},{role},{text},{['billing', 'shipping'][n % 2]},{n % 5 + 1}"
        for n in range(20)
        for role, text in [("customer", "hi"), ("agent", "Anna here"), ("customer", f"order {n}")]
    ]
    output = run_cli(
        "check", write_file(tmp_path / "a.csv", "\n".join(["id,role,text,team,csat", *rows]))
    ).stdout
    trainable, untrainable = output.split("will not learn")
    assert "20 conversations, 60 messages" in trainable and "route 20 (100%)" in trainable
    assert "between 2 routes" in trainable and "1-5, from 20 closing ratings, which is too few" in trainable
    assert (
        "route in 20 tickets, inferred" in trainable and "off topic, from built-in phrases alone" in trainable
    )
    assert "route of 20 user messages" in untrainable
    assert "Found no problems" in untrainable


def test_check_accepts_config_and_validation_file(tmp_path):
    config = write_file(
        tmp_path / "turnout.yaml", "routes:\n  sales: {examples: [Any offers]}\n  legal: {team: law}"
    )
    logs = write_file(tmp_path / "a.csv", "text,route\nRefund,billing\nTell a joke,out_of_scope")
    valid = write_file(tmp_path / "b.csv", "text,route,csat\nPrices,sales,3\nLate,shipping,4")
    assert "at least two routes" in run_cli("check", logs).stdout
    report = json.loads(run_cli("check", logs, config, "--valid", valid, "--json").stdout)
    assert report["will_learn"][0] == "Routing between 2 routes."
    assert any("no ratings" in point for point in report["will_not_learn"])
    examples_by_kind = {problem["kind"]: problem["examples"] for problem in report["problems"]}
    assert examples_by_kind["untaught_routes"] == ["'legal'"]
    assert examples_by_kind["unseen_routes"] == [f"'shipping' in {valid}"]
