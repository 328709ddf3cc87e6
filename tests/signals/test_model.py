import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from turnout import Router
from turnout.config import Config
from turnout.conversation import MAX_MESSAGE_CHARS, Conversation, Message
from turnout.errors import ModelError
from turnout.signals.model import SignalModel
from turnout.signals.network import MODEL_PATH, MessageNetwork, get_checksum_path
from turnout.signals.state import PACKED_SIZE, SignalState, pack_signal_state, unpack_signal_state

QUESTION = "Where is the parcel that I ordered on Monday?"
FILLER = "We moved house in the spring and it has been a busy few months with the decorating. "
DEFLECTION = "> Sorry, I didn't understand that. Please see our FAQ."
property_settings = settings(derandomize=True, max_examples=60, deadline=None, database=None)


@pytest.fixture(scope="module")
def model():
    return SignalModel()


def predict_all(model, *lines):
    """A line that starts with ">" is a reply."""
    state, predictions = SignalState(), []
    for line in lines:
        if line.startswith(">"):
            state = model.process_reply(state, line[1:])
        else:
            state, signals = model.predict_message(state, line)
            predictions.append(signals)
    return state, predictions


def predict_last(model, *lines):
    return predict_all(model, *lines)[1][-1]


def list_active_signals(signals):
    return [name for name, value in zip(signals._fields[:5], signals, strict=False) if value > 0.5]


@pytest.mark.parametrize(
    "lines",
    [
        ["I would like to speak with a human please"],
        ["Ich möchte bitte mit einem Mitarbeiter sprechen"],
        ["Je voudrais parler à un conseiller"],
        ["Quiero hablar con una persona"],
        ["Quero falar com um atendente"],
        ["我要转人工客服"],
        [QUESTION, "> Shall I transfer you to one of our agents?", "yes please"],
        [FILLER * 40 + "Please let me speak to a real person. " + FILLER * 40],
    ],
)
def test_request_for_person_is_detected(model, lines):
    assert predict_last(model, *lines).person > 0.5


@pytest.mark.parametrize(
    "lines",
    [
        [QUESTION],
        ["The gate agent told me that my bag would arrive today"],
        ["could you help me with my order?"],
        ["My monitor does not switch on"],
        [QUESTION, "> Shall I send you the tracking link?", "yes please"],
        [QUESTION, "> Shall I transfer you to one of our agents?", "no thanks"],
        [QUESTION, "> It arrives tomorrow.", "How do I change my password?", "> Open Settings.", "Thanks!"],
        ["hi", DEFLECTION, "quick question", DEFLECTION, QUESTION],
        ["Где моя посылка?", DEFLECTION, "Когда вернут деньги?", DEFLECTION, "Как сменить пароль?"],
        ["Buongiorno, vorrei sapere quando arriva il mio pacco"],
        [""],
        ["👍"],
        [FILLER * (MAX_MESSAGE_CHARS // len(FILLER))],
    ],
)
def test_ordinary_message_has_no_signal(model, lines):
    assert list_active_signals(predict_last(model, *lines)) == []


@pytest.mark.parametrize(
    ("lines", "name"),
    [
        (["This is ridiculous, your service is useless and I am sick of it"], "frustration"),
        (["😡😡"], "frustration"),
        (["The charger caught fire and my son is badly burned"], "emergency"),
        ([QUESTION, "> It arrives tomorrow.", QUESTION], "repeat"),
        (["How do I reset my password?", DEFLECTION, "I forgot my password and need a new one"], "repeat"),
        ([QUESTION, "> Open Settings, then Billing.", "That is not what I asked"], "no_progress"),
        (["Never mind, I don't need an agent any more"], "withdrawal"),
        (["Get me a human", "> I'm passing you to a person.", "hello?", "never mind"], "withdrawal"),
    ],
)
def test_signal_is_detected(model, lines, name):
    assert getattr(predict_last(model, *lines), name) > 0.5


def test_refusal_without_request_is_no_withdrawal(model):
    assert predict_last(model, QUESTION, "> Do you want a text message too?", "no thanks").withdrawal < 0.5


lines = st.lists(
    st.text(max_size=40) | st.sampled_from([QUESTION, DEFLECTION, FILLER * 9, ">" + FILLER * 9, "\ud800"]),
    max_size=8,
)


@property_settings
@given(lines)
def test_state_has_fixed_size_and_survives_packing(model, lines):
    state, predictions = predict_all(model, *lines)
    packed = pack_signal_state(state)
    assert len(packed) == PACKED_SIZE
    assert all(0 <= value <= 1 for signals in predictions for value in signals)
    restored = unpack_signal_state(packed)
    assert model.predict_message(restored, QUESTION)[1] == model.predict_message(state, QUESTION)[1]


@property_settings
@given(st.lists(lines, max_size=4))
def test_batched_predictions_equal_incremental_ones(model, dialogs):
    conversations = [
        Conversation(
            "",
            [Message("assistant", line[1:]) if line[:1] == ">" else Message("user", line) for line in dialog],
        )
        for dialog in dialogs
    ]
    for dialog, batched in zip(dialogs, model.predict_conversations(conversations), strict=True):
        assert batched == [pytest.approx(signals, abs=1e-4) for signals in predict_all(model, *dialog)[1]]


def test_mask_keeps_addresses_out_of_state():
    model = SignalModel(mask=True)
    first, second = (
        predict_all(model, f"I am {to}", f"> Sent to {to}")[0]
        for to in ("anna@example.com", "bo@example.org")
    )
    assert first == second


def test_model_file_is_within_size_limit():
    assert MODEL_PATH.stat().st_size <= 15_000_000


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(path.read_bytes()[:1000]),
        lambda path: path.unlink(),
        lambda path: get_checksum_path(path).unlink(),
    ],
)
def test_damaged_model_file_says_to_reinstall(tmp_path, damage):
    path = shutil.copytree(MODEL_PATH.parent, tmp_path / "weights") / MODEL_PATH.name
    damage(path)
    with pytest.raises(ModelError, match="Reinstall Turnout"):
        MessageNetwork(path)


PHRASES = {
    "person": ["code pineapple", "concierge", "позовите оператора"],
    "not_person": ["talk to an agent about selling"],
    "frustration": ["well this is pants"],
    "calm": ["this is sick"],
    "repeat": ["take two"],
}


@pytest.mark.parametrize(
    ("text", "name", "expected"),
    [
        ("Code pineapple!", "person", True),
        ("My parcel is late, so code pineapple please", "person", True),
        ("concierge please", "person", True),
        ("The courier left the box with our concierge yesterday", "person", False),
        ("Позовите оператора", "person", True),
        ("Где моя посылка?", "person", False),
        ("I want to talk to an agent about selling", "person", False),
        ("Can I talk to an agent about selling? Actually just get me a real human", "person", True),
        ("Well this is pants.", "frustration", True),
        ("This is sick!", "frustration", False),
        ("take two", "repeat", True),
    ],
)
def test_custom_phrases_override_model(model_directory, text, name, expected):
    dialog = Router.load(model_directory, Config.model_validate({"signals": PHRASES})).start()
    dialog.user(QUESTION)
    dialog.assistant("It arrives tomorrow.")
    assert (dialog.user(text).signals[name] > 0.5) == expected
