"""One checkpoint per training stage, so that an interrupted run can resume."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch


@dataclass(frozen=True)
class CheckpointStore:
    directory: Path
    fingerprint: str  # of the data and configuration; a checkpoint with another fingerprint is ignored

    def save_checkpoint(self, stage: str, checkpoint: dict[str, Any]) -> None:
        temporary_path = self.directory / "checkpoint.part"
        torch.save({"fingerprint": self.fingerprint, **checkpoint}, temporary_path)
        temporary_path.replace(self.directory / f"{stage}.pt")

    def load_checkpoint(self, stage: str) -> dict[str, Any] | None:
        try:
            checkpoint: dict[str, Any] = torch.load(self.directory / f"{stage}.pt", "cpu", weights_only=True)
        except Exception:  # The file is missing or corrupt, so the stage restarts.
            return None
        return checkpoint if checkpoint.get("fingerprint") == self.fingerprint else None
