"""Decoding of text files."""

import codecs
import io
import logging
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from turnout.errors import DataError

# What Windows programs and spreadsheets write. DOS, Mac and EBCDIC candidates only add wrong results.
_CANDIDATE_ENCODINGS = [
    *["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"],
    *[f"cp{number}" for number in (874, 932, 949, *range(1250, 1258))],
    "gb18030",
]
_NON_ASCII_EXCERPT = re.compile(r".{0,20}[^\x00-\x7f].{0,30}")


def decode_bytes(data: bytes, path: Path, encoding: str | None = None) -> str:
    return "".join(decode_blocks([data], path, encoding))


def decode_blocks(blocks: Iterable[bytes], path: Path, encoding: str | None = None) -> Iterator[str]:
    """Decode a stream with universal newlines and no byte-order mark. `path` is used in messages."""
    blocks, line_number = iter(blocks), 1
    newline_decoder = io.IncrementalNewlineDecoder(None, translate=True)
    sample = b""
    if encoding is None:
        # Leading ASCII says nothing about the encoding, so the sample starts at the first other block.
        for block in blocks:
            if not block.isascii() or b"\0" in block:
                sample = block + next(blocks, b"")
                break
            line_number += block.count(b"\n")
            yield newline_decoder.decode(block.decode("ascii"))
        encoding = _detect_encoding(sample, path) if sample else "utf-8"
    try:
        for text in codecs.iterdecode(chain([sample], blocks), encoding):
            # Files concatenated with `cat` have a byte-order mark at the start of each part.
            yield newline_decoder.decode(text.removeprefix("\ufeff").replace("\n\ufeff", "\n"))
            line_number += text.count("\n")
    except UnicodeError as error:
        if isinstance(error, UnicodeDecodeError):
            line_number += error.object.count(b"\n", 0, error.start)
        raise DataError(
            f"{path}, line {line_number}: this is not {encoding} text. Save the file as UTF-8, "
            "or specify its encoding, as in --encoding cp1252."
        ) from None
    yield newline_decoder.decode("", final=True)


def _detect_encoding(sample: bytes, path: Path) -> str:
    import chardet

    result = chardet.detect(
        sample,
        max_bytes=len(sample),
        include_encodings=_CANDIDATE_ENCODINGS,
        no_match_encoding="utf-8",
        compat_names=False,
    )
    encoding = codecs.lookup(result["encoding"] or "utf-8").name
    if not encoding.startswith("utf"):
        excerpt = _NON_ASCII_EXCERPT.search(sample.decode(encoding, "replace"))
        logging.getLogger(__name__).warning(
            "%s: decoded as %s, which gives %r. If that is wrong, save the file as UTF-8 or pass --encoding.",
            *(path, encoding, excerpt[0].strip() if excerpt else ""),
        )
    return encoding
