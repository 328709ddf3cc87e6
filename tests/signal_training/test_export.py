from random import Random

import pytest
import torch

from signal_training.context_fitting import INITIAL_WEIGHTS, fit_context_weights
from signal_training.examples import read_written_dialogs, read_written_messages
from signal_training.export import PRIOR_SHIFTS, build_graph, write_model
from signal_training.student import Student
from signal_training.student_training import train_student
from turnout.signals.cues import CUE_NAMES
from turnout.signals.model import SignalModel
from turnout.signals.network import MessageNetwork
from turnout.signals.tokenizer import SPECIAL_TOKENS, split_words


@pytest.fixture(scope="module")
def examples():
    short = [item for item in read_written_messages() if item.source == "messages" and len(item.text) < 40]
    return Random(0).sample(short, 300)


@pytest.fixture(scope="module")
def student(examples):
    torch.manual_seed(0)
    tokens = [*SPECIAL_TOKENS, *sorted({word for example in examples for word in split_words(example.text)})]
    student = Student(tokens, torch.randn(len(tokens), 32))
    train_student(student, examples, None, 30_000, Random(0))
    return student


@pytest.fixture(scope="module")
def network(student, examples, tmp_path_factory):
    path = tmp_path_factory.mktemp("signals") / "signals.onnx"
    graph = build_graph(student, [example.text for example in examples])
    write_model(graph, student.tokenizer.tokens, INITIAL_WEIGHTS, path)
    return MessageNetwork(path)


def test_student_fits_its_examples(student, examples):
    predicted = student.predict_cues([example.text for example in examples])[:, CUE_NAMES.index("person")]
    labels = torch.tensor([example.labels.get("person", 0.0) for example in examples])
    assert predicted[labels == 1].mean() > 0.5
    assert predicted[labels == 0].mean() < 0.2


def test_exported_network_gives_trainer_probabilities(student, network, examples):
    texts = [example.text for example in examples]
    readings = network.read_in_batches([network.tokenizer.encode_text(text) for text in texts])
    actual = torch.tensor([cues for cues, _, _ in readings])
    shifts = torch.tensor([PRIOR_SHIFTS.get(name, 0.0) for name in CUE_NAMES])
    expected = (student.predict_cues(texts).logit() + shifts).sigmoid()
    torch.testing.assert_close(actual, expected, atol=0.04, rtol=0)


def test_context_fit_reproduces_shipped_weight_layout():
    shipped = SignalModel()
    weights = fit_context_weights(shipped, list(read_written_dialogs())[::3])
    expected = {name: len(values) for name, values in shipped.network.context_weights.items()}
    assert {name: len(values) for name, values in weights.items()} == expected
    assert weights["frustration"][0] > 0
