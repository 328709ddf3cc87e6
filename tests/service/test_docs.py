import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.service.helpers import KEY, wait_until
from turnout.config import Config
from turnout.data.reading import read_all

PAGE = (Path(__file__).parents[2] / "docs/http.md").read_text("utf-8")


def extract_samples(language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE)


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")
def test_shell_samples_run_under_the_yaml_samples(serve, receiver, tmp_path):
    config = "".join(extract_samples("yaml"))
    config, url_count = re.subn(r"https?://[^\s\"]+", f"http://127.0.0.1:{receiver.server_port}", config)
    assert url_count == 1
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = {"TURNOUT_URL": serve(config).url, "TURNOUT_API_KEY": KEY, "PATH": path}
    subprocess.run(["bash", "-ec", "".join(extract_samples("sh"))], cwd=tmp_path, env=env, check=True)
    [conversation] = read_all([tmp_path / "feedback.jsonl"])
    assert conversation.messages[0].route == "billing"
    wait_until(lambda: "handoff.resolved" in [event["type"] for event in receiver.get_events()])


def test_the_yaml_samples_load(config_file):
    config = Config.load(config_file("".join(extract_samples("yaml"))))
    assert config.teams["finance"].overflow == "support" and config.service.webhook
