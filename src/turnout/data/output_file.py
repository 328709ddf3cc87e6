"""Atomic replacement of output files."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from turnout.errors import InputError


@contextmanager
def write_atomically(path: Path, inputs: Iterable[Path] = ()) -> Iterator[Path]:
    """Yield a temporary path that replaces `path` if the block succeeds. `path` must not be in `inputs`."""
    target = path.resolve()
    if target.exists():
        if not target.is_file():
            raise InputError(f"{path} is not a file. Pass a file path.")
        if any(source.exists() and source.samefile(target) for source in inputs):
            raise InputError(f"{path} is also an input, and would be overwritten. Choose another name.")
    temporary_path = target.with_name(f".{target.name}.{os.getpid()}.part")
    try:
        temporary_path.touch(target.stat().st_mode if target.exists() else 0o666)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Check its directory.") from None
    try:
        yield temporary_path
        temporary_path.replace(target)
    finally:
        temporary_path.unlink(missing_ok=True)
