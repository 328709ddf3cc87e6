"""Dialog states cached by history prefix, so that a stateless call processes only its new messages."""

from collections import OrderedDict
from collections.abc import Sequence
from hashlib import sha256
from threading import Lock

from turnout.conversation import Message
from turnout.policy.state import PolicyState

MAX_ENTRY_COUNT = 2048

# `Dialog.memory` and `Dialog.policy`.
DialogSnapshot = tuple[bytes | None, PolicyState | None]


def compute_prefix_keys(history: Sequence[Message]) -> list[bytes]:
    """For each message, a digest of the history up to and including it."""
    digest, keys = sha256(), []
    for message in history:
        if message.is_model_input:
            digest.update(repr((message.role, message.intent, message.content)).encode())
        else:
            digest.update(b"-")
        keys.append(digest.digest())
    return keys


class PrefixCache:
    def __init__(self) -> None:
        self._snapshots: OrderedDict[bytes, DialogSnapshot] = OrderedDict()
        self._lock = Lock()

    def find_longest_prefix(self, keys: Sequence[bytes]) -> tuple[int, DialogSnapshot]:
        """The length of the longest cached prefix, and the dialog state after it."""
        for length in range(len(keys), 0, -1):
            if snapshot := self._snapshots.get(keys[length - 1]):
                return length, snapshot
        return 0, (None, None)

    def store_snapshot(self, key: bytes, snapshot: DialogSnapshot) -> None:
        with self._lock:
            self._snapshots[key] = snapshot
            self._snapshots.move_to_end(key)
            if len(self._snapshots) > MAX_ENTRY_COUNT:
                self._snapshots.popitem(last=False)
