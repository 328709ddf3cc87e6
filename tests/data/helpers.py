import csv
import io
import json

import xlsxwriter
from typer.testing import CliRunner

from turnout.cli import build_app
from turnout.data.reading import ReadOptions, read_all


def write_file(path, content):
    """Bytes and text as they are; anything else as JSON."""
    text = content if isinstance(content, str | bytes) else json.dumps(content)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode() if isinstance(text, str) else text)
    return path


def format_json_lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


def write_and_read(path, content, **options):
    return read_all([write_file(path, content)], ReadOptions(**options))


def run_cli(*arguments):
    return CliRunner().invoke(build_app(), list(map(str, arguments)), catch_exceptions=False)


def run_import(directory, *arguments):
    out = directory / "out" / "imported.jsonl"
    result = run_cli("import", *arguments, "--out", out)
    assert result.exit_code == 0, result.output
    return read_all([out])


def get_transcript(conversation):
    return [(m.role if m.role != "assistant" else m.author, m.content) for m in conversation.messages]


def get_handoff_labels(conversation):
    return [message.handoff for message in conversation.messages if message.role == "user"]


def format_delimited(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def write_workbook(path, sheets):
    with xlsxwriter.Workbook(path, {"default_date_format": "dd/mm/yy hh:mm"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 1, row)
    return path


def get_import_summary(*arguments):
    return run_cli("import", *arguments).stderr


def get_problems(*arguments):
    report = json.loads(run_cli("check", *arguments, "--json").stdout)
    return {problem["kind"]: problem["examples"] for problem in report["problems"]}
