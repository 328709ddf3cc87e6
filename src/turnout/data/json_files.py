"""Reading of JSON files that contain one document, several documents or one value per line."""

import io
import json
import re
import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from pydantic_core import from_json

from turnout.data.files import iter_lines
from turnout.errors import DataError

_NOT_SPACE = re.compile(r"[^\s\ufeff]")


def parse_json(text: str) -> Any:
    """Like `json.loads`, but twice as fast. That function still handles lone surrogates and errors."""
    try:
        return from_json(text)
    except (ValueError, TypeError):
        return json.loads(text)


def iter_json_values(path: Path, encoding: str | None) -> Iterator[tuple[str, Any]]:
    """Yield `(location, value)` for each top-level value. A file with one value per line is streamed."""
    lines, is_empty = iter_lines(path, encoding, max_line_chars=sys.maxsize), True
    for number, line in lines:
        if _NOT_SPACE.search(line):
            is_empty = False
            try:
                value = parse_json(line)
            except (ValueError, RecursionError):
                remainder = io.StringIO()
                remainder.writelines(chain([line], (next_line for _, next_line in lines)))
                yield from _iter_documents(path, number, remainder.getvalue())
                return
            yield f"{path}, line {number}", value
    if is_empty:
        raise DataError(f"{path}: the file is empty. Check the path, or export it again.")


def _iter_documents(path: Path, first_line: int, text: str) -> Iterator[tuple[str, Any]]:
    decoder, line, counted_offset, end = json.JSONDecoder(), first_line, 0, 0
    while start := _NOT_SPACE.search(text, end):
        line, counted_offset = line + text.count("\n", counted_offset, start.start()), start.start()
        try:
            value, end = decoder.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            raise DataError(
                f"{path}, line {first_line + error.lineno - 1}: not valid JSON "
                f"({error.msg}: column {error.colno}). Correct it, or export the file again."
            ) from None
        except (ValueError, RecursionError):
            raise DataError(f"{path}, line {line}: nested too deeply, or a number is too long.") from None
        yield f"{path}, line {line}", value


def iter_items(location: str, value: Any, *wrapper_keys: str) -> Iterator[tuple[str, Any]]:
    """Yield `(location, record)`, unwrapping lists and objects with one of `wrapper_keys`."""
    if isinstance(value, list):
        for number, item in enumerate(value, 1):
            item_location = f"{location}, item {number}"
            if isinstance(item, dict) and not item.keys().isdisjoint(wrapper_keys):
                yield from iter_items(item_location, item, *wrapper_keys)
            else:
                yield item_location, item
    elif isinstance(value, dict) and not value.keys().isdisjoint(wrapper_keys):
        for key in filter(value.__contains__, wrapper_keys):
            yield from iter_items(location, value[key], *wrapper_keys)
    else:
        yield location, value
