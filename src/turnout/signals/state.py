"""What the signal model remembers about a conversation, and its fixed-size form as bytes."""

from struct import Struct
from typing import NamedTuple

from turnout.signals.network import EMBEDDING_SIZE, Embedding

REQUEST_COUNT = 3
MAX_REPLY_TOKEN_COUNT = 64
# Its distance from every unit vector is above 2, which is a similarity below -1.
NO_EMBEDDING = (1.0,) * EMBEDDING_SIZE


class Context(NamedTuple):
    requests: tuple[Embedding, ...] = (NO_EMBEDDING,) * REQUEST_COUNT  # the latest last
    reply: Embedding = NO_EMBEDDING
    frustration: float = 0.0  # a moving average
    no_progress: float = 0.0  # at the previous user message
    unhelpful: float = 0.0  # that the previous turn's reply did not help
    expects_answer: float = 0.0  # that the user has asked for something since the last reply
    offer: float = 0.0  # that an offer of a person is open
    person: float = 0.0  # that the user's last substantive message asked for a person


class SignalState(NamedTuple):
    context: Context = Context()
    # A reply waits for the next user message, so that both share one run of the network.
    reply_token_ids: tuple[int, ...] = ()


_SCALAR_COUNT = len(Context._fields) - 2
_VECTOR_LENGTH = (REQUEST_COUNT + 1) * EMBEDDING_SIZE
_LAYOUT = Struct(f"<{_VECTOR_LENGTH}f{_SCALAR_COUNT}d{MAX_REPLY_TOKEN_COUNT}H")
_NO_TOKENS = (0,) * MAX_REPLY_TOKEN_COUNT
PACKED_SIZE = _LAYOUT.size


def pack_signal_state(state: SignalState) -> bytes:
    (requests, reply, *scalars), token_ids = state
    values: list[float] = []
    for part in (*requests, reply, scalars, token_ids, _NO_TOKENS[len(token_ids) :]):
        values += part
    return _LAYOUT.pack(*values)


def unpack_signal_state(packed: bytes) -> SignalState:
    values = _LAYOUT.unpack(packed)
    *requests, reply = (
        values[start : start + EMBEDDING_SIZE] for start in range(0, _VECTOR_LENGTH, EMBEDDING_SIZE)
    )
    context = Context(tuple(requests), reply, *values[_VECTOR_LENGTH:-MAX_REPLY_TOKEN_COUNT])
    return SignalState(context, tuple(filter(None, values[-MAX_REPLY_TOKEN_COUNT:])))
