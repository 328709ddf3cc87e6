"""The samples in the manual's core pages run as written, and its links resolve."""

import os
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import turnout
from turnout.config import Config

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def extract_samples(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.DOTALL | re.MULTILINE
    )


def extract_anchors(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_python_samples_run(page, model_directory, tmp_path, monkeypatch):
    (tmp_path / "model").symlink_to(model_directory)
    monkeypatch.chdir(tmp_path)
    namespace = {}
    exec("".join(extract_samples(page, "python")), namespace)
    assert namespace["router"].routes == ("billing", "shipping", "technical")


def test_python_page_lists_every_exported_and_imported_name():
    page = "docs/python.md"
    table = (ROOT / page).read_text("utf-8").split("## Public names")[1].split("\n## ")[0]
    imports = re.findall(
        r"^from (turnout\S*) import (\w+)$", "".join(extract_samples(page, "python")), re.MULTILINE
    )
    assert imports
    for module, name in [*imports, *(("turnout", name) for name in turnout.__all__)]:
        assert f"`{module}.{name}`" in table
    for module, name in re.findall(r"`(turnout[\w.]*)\.(\w+)`", table):
        assert hasattr(import_module(module), name)


def test_getting_started_output_matches_page(tmp_path):
    page = "docs/getting-started.md"
    (tmp_path / "turnout.yaml").write_text(extract_samples(page, "yaml")[0], "utf-8")
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    output = subprocess.check_output(
        ["bash", "-ec", "".join(extract_samples(page, "sh"))], cwd=tmp_path, env=env, text=True
    )
    decisions = [line.split(" (")[0] for line in output.splitlines()]
    assert decisions == ["route: billing", "route: billing", "route: shipping", "handoff: shipping"]
    assert "team support" in output


def test_configuration_sample_loads(tmp_path):
    page = "docs/configuration.md"
    (tmp_path / "turnout.yaml").write_text(extract_samples(page, "yaml")[0], "utf-8")
    assert Config.load(tmp_path / "turnout.yaml").routes["legal"].always_human


def test_readme_links_to_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_relative_links_resolve(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked_page = page.parent / target if target else page
        assert linked_page.exists(), target
        assert not anchor or anchor in extract_anchors(linked_page), f"{target}#{anchor}"
