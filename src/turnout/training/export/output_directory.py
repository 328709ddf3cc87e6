"""The directory at --out. A run writes to a sibling work directory, and replaces --out only at the end."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from turnout.errors import ModelError
from turnout.runtime.manifest import MANIFEST_FILE


class OutputDirectory:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self.work_directory = self.path.with_name(f".{self.path.name}.training")
        self.staging_directory = self.work_directory / "staging"
        self._backup_directory = self.work_directory / "previous"

    @contextmanager
    def acquire_lock(self) -> Iterator[None]:
        """Prepare the directories for one run. A concurrent run could publish its incomplete files."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self.work_directory.with_suffix(".lock"), blocking=False)
        try:
            lock.acquire()
        except Timeout:
            raise ModelError(
                f"Another training run is writing {self.path}. Wait, or give another --out."
            ) from None
        try:
            self._prepare_directories()
            yield
        finally:
            with suppress(OSError):  # Windows does not delete an open file.
                Path(lock.lock_file).unlink()
            lock.release()

    def publish_model(self) -> None:
        """Move the staging directory to `path`. Files in `path` that are not part of a model are kept."""
        if self.path.exists():
            model_files = [path.name for path in self.staging_directory.iterdir()]
            shutil.copytree(
                self.path,
                self.staging_directory,
                symlinks=True,
                dirs_exist_ok=True,
                ignore=lambda directory, _: model_files if Path(directory) == self.path else [],
            )
            self.path.rename(self._backup_directory)
        self.staging_directory.rename(self.path)
        shutil.rmtree(self.work_directory)

    def _prepare_directories(self) -> None:
        if self._backup_directory.exists() and not self.path.exists():
            # The last run was killed between the two renames in `publish_model`.
            self._backup_directory.rename(self.path)
        if self.path.is_mount():
            raise ModelError(
                f"{self.path} is a mount point and cannot be replaced. Give --out a directory in it."
            )
        has_content = self.path.is_file() or (self.path.is_dir() and any(self.path.iterdir()))
        if has_content and not (self.path / MANIFEST_FILE).is_file():
            raise ModelError(
                f"{self.path} exists and is not a model directory. Give --out a new or empty directory."
            )
        for stale_directory in (self.staging_directory, self._backup_directory):
            shutil.rmtree(stale_directory, ignore_errors=True)
        self.staging_directory.mkdir(parents=True)
