"""Small files that would exhaust memory."""

import gzip
import zipfile

import pytest
import xlsxwriter

from tests.data.helpers import run_cli, write_file
from turnout.data import files
from turnout.data.reading import read_all
from turnout.errors import ConfigError, DataError


def write_workbook_with_cell(path, cell, value):
    with xlsxwriter.Workbook(path) as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_column("A1", ["text", "Where is my parcel?"])
        sheet.write(cell, value, workbook.add_format({"bold": True}))
    return path


@pytest.mark.parametrize(("cell", "value"), [("XFD1048576", "x"), ("Z1048576", " ")])
def test_sparse_workbook_is_rejected(tmp_path, cell, value):
    with pytest.raises(DataError, match=f"used range extends to {cell}"):
        read_all([write_workbook_with_cell(tmp_path / "a.xlsx", cell, value)])


@pytest.mark.parametrize(("cell", "value"), [("XFD1048576", ""), ("Z5000", " ")])
def test_distant_formatted_or_blank_cell_is_ignored(tmp_path, cell, value):
    assert len(read_all([write_workbook_with_cell(tmp_path / "a.xlsx", cell, value)])) == 1


def test_expanding_workbook_is_rejected(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 20_000_000)
    with pytest.raises(DataError, match="expands to more than 500 times"):
        read_all([tmp_path / "a.xlsx"])


@pytest.mark.parametrize("name", ["a.csv.gz", "a.jsonl.gz", "a.json.gz", "a.parquet.gz"])
def test_expanding_gzip_is_rejected(tmp_path, name):
    with pytest.raises(DataError, match="expands to more than 500 times"):
        read_all([write_file(tmp_path / name, gzip.compress(b"a" * 20_000_000))])


def test_line_over_the_limit_is_rejected(tmp_path):
    path = write_file(tmp_path / "a.csv", "text\n" + "a" * 600_000)
    with pytest.raises(DataError, match=r"line 2: .*limit of 300,000"):
        list(files.iter_lines(path, None, max_line_chars=300_000))


NESTED_LISTS = ", ".join(f"&a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 10))
NESTED_MERGES = ", ".join(f"&a{n} {{<<: [{', '.join([f'*a{n - 1}'] * 9)}]}}" for n in range(1, 10))


@pytest.mark.parametrize("key", ["policy:\n  default_team", "nlu"])
@pytest.mark.parametrize(
    ("value", "message"),
    [
        (f"[&a0 [x], {NESTED_LISTS}]", "aliases expand"),
        (f"[&a0 {{x: y}}, {NESTED_MERGES}]", "aliases expand"),
        ("&a [*a]", "aliases expand"),
        ("[" * 5000 + "]" * 5000, "nested too deeply|nesting depth"),
    ],
    ids=["lists", "merges", "cycle", "depth"],
)
def test_expanding_yaml_is_rejected(tmp_path, key, value, message):
    with pytest.raises(ConfigError, match=message):
        run_cli("check", write_file(tmp_path / "a.yaml", f"{key}: {value}\n"))
