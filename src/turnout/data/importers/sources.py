"""Iteration over the files and JSON records of an importer's input paths."""

from collections.abc import Iterator, Sequence
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

from turnout.data.json_files import iter_items, iter_json_values
from turnout.data.options import ReadOptions
from turnout.errors import DataError

JSON_PATTERNS = ("*.json", "*.jsonl", "*.ndjson", "*json*.gz")


def expand_directories(paths: Sequence[Path], *patterns: str) -> list[Path]:
    """Replace each directory in `paths` with its files that match `patterns`, ignoring case."""
    files = []
    for path in paths:
        matches = [path]
        if path.is_dir():
            children = sorted(filter(Path.is_file, path.iterdir()))
            matches = [file for file in children if any(fnmatch(file.name.lower(), p) for p in patterns)]
        if not matches:
            raise DataError(f"{path}: no file here matches {' or '.join(patterns)}. Check the path.")
        files += matches
    return files


def iter_records(
    paths: Sequence[Path], options: ReadOptions, *wrapper_keys: str
) -> Iterator[tuple[str, Any]]:
    """Yield `(location, record)` from JSON files, unwrapping lists and objects with `wrapper_keys`."""
    for path in expand_directories(paths, *JSON_PATTERNS):
        for location, value in iter_json_values(path, options.encoding):
            yield from iter_items(location, value, *wrapper_keys)
