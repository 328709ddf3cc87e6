"""One-time setup of the demo's files, model and sample conversations."""

import sys
from importlib.resources import files
from pathlib import Path

from turnout.conversation import Conversation
from turnout.data.options import DEFAULTS
from turnout.data.reading import read_all
from turnout.errors import ConfigError
from turnout.service.container import ServiceContainer
from turnout.service.domain.new_message import NewMessage
from turnout.service.store import Transaction
from turnout.service.store.settings import has_demo_samples, mark_demo_samples_stored

CONFIG_FILE, CONVERSATIONS_FILE, MODEL_DIRECTORY = "turnout.yaml", "conversations.jsonl", "model"
SAMPLES_FILE = "samples.jsonl"  # not trained on, so that the overview shows held-out results
_MARKER_FILE = "README.txt"
_MARKER_TEXT = """Made by `turnout demo`. Delete this directory to reset the demo.
The conversations, their ratings and the examples in turnout.yaml are model-written.
"""


def prepare_directory(demo_directory: Path) -> None:
    """Copy the missing files. Existing files are kept, to preserve the user's edits."""
    marker = demo_directory / _MARKER_FILE
    is_demo_directory = marker.is_file() and marker.read_bytes().startswith(b"Made by `turnout demo`.")
    if not is_demo_directory:
        # Otherwise the demo could write its samples into a production turnout.db.
        if demo_directory.exists() and (demo_directory.is_file() or any(demo_directory.iterdir())):
            raise ConfigError(
                f"{demo_directory} exists and is not the demo's. Pass a new or empty directory to --folder."
            )
        demo_directory.mkdir(parents=True, exist_ok=True)
        marker.write_text(_MARKER_TEXT, "utf-8")
    for name in (CONFIG_FILE, CONVERSATIONS_FILE, SAMPLES_FILE):
        if not (demo_directory / name).exists():
            (demo_directory / name).write_bytes((files("turnout.demo") / name).read_bytes())


def train_model_if_missing(demo_directory: Path) -> None:
    if (demo_directory / MODEL_DIRECTORY).exists():
        return
    print("Training on the model-written example help desk. Only the first start does this.", file=sys.stderr)
    from turnout.training.config.auto_config import build_default_config
    from turnout.training.dataset.training_data import read_training_data
    from turnout.training.pipeline import train_model

    training_data = read_training_data(
        [demo_directory / CONVERSATIONS_FILE], None, demo_directory / CONFIG_FILE, DEFAULTS, seed=0
    )
    train_model(training_data, build_default_config(training_data), demo_directory / MODEL_DIRECTORY)


def store_samples_if_missing(container: ServiceContainer, demo_directory: Path) -> None:
    """Route the sample conversations, so that the console's pages have something to show."""
    with container.store.open_transaction(writing=False) as tx:
        if has_demo_samples(tx):
            return
    samples = read_all([demo_directory / SAMPLES_FILE])
    for number, conversation in enumerate(samples, 1):
        with container.store.open_transaction() as tx:
            tx.now -= (len(samples) - number) ** 2 * 120  # as if they had come in over the last hours
            _store_sample(tx, container, conversation)
            mark_demo_samples_stored(tx)


def _store_sample(tx: Transaction, container: ServiceContainer, conversation: Conversation) -> None:
    for message in conversation.messages:
        new = NewMessage(message.role, message.content)
        stored = container.conversations.append_message(tx, conversation.id, new).message
        if stored.decision and stored.decision.action == "handoff":
            break
    if conversation.satisfaction is not None:
        container.feedback.add_rating(tx, conversation.id, conversation.satisfaction)
