from tests.training.helpers import EXAMPLES, make_examples_config
from turnout.conversation import Conversation, Message
from turnout.network.settings import ModelKind
from turnout.training.config.auto_config import build_default_config
from turnout.training.dataset.training_data import build_training_data


def is_finetuned(conversations, example_count):
    examples = {route: [f"{route} {index}" for index in range(example_count // 2)] for route in EXAMPLES}
    training_data = build_training_data(conversations, None, make_examples_config(examples))
    return build_default_config(training_data, "any").finetuning is not None


def test_model_kind_and_layers_depend_on_the_data(helpdesk):
    def select_network(conversations, config=None):
        network = build_default_config(build_training_data(conversations, [], config), "any").network
        return network.kind, network.layers

    logs = [Conversation("c", [Message("user", "yes", route=route) for route in ("a", "b") * 50])] * 300
    assert select_network([], make_examples_config()) == (ModelKind.FEW_SHOT, None)
    assert select_network(helpdesk) == (ModelKind.HYBRID, None)
    assert select_network(logs) == (ModelKind.STREAM, 0)
    # A route that has only a few examples needs the full encoder.
    assert select_network(logs, make_examples_config()) == (ModelKind.HYBRID, None)


def test_encoder_is_finetuned_from_500_examples_without_logs():
    assert [is_finetuned([], count) for count in (498, 500, 2000)] == [False, True, True]


def test_encoder_is_finetuned_from_1000_examples_with_logs(helpdesk):
    assert [is_finetuned(helpdesk, count) for count in (998, 1000, 1100)] == [False, True, True]
