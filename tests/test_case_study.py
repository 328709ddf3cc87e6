import re
import runpy
from pathlib import Path

EXAMPLE = Path(__file__).parents[1] / "examples" / "case_study.py"


def test_case_study_hands_off_at_low_satisfaction_and_recovers(model_directory, monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", [str(EXAMPLE), str(model_directory)])
    runpy.run_path(str(EXAMPLE))
    output = capsys.readouterr().out
    first, *_, at_handoff, last = map(float, re.findall(r"satisfaction (\d\.\d)", output))
    assert "-> handed to finance" in output
    assert at_handoff < min(first, last) - 0.5
