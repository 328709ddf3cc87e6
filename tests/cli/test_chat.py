from typer.testing import CliRunner

from turnout.cli import build_app
from turnout.conversation import MAX_MESSAGE_CHARS

PERSON = "I want to talk to a human"


def run_chat(model_directory, stdin):
    return CliRunner().invoke(
        build_app(), ["chat", str(model_directory)], input=stdin, catch_exceptions=False
    )


def test_chat_prints_decision_for_each_user_line(model_directory):
    lines = [
        "I was charged twice",
        "bot: Which order?",
        "",
        PERSON,
        "hello?",
        "/resume",
        PERSON,
        "/new",
        PERSON,
    ]
    output_lines = run_chat(model_directory, "\n".join(lines)).stdout.splitlines()
    assert [line.split(":")[0] for line in output_lines] == ["route", "handoff", "wait", "handoff", "handoff"]
    assert output_lines[0].startswith("route: billing")
    assert "team billing" in output_lines[1]
    assert "asked_for_person" in output_lines[1]


def test_chat_continues_after_overlong_line(model_directory):
    result = run_chat(model_directory, "a" * (MAX_MESSAGE_CHARS + 1) + "\nI was charged twice\n")
    assert "the limit is 100,000" in result.stderr
    assert result.stdout.startswith("route: billing")


def test_chat_prints_signals(model_directory):
    line = run_chat(model_directory, PERSON).stdout
    signals = dict(part.split() for part in line.split(" | ")[1].split(", "))
    assert list(signals) == ["person", "frustration", "repeat", "no_progress", "emergency"]
    assert float(signals["person"]) > 0.5
