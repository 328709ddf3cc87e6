import os
import re
import runpy
import sys
from io import StringIO
from pathlib import Path

from tests.service.helpers import BILLING, KEY, PERSON, SHIPPING
from turnout.config import Config

ROOT = Path(__file__).parents[4]
MANUAL = (ROOT / "docs/connectors.md").read_text("utf-8")


def test_agent_loop_example_runs(model_directory, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["agent_loop.py", str(model_directory)])
    monkeypatch.setattr(sys, "stdin", StringIO("\n".join([BILLING, SHIPPING, PERSON, "Hello?"])))
    runpy.run_path(str(ROOT / "examples/agent_loop.py"))
    starts = [line.split()[1] for line in capsys.readouterr().out.splitlines()]
    assert starts == ["billing", "shipping", "passing"]


def test_http_example_and_documented_client_run(gateway, monkeypatch, capsys):
    server = gateway()
    for name, value in {"TURNOUT_URL": server.url, "TURNOUT_API_KEY": KEY, "no_proxy": "127.0.0.1"}.items():
        monkeypatch.setitem(os.environ, name, value)
    runpy.run_path(str(ROOT / "examples/http_api.py"))
    (sample,) = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
    exec(sample.replace("http://127.0.0.1:8000", server.url), {})
    assert capsys.readouterr().out.splitlines() == [
        "route billing",
        "handoff finance",
        "human: I have refunded the second charge.",
        "billing billing here",
    ]


def test_documented_configs_load(config_file):
    samples = re.findall(r"```yaml\n(?!endpoints:)(.*?)```", MANUAL, re.DOTALL)  # not librechat.yaml
    configs = [Config.load(config_file(text)) for text in samples]
    assert configs[0].routes["billing"].bot.fallback
