"""Runners for the exported ONNX graph, one for each kind of dialog encoder."""

from collections.abc import Sequence

import numpy as np

from turnout.onnx_session import OnnxSession
from turnout.runtime.manifest import Manifest
from turnout.runtime.state import Vector
from turnout.text.windows import (
    WINDOW_TOKENS,
    Utterance,
    flatten_windows,
    get_role,
    pad_messages,
    trim_window,
)

Logits = list[float]
Utterances = tuple[Utterance, ...]

MAX_BATCH_CONVERSATIONS = 8
MAX_BATCH_STEPS = 64


class StepRunner:
    """Runs one message per call, so that int8 activations never share a scale with another message."""

    def __init__(self, session: OnnxSession, manifest: Manifest) -> None:
        self._session, self._text_settings = session, manifest.text
        self.initial_vector = np.zeros((1, 1, manifest.state_size), np.float32)
        self.max_recent_size = 0  # int32 values reserved for `recent` in a packed state

    def run_step(
        self, vector: Vector, recent: Utterances, message: Utterance
    ) -> tuple[Vector, Utterances, Logits]:
        ids, tags = zip(*recent, message, strict=True)
        tokens = pad_messages(ids, self._text_settings.special)
        inputs = {"tokens": tokens, "tags": np.array(tags, np.int64)[:, None], "state": vector}
        logits, vector = self._session.run_graph(inputs)
        return vector, (), logits[-1].tolist()

    def process_reply(
        self, vector: Vector, recent: Utterances, reply: Utterance
    ) -> tuple[Vector, Utterances]:
        return self.run_step(vector, recent, reply)[:2]

    def compute_user_logits(self, conversations: Sequence[Sequence[Utterance]]) -> list[list[Logits]]:
        results = []
        for conversation in conversations:
            vector, rows = self.initial_vector, []
            recent: Utterances = ()
            for message in conversation:
                if get_role(message[1]):
                    vector, recent = self.process_reply(vector, recent, message)
                else:
                    vector, recent, row = self.run_step(vector, recent, message)
                    rows.append(row)
            results.append(rows)
        return results


class BatchRunner(StepRunner):
    """Batches messages, for small graphs where the overhead of a call dominates."""

    def __init__(self, session: OnnxSession, manifest: Manifest) -> None:
        super().__init__(session, manifest)
        self.max_recent_size = 2 + manifest.text.max_tokens

    def process_reply(
        self, vector: Vector, recent: Utterances, reply: Utterance
    ) -> tuple[Vector, Utterances]:
        """Buffer a reply in `recent`, to run it in one call with the next message."""
        return super().process_reply(vector, recent, reply) if recent else (vector, (reply,))

    def compute_user_logits(self, conversations: Sequence[Sequence[Utterance]]) -> list[list[Logits]]:
        results: list[list[Logits]] = [[] for _ in conversations]
        # Sorting by message count, then by token count, minimizes the padding in each batch.
        shapes = [
            (len(conversation), max((len(ids) for ids, _ in conversation), default=0))
            for conversation in conversations
        ]
        order = sorted(range(len(conversations)), key=shapes.__getitem__)
        for start in range(0, len(order), MAX_BATCH_CONVERSATIONS):
            batch = order[start : start + MAX_BATCH_CONVERSATIONS]
            self._run_batch([conversations[index] for index in batch], [results[index] for index in batch])
        return results

    def _run_batch(self, conversations: list[Sequence[Utterance]], results: list[list[Logits]]) -> None:
        batch_size, step_count = len(conversations), len(conversations[-1])
        vectors = self.initial_vector.repeat(batch_size, axis=1)
        padding: Utterance = ([], 1)
        for start in range(0, step_count, MAX_BATCH_STEPS):
            steps = range(start, min(start + MAX_BATCH_STEPS, step_count))
            ids, tags = zip(
                *(
                    conversation[step] if step < len(conversation) else padding
                    for step in steps
                    for conversation in conversations
                ),
                strict=True,
            )
            tag_matrix = np.array(tags, np.int64).reshape(-1, batch_size)
            inputs = {
                "tokens": pad_messages(ids, self._text_settings.special),
                "tags": tag_matrix,
                "state": vectors,
            }
            logits, vectors = self._session.run_graph(inputs)
            user_indices = np.flatnonzero(get_role(tag_matrix) == 0)
            for index, row in zip(user_indices.tolist(), logits[user_indices].tolist(), strict=True):
                results[index % batch_size].append(row)


class WindowRunner(StepRunner):
    """For the papers' models: the state is a token window, which is re-encoded for each user message."""

    def __init__(self, session: OnnxSession, manifest: Manifest) -> None:
        super().__init__(session, manifest)
        self.max_recent_size = 2 * WINDOW_TOKENS

    def run_step(
        self, vector: Vector, recent: Utterances, message: Utterance
    ) -> tuple[Vector, Utterances, Logits]:
        _, recent = self.process_reply(vector, recent, message)
        window, ends, tags = flatten_windows([recent], self._text_settings.special)
        tokens = pad_messages([message[0]], self._text_settings.special)  # read by format 1 only
        inputs = {"tokens": tokens, "window": window, "ends": ends, "tags": tags}
        # The exporter drops the inputs that a preset does not read.
        (logits,) = self._session.run_graph({name: inputs[name] for name in self._session.input_names})
        return vector, recent, logits[0].tolist()

    def process_reply(
        self, vector: Vector, recent: Utterances, reply: Utterance
    ) -> tuple[Vector, Utterances]:
        window = trim_window(
            (*recent, reply), self._text_settings.window or 0, self._text_settings.max_tokens + 2
        )
        return vector, tuple(window)


def create_runner(session: OnnxSession, manifest: Manifest) -> StepRunner:
    if manifest.text.window is not None:
        return WindowRunner(session, manifest)
    return (BatchRunner if manifest.batchable else StepRunner)(session, manifest)
