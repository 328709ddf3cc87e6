from tests.training.helpers import make_examples_config
from turnout.training.dataset.training_data import build_training_data


def test_validation_split_has_whole_conversations_and_no_examples(helpdesk):
    training_data = build_training_data(helpdesk, config=make_examples_config())
    assert len(training_data.valid) == len(helpdesk) // 10
    assert sorted(c.id for c in training_data.logs + training_data.valid) == sorted(c.id for c in helpdesk)
    assert len(training_data.examples) == 8
    assert (
        build_training_data(helpdesk, seed=1).valid
        != training_data.valid
        == build_training_data(helpdesk).valid
    )
