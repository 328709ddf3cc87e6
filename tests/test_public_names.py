import subprocess
import sys

import turnout

OPTIONAL_MODULES = {
    "torch",
    "transformers",
    "onnx",
    "polars",
    "sklearn",
    "scipy",
    "matplotlib",
    "fastapi",
    "sqlalchemy",
}

BASE_INSTALL_SCRIPT = """
import sys
sys.modules.update(dict.fromkeys({modules}))  # Importing any of them now fails.
from turnout.cli import main
main()
"""


def run_base_install(*arguments, stdin=""):
    command = [
        sys.executable,
        "-c",
        BASE_INSTALL_SCRIPT.format(modules=OPTIONAL_MODULES),
        *map(str, arguments),
    ]
    return subprocess.run(command, input=stdin, capture_output=True, text=True)


def test_package_exports_public_names():
    assert turnout.__all__ == ["Decision", "Dialog", "Router", "TurnoutError"]
    assert all(hasattr(turnout, name) for name in turnout.__all__)


def test_chat_runs_without_extras(model_directory):
    result = run_base_install("chat", model_directory, stdin="I was charged twice for my order\n")
    assert result.stdout.startswith("route: billing"), result.stderr


def test_train_without_extra_names_missing_extra(helpdesk_file, tmp_path):
    result = run_base_install("train", helpdesk_file, "--out", tmp_path / "model")
    assert result.returncode == 1
    assert result.stderr.startswith("Error: This needs Turnout's 'train' extra")
