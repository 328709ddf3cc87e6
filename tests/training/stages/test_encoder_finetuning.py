from itertools import product
from unittest.mock import patch

import pytest

from tests.training.helpers import EXAMPLES, make_examples_config
from turnout import Router
from turnout.training import pipeline
from turnout.training.config.training_config import FinetuningConfig, OptimizerConfig
from turnout.training.stages import cross_validation


@pytest.mark.parametrize("out_of_scope", [{}, {"out_of_scope": ["Who won the cup?", "Sing me a song"]}])
def test_calibration_examples_are_excluded_from_finetuning(train_quickly, out_of_scope):
    examples = {
        route: [" ".join(parts) for parts in product(["Hi.", "Help.", "Again:"], texts)]
        for route, texts in EXAMPLES.items()
    }
    with (
        patch.object(pipeline, "finetune_encoder", wraps=pipeline.finetune_encoder) as finetune,
        patch.object(cross_validation, "compute_logits", wraps=cross_validation.compute_logits) as predict,
    ):
        directory = train_quickly(
            [],
            make_examples_config(examples | out_of_scope | {"rare": ["Do you sell gift wrap?"]}),
            network={"layers": 1},
            finetuning=FinetuningConfig(
                optimizer=OptimizerConfig(epochs=2, batch_size=8, learning_rate=1e-4)
            ),
        )
    finetuned_ids = set(finetune.call_args.args[2][0])
    calibration_ids = {rows["text_id"][0] for call in predict.call_args_list for rows in call.args[2]}
    assert len(finetuned_ids) > 3 * len(calibration_ids) > 0
    assert not finetuned_ids & calibration_ids
    router = Router.load(directory)
    assert router.start().user("I need a refund").route == "billing"
    assert router.start().user("My package is late").route == "shipping"
