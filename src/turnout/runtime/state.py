"""The model's per-conversation state, and its fixed-size serialization."""

from struct import pack, unpack_from
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from turnout.errors import InputError
from turnout.signals.state import PACKED_SIZE, SignalState, pack_signal_state, unpack_signal_state
from turnout.text.windows import Utterance

Vector = NDArray[np.float32]


class State(NamedTuple):
    vector: Vector  # [1, 1, state size]
    recent: tuple[Utterance, ...] = ()  # a window model's window, or a reply that is not yet in the vector
    signals: SignalState = SignalState()


class StateSerializer:
    """Layout: the signal state, the float32 vector, then `recent` as zero-padded int32s.

    `recent` is its utterance count, then the length, tag and token ids of each utterance.
    """

    def __init__(self, state_size: int, max_recent_size: int) -> None:
        self._state_size = state_size
        self._integer_count = 1 + max_recent_size

    def pack(self, state: State) -> bytes:
        integers = [len(state.recent)]
        for token_ids, tag in state.recent:
            integers += (len(token_ids), tag, *token_ids)
        recent = pack(f"<{len(integers)}i", *integers).ljust(4 * self._integer_count, b"\0")
        return pack_signal_state(state.signals) + state.vector.astype("<f4").tobytes() + recent

    def unpack(self, memory: bytes) -> State:
        recent_offset = PACKED_SIZE + 4 * self._state_size
        expected_size = recent_offset + 4 * self._integer_count
        if len(memory) != expected_size:
            raise InputError(
                f"`memory` has {len(memory)} bytes, expected {expected_size}: it belongs to another model. "
                "Use Router.rebuild with the transcript."
            )
        vector = np.frombuffer(memory, "<f4", self._state_size, PACKED_SIZE).reshape(1, 1, -1)
        recent, offset = [], recent_offset + 4
        for _ in range(*unpack_from("<i", memory, recent_offset)):
            length, tag = unpack_from("<2i", memory, offset)
            recent.append((list(unpack_from(f"<{length}i", memory, offset + 8)), tag))
            offset += 8 + 4 * length
        return State(vector, tuple(recent), unpack_signal_state(memory[:PACKED_SIZE]))
