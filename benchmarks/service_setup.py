"""What the service's benchmarks share: a filled database and a running server."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

from sqlalchemy import func, select

from turnout.conversation import Conversation
from turnout.service.container import ServiceContainer
from turnout.service.domain.new_message import NewMessage
from turnout.service.store import schema

KEY = uuid4().hex


def hash_conversation_id(conversation: Conversation) -> str:
    """Scattered, as real ids are, so that writes do not all land on one page of an index."""
    return sha256(conversation.id.encode()).hexdigest()[:24]


def store_originals(container: ServiceContainer, conversations: Sequence[Conversation]) -> None:
    with container.store.open_transaction() as tx:
        for conversation in conversations:
            for message in conversation.messages:
                container.conversations.append_message(
                    tx, hash_conversation_id(conversation), NewMessage(message.role, message.content)
                )


def grow_database(container: ServiceContainer, originals: Sequence[Conversation], size: int) -> int:
    """Copy the stored originals under new ids until there are `size` conversations. Returns the count."""
    while True:
        with container.store.open_transaction() as tx:
            stored = tx.execute(select(func.count()).select_from(schema.conversations)).scalar_one()
            if stored >= size:
                return stored
            suffix, names = (
                f"-{uuid4().hex[:8]}",
                [hash_conversation_id(original) for original in originals[: size - stored]],
            )
            for key in (schema.conversations.c.id, schema.messages.c.conversation_id):
                columns = [c for c in key.table.c if c.name != "handoff_id"]
                copy = select(*(c + suffix if c is key else c for c in columns)).where(key.in_(names))
                tx.execute(key.table.insert().from_select(columns, copy))


@contextmanager
def run_server(command: list[str]) -> Iterator[tuple[int, int]]:
    """Start a server, with PORT in its command replaced. Yields its port and process id."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [str(port) if word == "PORT" else word for word in command]
    with subprocess.Popen(command, env=os.environ | {"TURNOUT_API_KEY": KEY}) as process:
        try:
            while process.poll() is None:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.2)
            else:
                sys.exit(f"{command} did not start.")
            yield port, process.pid
        finally:
            process.terminate()


def build_serve_command(model: Path, database: str, *options: str) -> list[str]:
    return [
        sys.executable,
        "-m",
        "turnout",
        "serve",
        str(model),
        "--db",
        database,
        "--port",
        "PORT",
        *options,
    ]


def create_scratch_directory() -> TemporaryDirectory[str]:
    """On the checkout's disk: the temporary directory may be in memory, where a flush costs nothing."""
    work = Path(__file__).parent / "work"
    work.mkdir(exist_ok=True)
    return TemporaryDirectory(dir=work)
