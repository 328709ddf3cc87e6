from tests.training.helpers import EXAMPLES, make_examples_config
from turnout.training.config.auto_config import build_default_config
from turnout.training.config.overrides import override_epochs
from turnout.training.dataset.training_data import build_training_data


def test_epochs_apply_to_finetuning_of_few_shot_model():
    examples = {route: [f"{route} {index}" for index in range(250)] for route in EXAMPLES}
    config = build_default_config(build_training_data([], None, make_examples_config(examples)), "any")
    assert override_epochs(config, 17).finetuning.optimizer.epochs == 17
