"""Reading of plain and gzip files, and error locations within them."""

import gzip
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from turnout.errors import DataError, InputError
from turnout.text.decoding import decode_blocks

MAX_LINE_CHARS = 64_000_000
_BLOCK_BYTES = 2**18
# (decompressed size from which it applies, ratio). Conversation logs compress by a factor of 3 to 50.
_MAX_COMPRESSION_RATIOS = ((8 * 2**20, 500), (256 * 2**20, 150))


def iter_blocks(path: Path) -> Iterator[bytes]:
    """Yield the file's bytes, decompressed if it is gzip."""
    try:
        with path.open("rb") as file:
            stream = gzip.GzipFile(fileobj=file) if file.peek(2)[:2] == b"\x1f\x8b" else file
            for block in iter(partial(stream.read, _BLOCK_BYTES), b""):
                if stream is not file and file.seekable():
                    check_compression_ratio(path, file.tell(), stream.tell())
                yield block
    except (EOFError, zlib.error, gzip.BadGzipFile):
        raise DataError(f"{path}: the gzip file is corrupt or truncated. Copy it again.") from None
    except OSError as error:
        raise DataError(f"{path}: {error.strerror}. Check the path.") from None


def check_compression_ratio(path: Path, compressed_bytes: int, decompressed_bytes: int) -> None:
    """Reject a small file that would exhaust memory when decompressed."""
    for min_bytes, max_ratio in _MAX_COMPRESSION_RATIOS:
        if decompressed_bytes > max(min_bytes, max_ratio * compressed_bytes):
            raise DataError(
                f"{path}: the file expands to more than {max_ratio} times its size, which is the limit above "
                f"{min_bytes // 2**20} MiB. If its content is valid, decompress it or save it as plain CSV."
            )


def get_format_suffix(path: Path) -> str:
    """Return the lowercase suffix, ignoring `.gz`."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


def read_bytes(path: Path) -> bytes:
    return b"".join(iter_blocks(path))


def iter_lines(
    path: Path, encoding: str | None, max_line_chars: int = MAX_LINE_CHARS
) -> Iterator[tuple[int, str]]:
    """Yield `(line_number, line)`, starting at 1. Lines keep their terminator, as a line feed."""
    line_number, pending_chars = 1, 0
    pending: list[str] = []
    for text in decode_blocks(iter_blocks(path), path, encoding):
        *lines, remainder = text.split("\n")
        if lines:
            lines[0] = "".join([*pending, lines[0]])
            pending, pending_chars = [], 0
        for line in lines:
            yield line_number, line + "\n"
            line_number += 1
        pending.append(remainder)
        pending_chars += len(remainder)
        if pending_chars > max_line_chars:
            raise DataError(
                f"{path}, line {line_number}: the line exceeds the limit of {max_line_chars:,} characters. "
                "Put each record on its own line."
            )
    if pending_chars:
        yield line_number, "".join(pending)


def read_lines(path: Path, encoding: str | None) -> list[str]:
    lines = [line for _, line in iter_lines(path, encoding)]
    if all(map(str.isspace, lines)):
        raise DataError(f"{path}: the file is empty. Check the path, or export it again.")
    return lines


@contextmanager
def add_error_location(location: str) -> Iterator[None]:
    """Convert an InputError to a DataError whose message starts with `location`."""
    try:
        yield
    except InputError as error:
        raise DataError(f"{location}: {error}") from None
