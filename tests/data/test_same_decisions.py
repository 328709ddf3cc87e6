"""The same conversations, as JSON Lines and in each form of table, give identical decisions."""

import gzip
from datetime import datetime, timedelta

import polars
import pytest

from tests.data.helpers import format_delimited, format_json_lines, run_cli, write_file, write_workbook

CANONICAL_HEADERS = ["conversation_id", "role", "content", "route", "satisfaction", "timestamp"]
ALIAS_HEADERS = ["Ticket ID", "SPEAKER", "Text", "Team", "CSAT", "Created at"]
DIALOGS = {
    "007": ["I was charged twice, 5 € at the café", "Which invoice?", 'The "März" one;\r\nGebühr zurück'],
    "7": ["Where is my parcel?", "What is the order number?", "12345", "Sorry?", "I want to talk to a human"],
    "c3": ["NULL", "Pardon?", "", "Go on", "The app crashes\nwhen I log in"],
}
START = datetime(2025, 3, 14, 9)


def make_rows(header=CANONICAL_HEADERS, roles=("user", "assistant"), rating=3.5, date_format=None):
    def make_row(name, turn, text):
        time = START + timedelta(minutes=turn)
        return [
            name,
            roles[turn % 2],
            text,
            "billing",
            rating,
            f"{time:{date_format}}" if date_format else time,
        ]

    return [header, *(make_row(name, *turn) for name, texts in DIALOGS.items() for turn in enumerate(texts))]


def sort_by_time(rows):
    return [rows[0], *sorted(rows[1:], key=lambda row: row[-1])]


def write_parquet(path, rows):
    polars.DataFrame(rows[1:], rows[0], orient="row").write_parquet(path)


ALIASED = make_rows(ALIAS_HEADERS, ("Customer", "BOT"))
GERMAN = make_rows(ALIAS_HEADERS, ("Kunde", "Agent"), "3,5", "%d.%m.%Y %H:%M")
TITLED = [["Tickets, March"], [], *ALIASED[:3], [""] * 6, *ALIASED[3:]]
VARIANTS = {
    "clean.csv": format_delimited(make_rows()),
    "tabs.tsv": format_delimited(make_rows(), "\t"),
    "packed.csv.gz": gzip.compress(format_delimited(make_rows()).encode()),
    "usual-names.csv": format_delimited(ALIASED),
    "marked.csv": format_delimited(ALIASED).encode("utf-8-sig"),
    "unicode.txt": format_delimited(ALIASED, "\t").encode("utf-16"),
    "german.csv": format_delimited(GERMAN, ";").encode("cp1252"),
    "american.csv": format_delimited(make_rows(rating="n/a", date_format="%m/%d/%y %I:%M %p")),
    "titled.csv": format_delimited(TITLED),
    "spaced.csv": format_delimited([[f" {cell} " for cell in row] for row in ALIASED]),
    "interleaved.csv": format_delimited(sort_by_time(ALIASED)),
    "clean.xlsx": lambda path: write_workbook(path, {"Log": make_rows()}),
    "titled.xlsx": lambda path: write_workbook(path, {"Cover": [["March"]], "Log": TITLED}),
    "interleaved.xlsx": lambda path: write_workbook(path, {"Log": sort_by_time(GERMAN)}),
    "clean.parquet": lambda path: write_parquet(path, make_rows()),
    "interleaved.parquet": lambda path: write_parquet(path, sort_by_time(ALIASED)),
}


@pytest.fixture(scope="module")
def expected(tmp_path_factory, model_directory):
    records = [
        {
            "id": name,
            "messages": [{"role": ["user", "assistant"][n % 2], "content": text} for n, text in turns],
        }
        for name, turns in zip(DIALOGS, map(enumerate, DIALOGS.values()), strict=True)
    ]
    path = write_file(tmp_path_factory.mktemp("lines") / "a.jsonl", format_json_lines(*records))
    decisions = run_cli("replay", model_directory, path).stdout
    assert decisions.count("\n") == 8
    return decisions


@pytest.mark.parametrize("name", VARIANTS)
def test_table_and_json_lines_give_identical_decisions(tmp_path, model_directory, expected, name):
    path, variant = tmp_path / name, VARIANTS[name]
    if callable(variant):
        variant(path)
    else:
        write_file(path, variant)
    assert run_cli("replay", model_directory, path).stdout == expected
