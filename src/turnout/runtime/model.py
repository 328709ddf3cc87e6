"""A model directory and the packaged signal model, loaded for inference."""

from collections.abc import Sequence
from copy import copy
from hashlib import sha256
from pathlib import Path
from typing import Self

from tokenizers import Tokenizer

from turnout.config.policy import SignalPhrases
from turnout.conversation import Conversation
from turnout.errors import ModelError
from turnout.onnx_session import OnnxSession
from turnout.prediction import Prediction, Signals
from turnout.runtime.format_1_phrases import Format1Phrases
from turnout.runtime.manifest import CORRUPT_MODEL_HINT, GRAPH_FILE, TOKENIZER_FILE, Manifest
from turnout.runtime.outputs import OutputReader
from turnout.runtime.runners import create_runner
from turnout.runtime.state import State, StateSerializer
from turnout.signals.model import SignalModel
from turnout.text.tokens import TextEncoder
from turnout.text.windows import encode_tag


class Model:
    """Each method returns a new `State` and leaves its argument unchanged."""

    def __init__(self, model_directory: Path, threads: int = 1) -> None:
        self.directory = model_directory
        self.manifest = manifest = Manifest.read(model_directory)
        self._set_phrases(manifest.config.signals)
        # Two models have the same id exactly when their packed states are interchangeable.
        identity = f"{manifest.checksums} {manifest.text} {self._signal_model.network.checksum}"
        self.id = sha256(identity.encode()).hexdigest()[:16]
        try:
            session = OnnxSession(model_directory / GRAPH_FILE, threads)
            tokenizer = Tokenizer.from_file(str(model_directory / TOKENIZER_FILE))
        except Exception as error:  # Both libraries raise bare Exceptions.
            raise ModelError(f"{model_directory} cannot be loaded: {error}. {CORRUPT_MODEL_HINT}") from None
        self._encode = TextEncoder(tokenizer, manifest.text).encode
        self._runner = create_runner(session, manifest)
        self._read_outputs = OutputReader(manifest).read
        self._serializer = StateSerializer(manifest.state_size, self._runner.max_recent_size)
        self._user_tags, self._reply_tags = (
            {
                intent: encode_tag(is_reply, index)
                for index, intent in enumerate((None, *manifest.intents), -1)
            }
            for is_reply in (False, True)
        )

    def copy_with_phrases(self, phrases: SignalPhrases) -> Self:
        """A model that shares this one's weights, with `phrases` in place of the saved ones."""
        model = copy(self)
        model._set_phrases(phrases)
        return model

    def _set_phrases(self, phrases: SignalPhrases) -> None:
        self._signal_model = SignalModel(phrases, mask=self.manifest.text.mask)
        self._format_1_phrases = (
            Format1Phrases(phrases, self._signal_model.network) if self.manifest.format_version == 1 else None
        )

    def unpack_state(self, memory: bytes | None) -> State:
        """Deserialize `memory`. None gives the initial state."""
        return State(self._runner.initial_vector) if memory is None else self._serializer.unpack(memory)

    def pack_state(self, state: State) -> bytes:
        return self._serializer.pack(state)

    def predict_message(self, state: State, text: str, intent: str | None = None) -> tuple[State, Prediction]:
        """Process a user message. An `intent` that was not in the training data is treated as None."""
        ids, truncated_token_count = self._encode(text)
        vector, recent, logits = self._runner.run_step(
            state.vector, state.recent, (ids, self._user_tags.get(intent, 0))
        )
        signal_state, signals = self._signal_model.predict_message(state.signals, text)
        return State(vector, recent, signal_state), self._read_prediction(
            text, logits, signals, truncated_token_count
        )

    def process_reply(self, state: State, text: str | None, intent: str | None = None) -> State:
        """Process a reply. One without text, such as a tool call, leaves the state unchanged."""
        ids, _ = self._encode("" if text is None else text)
        if not text or text.isspace():
            return state
        vector, recent = self._runner.process_reply(
            state.vector, state.recent, (ids, self._reply_tags.get(intent, 1))
        )
        return State(vector, recent, self._signal_model.process_reply(state.signals, text))

    def predict(self, conversations: Sequence[Conversation], intents: bool = False) -> list[list[Prediction]]:
        """One prediction for each user message of each conversation, batched across conversations."""
        dialogs, truncated_token_counts = [], []
        for conversation in conversations:
            dialog, counts = [], []
            for _, message in conversation.iter_model_inputs():
                (ids, truncated_token_count), tags = self._encode(message.content), self._reply_tags
                if message.role == "user":
                    counts.append(truncated_token_count)
                    tags = self._user_tags
                dialog.append((ids, tags.get(message.intent if intents else None, tags[None])))
            dialogs.append(dialog)
            truncated_token_counts.append(counts)
        texts = [
            [message.content for _, message in conversation.iter_model_inputs() if message.role == "user"]
            for conversation in conversations
        ]
        logits = self._runner.compute_user_logits(dialogs)
        signals = self._signal_model.predict_conversations(conversations)
        return [
            list(map(self._read_prediction, *columns))
            for columns in zip(texts, logits, signals, truncated_token_counts, strict=True)
        ]

    def _read_prediction(
        self, text: str, logits: list[float], signals: Signals, truncated_token_count: int
    ) -> Prediction:
        if self._format_1_phrases is not None:
            signals = self._format_1_phrases.override_signals(text, logits, signals)
        return self._read_outputs(logits, signals, truncated_token_count)
