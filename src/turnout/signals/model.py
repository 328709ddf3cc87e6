"""The signal model: messages in, signals out, at constant cost per turn."""

from collections.abc import Sequence
from functools import cache

from turnout.config.policy import SignalPhrases
from turnout.conversation import Conversation
from turnout.prediction import Signals
from turnout.signals.context import ContextModel, create_classifier
from turnout.signals.custom_phrases import CustomPhrases
from turnout.signals.network import MODEL_PATH, MessageNetwork, Reading
from turnout.signals.state import MAX_REPLY_TOKEN_COUNT, Context, SignalState


@cache
def load_packaged_network() -> MessageNetwork:
    """Every router in a process shares one."""
    return MessageNetwork(MODEL_PATH)


class SignalModel:
    """States are values: no call changes the one that it is given."""

    def __init__(
        self, phrases: SignalPhrases | None = None, network: MessageNetwork | None = None, mask: bool = False
    ) -> None:
        """With `mask`, no e-mail address, phone number or card number reaches the state."""
        self.network = network or load_packaged_network()
        self.context_model = ContextModel(
            **{name: create_classifier(weights) for name, weights in self.network.context_weights.items()}
        )
        self._encode_text = encode_text = self.network.tokenizer.encode_text
        if mask:
            from turnout.text.masking import mask_personal_data

            self._encode_text = lambda text: encode_text(mask_personal_data(text))
        has_phrases = phrases is not None and any(phrases.model_dump().values())
        self._phrases = CustomPhrases(phrases, self.network) if phrases and has_phrases else None

    def process_reply(self, state: SignalState, text: str) -> SignalState:
        return SignalState(state.context, self._append_reply(state.reply_token_ids, text))

    def predict_message(self, state: SignalState, text: str) -> tuple[SignalState, Signals]:
        context, reply_token_ids = state
        if reply_token_ids:
            reply, message = self.network.read_messages((reply_token_ids, self._encode_text(text)))
            context, signals = self._predict_turn(context, reply, message, text)
        else:
            (message,) = self.network.read_messages((self._encode_text(text),))
            context, signals = self._predict_turn(context, None, message, text)
        return SignalState(context), signals

    def predict_conversations(self, conversations: Sequence[Conversation]) -> list[list[Signals]]:
        """The signals of each user message, with the network batched across conversations."""
        results = []
        for turns in self.read_turns(conversations):
            context, predictions = Context(), []
            for turn in turns:
                context, signals = self._predict_turn(context, *turn)
                predictions.append(signals)
            results.append(predictions)
        return results

    def read_turns(
        self, conversations: Sequence[Conversation]
    ) -> list[list[tuple[Reading | None, Reading, str]]]:
        """For each user message: the reading of the replies before it, its own reading, and its text."""
        token_ids: list[Sequence[int]] = []
        layouts = []
        for conversation in conversations:
            layout = []
            reply_token_ids: tuple[int, ...] = ()
            for _, message in conversation.iter_model_inputs():
                if message.role == "assistant":
                    reply_token_ids = self._append_reply(reply_token_ids, message.content)
                    continue
                if reply_token_ids:
                    token_ids.append(reply_token_ids)
                token_ids.append(self._encode_text(message.content))
                layout.append((bool(reply_token_ids), message.content))
                reply_token_ids = ()
            layouts.append(layout)
        readings = iter(self.network.read_in_batches(token_ids))
        return [
            [(next(readings) if has_reply else None, next(readings), text) for has_reply, text in layout]
            for layout in layouts
        ]

    def _predict_turn(
        self, context: Context, reply: Reading | None, message: Reading, text: str
    ) -> tuple[Context, Signals]:
        if self._phrases is not None:
            message = self._phrases.override_cues(text, message)
        return self.context_model.predict_signals(context, reply, message)

    def _append_reply(self, token_ids: tuple[int, ...], text: str) -> tuple[int, ...]:
        """Of long replies both ends are kept: a refusal tends to come first, and an offer last."""
        joined = (*token_ids, *self._encode_text(text))
        half = MAX_REPLY_TOKEN_COUNT // 2
        return joined if len(joined) <= MAX_REPLY_TOKEN_COUNT else joined[:half] + joined[-half:]
