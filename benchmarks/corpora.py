"""Access to the public corpora, and to default models trained on them."""

import subprocess
import sys
import time
from argparse import ArgumentParser
from dataclasses import dataclass
from pathlib import Path

from turnout.conversation import Conversation
from turnout.data.reading import read_conversations

TRAINING_TIME_FILE = "training-seconds.txt"


@dataclass(frozen=True)
class Corpora:
    """A model's name is its corpus, with `-10` if trained on ten examples per route."""

    data: Path
    models: Path

    def read(self, corpus: str, part: str) -> list[Conversation]:
        return list(read_conversations(self.data / corpus.removesuffix("-10") / f"{part}.jsonl.gz"))

    def ensure_model(self, name: str, seed: int = 0, sources: list[object] | None = None) -> Path:
        """The model's directory. If it does not exist, the model is trained with default settings."""
        model_directory = self.models / (f"{name}-seed{seed}" if seed else name)
        if not model_directory.exists():
            arguments = [*(sources or self._get_sources(name)), "--out", model_directory, "--seed", seed]
            start_time = time.perf_counter()
            subprocess.run([sys.executable, "-m", "turnout", "train", *map(str, arguments)], check=True)
            (model_directory / TRAINING_TIME_FILE).write_text(f"{time.perf_counter() - start_time:.0f}")
        return model_directory

    def _get_sources(self, name: str) -> list[object]:
        corpus = self.data / name.removesuffix("-10")
        if name.endswith("-10"):
            return [corpus / "routes-10.yaml"]
        valid = corpus / "valid.jsonl.gz"
        return [corpus / "train.jsonl.gz", *(["--valid", valid] if valid.exists() else [])]


def build_parser(description: str | None) -> ArgumentParser:
    parser = ArgumentParser(description=description)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"), help="the corpora")
    parser.add_argument("--models", type=Path, default=Path("benchmarks/work/models"), help="trained models")
    return parser
