"""CPU time and peak memory of `turnout import`, start-up included, for each format and each input limit.

python -m benchmarks.imports [--data DIRECTORY] [--messages N...] [--only WORD...] [--format TITLE | --limits]
"""

import gzip
import json
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice, product
from pathlib import Path

import xlsxwriter

from benchmarks import exports
from benchmarks.corpora import build_parser
from turnout.data.reading import read_conversations
from turnout.evaluation.formatting.markdown_table import Table

# Title -> (source, file suffix, writer)
FORMATS = {
    "table, CSV": ("table", ".csv", exports.write_csv),
    "table, XLSX": ("table", ".xlsx", exports.write_workbook),
    "table, question and answer": ("table", ".csv", exports.write_question_answer_csv),
    "table, reply chain": ("table", ".csv", exports.write_reply_chain_csv),
    **{source: (source, ".jsonl", partial(exports.write_export, source)) for source in exports.EXPORTS},
    "zendesk, e-mail events": (
        "zendesk",
        ".jsonl",
        partial(exports.write_records, exports.build_zendesk_email_records),
    ),
    "rasa, events table": ("rasa", ".csv", exports.write_rasa_events_csv),
    "rasa, nlu.yml": ("rasa", ".yml", exports.write_nlu_file),
    "openai, ShareGPT": ("openai", ".jsonl", partial(exports.write_records, exports.build_sharegpt_records)),
    "openai, LiteLLM": ("openai", ".jsonl", partial(exports.write_records, exports.build_litellm_records)),
}


def measure_command(arguments):
    """Return the exit status, CPU seconds, peak MiB and the last line of stderr."""
    command = [sys.executable, "-m", "turnout", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        last_line = process.stderr.read().strip().rpartition("\n")[2]
        _, wait_status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(wait_status)
    peak_mib = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return process.returncode, usage.ru_utime + usage.ru_stime, peak_mib, last_line


def write_input(corpus_path, directory, case):
    title, message_count = case
    _, suffix, write = FORMATS[title]
    path = directory / f"{list(FORMATS).index(title)}-{message_count}{suffix}"
    conversations = list(islice(read_conversations(corpus_path), 1000))
    write(exports.repeat_conversations(conversations, message_count), path)
    return path


def measure_format(title, message_count, path):
    source = FORMATS[title][0]
    status, seconds, peak_mib, last_line = measure_command(["import", source, path])
    if status:
        raise subprocess.SubprocessError(last_line)
    return (
        title,
        f"{message_count:,}",
        f"{seconds:.1f}",
        f"{message_count / seconds:,.0f}",
        f"{peak_mib:,.0f}",
    )


def write_sparse_workbook(cell, value, path):
    with xlsxwriter.Workbook(path) as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_column("A1", ["text", "Where is my parcel?"])
        sheet.write(cell, value)


def write_nested_aliases(path):
    levels = [f"&a{level} [{', '.join([f'*a{level - 1}'] * 9)}]" for level in range(1, 10)]
    path.write_text(f"policy:\n  default_team: [&a0 [x], {', '.join(levels)}]\n")


def write_expanding_gzip(unit, level, path):
    with gzip.open(path, "wb", level) as file:
        for _ in range(600):
            file.write(unit * (10**6 // len(unit)))


def write_html_cell(header, path):
    path.write_text(f"{header}\n<p>{'<a ' * 8000}\n")


def write_html_body(body, path):
    source = {"body": body, "author": {"type": "user"}}
    path.write_text(json.dumps({"id": 1, "source": source, "conversation_parts": []}))


# Title -> (command, file suffix, writer)
LIMITS = {
    "workbook, cell at XFD1048576": (
        "import table",
        ".xlsx",
        partial(write_sparse_workbook, "XFD1048576", "x"),
    ),
    "workbook, space at Z1048576": ("import table", ".xlsx", partial(write_sparse_workbook, "Z1048576", " ")),
    "workbook, space at C1048576": ("import table", ".xlsx", partial(write_sparse_workbook, "C1048576", " ")),
    "YAML, nested aliases": ("check", ".yaml", write_nested_aliases),
    "gzip CSV, one 600 MB line": ("import table", ".csv.gz", partial(write_expanding_gzip, b"a", 9)),
    "gzip CSV, 600 MB of short lines": ("import table", ".csv.gz", partial(write_expanding_gzip, b"a\n", 9)),
    "gzip JSON, one 600 MB line, level 1": (
        "import zendesk",
        ".json.gz",
        partial(write_expanding_gzip, b"a", 1),
    ),
    "text cell, 8,000 unclosed tags": ("import table", ".csv", partial(write_html_cell, "text")),
    "HTML cell, 8,000 unclosed tags": ("import table", ".csv", partial(write_html_cell, "html_body")),
    "HTML body, 300,000 unclosed tags": (
        "import intercom",
        ".json",
        partial(write_html_body, "<a " * 300_000),
    ),
    "HTML body, 100,000 nested elements": (
        "import intercom",
        ".json",
        partial(write_html_body, "<div>" * 100_000 + "x" + "</b>" * 100_000),
    ),
}


def measure_limit(title, directory):
    command, suffix, write = LIMITS[title]
    path = directory / f"input{suffix}"
    write(path)
    status, seconds, peak_mib, last_line = measure_command([*command.split(), path])
    result = "read" if not status else "refused" if last_line.startswith("Error: ") else "crashed"
    return title, result, f"{seconds:.1f}", f"{peak_mib:,.0f}"


def main():
    parser = build_parser(__doc__.splitlines()[0])
    parser.add_argument("--messages", type=int, nargs="+", default=[300_000], help="the input sizes")
    parser.add_argument("--only", nargs="+", default=[""], help="the cases whose title contains such a word")
    selection = parser.add_mutually_exclusive_group()
    selection.add_argument(
        "--format", choices=FORMATS, metavar="TITLE", help="one format, by its exact title"
    )
    selection.add_argument("--limits", action="store_true", help="measure inputs that would exhaust memory")
    arguments = parser.parse_args()
    titles = [t for t in (LIMITS if arguments.limits else FORMATS) if any(w in t for w in arguments.only)]
    titles = [arguments.format] if arguments.format else titles
    with tempfile.TemporaryDirectory() as name:
        if arguments.limits:
            rows = [measure_limit(title, Path(name)) for title in titles]
            print(Table(("Input", "Result", "CPU seconds", "Peak MiB"), rows))
            return
        # Workers write all inputs first, so they neither slow the imports nor add to their peak memory.
        cases = list(product(titles, arguments.messages))
        corpus_path = arguments.data / "multiwoz" / "train.jsonl.gz"
        with ProcessPoolExecutor() as executor:
            paths = list(executor.map(partial(write_input, corpus_path, Path(name)), cases))
        rows = []
        for case, path in zip(cases, paths, strict=True):
            rows.append(measure_format(*case, path))
            print(*rows[-1], sep=" | ", file=sys.stderr)
    print(Table(("Input", "Messages", "CPU seconds", "Messages per CPU second", "Peak MiB"), rows))


if __name__ == "__main__":
    main()
