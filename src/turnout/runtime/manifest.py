"""The files of a model directory, and the schema of its manifest, turnout.json."""

import json
from hashlib import file_digest
from pathlib import Path
from typing import Any, Self

from pydantic import Field, ValidationError

from turnout.config import Config
from turnout.config.section import Section
from turnout.errors import ModelError
from turnout.policy.rules import RatingScale, Thresholds
from turnout.runtime.rating_layer import RatingLayer
from turnout.text.settings import TextSettings

FORMAT_VERSION = 2
MANIFEST_FILE = "turnout.json"
GRAPH_FILE = "model.onnx"
TOKENIZER_FILE = "tokenizer.json"
CARD_FILE = "README.md"
CORRUPT_MODEL_HINT = "Copy the whole model directory again, or retrain the model."


class Manifest(Section):
    format_version: int = FORMAT_VERSION
    routes: tuple[str, ...]
    intents: tuple[str, ...] = ()
    scale: RatingScale | None = None  # None: trained without ratings
    rating_layer: RatingLayer | None = None  # None: the network's rating is the satisfaction
    predicts_handoff: bool = False
    predicts_intent: bool = False
    predicts_scope: bool = False
    temperature: float = Field(default=1.0, gt=0)  # calibrates the route logits
    thresholds: Thresholds = Field(default_factory=Thresholds)
    text: TextSettings
    state_size: int = 0
    batchable: bool = False  # whether one run of the graph may take several messages
    config: Config = Field(default_factory=Config)  # the teams, policy and phrases given at training
    recipe: dict[str, Any] = Field(default_factory=dict)  # the training config; not used at inference
    checksums: dict[str, str] = Field(default_factory=dict)

    @classmethod
    def read(cls, model_directory: Path) -> Self:
        """Read the manifest, and verify the checksums of the model files."""
        path = model_directory / MANIFEST_FILE
        if not path.is_file():
            raise ModelError(
                f"{model_directory} is not a model directory: {MANIFEST_FILE} is missing. "
                "Pass the directory that `turnout train --out` wrote."
            )
        try:
            fields = json.loads(path.read_bytes())
            if fields["format_version"] > FORMAT_VERSION:
                raise ModelError(
                    f"{path} has format version {fields['format_version']}, and this Turnout reads up to "
                    f"{FORMAT_VERSION}. Upgrade Turnout."
                )
            manifest = cls.model_validate(fields)
        except ValidationError as error:
            location = ".".join(map(str, error.errors()[0]["loc"]))
            raise ModelError(f"{path} is damaged at '{location}'. {CORRUPT_MODEL_HINT}") from None
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise ModelError(f"{path} is damaged ({error}). {CORRUPT_MODEL_HINT}") from None
        for name, checksum in _compute_checksums(model_directory).items():
            if checksum != manifest.checksums.get(name):
                raise ModelError(
                    f"{model_directory / name} is damaged: checksum mismatch. {CORRUPT_MODEL_HINT}"
                )
        return manifest

    def write(self, model_directory: Path) -> None:
        """Write the manifest with the current checksums of the model files."""
        fields = self.model_dump(mode="json") | {"checksums": _compute_checksums(model_directory)}
        fields["config"] = self.config.model_dump(mode="json", exclude_defaults=True)
        (model_directory / MANIFEST_FILE).write_text(
            json.dumps(fields, indent=2, ensure_ascii=False), "utf-8"
        )


def _compute_checksums(model_directory: Path) -> dict[str, str]:
    digests = {}
    for name in (GRAPH_FILE, TOKENIZER_FILE):
        try:
            with (model_directory / name).open("rb") as file:
                digests[name] = file_digest(file, "sha256").hexdigest()
        except OSError as error:
            raise ModelError(f"{model_directory / name}: {error.strerror}. {CORRUPT_MODEL_HINT}") from None
    return digests
