import re
import shlex
from pathlib import Path

from tests.data.helpers import get_handoff_labels, run_cli, write_and_read, write_file
from turnout.data.reading import read_all
from turnout.data.transfer_detection import get_label_leakage_index

MANUAL = (Path(__file__).parents[2] / "docs" / "data.md").read_text(encoding="utf-8")


def get_code_samples(language):
    return re.findall(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)


def test_documented_samples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert get_label_leakage_index(write_and_read(Path("a.jsonl"), get_code_samples("json")[0])[0]) == 1
    assert write_and_read(Path("a.csv"), get_code_samples("csv")[1])[0].messages[0].route == "shipping"
    write_file(Path("tickets.csv"), get_code_samples("csv")[0])
    write_file(Path("turnout.yaml"), get_code_samples("yaml")[0])
    assert [run_cli(*shlex.split(command)[1:]).exit_code for command in get_code_samples("sh")] == [0, 0]
    [ticket] = read_all([Path("tickets.jsonl")])
    assert (ticket.id, ticket.route, ticket.satisfaction, get_handoff_labels(ticket)) == (
        "007",
        "billing",
        3.5,
        [False, True],
    )
