from unittest.mock import patch

from tests.training.helpers import make_examples_config
from turnout.training import pipeline
from turnout.training.config.training_config import CalibrationConfig
from turnout.training.stages import calibration, cross_validation


def test_hybrid_model_is_calibrated_on_held_out_predictions_of_the_trained_network(train_quickly, helpdesk):
    def get_held_out_probabilities(epochs):
        with (
            patch.object(pipeline, "calibrate_model", wraps=pipeline.calibrate_model) as calibrate,
            patch.object(pipeline, "StreamTask", wraps=pipeline.StreamTask) as task_class,
            patch.object(
                cross_validation, "compute_logits", wraps=cross_validation.compute_logits
            ) as predict,
        ):
            train_quickly(helpdesk[:10], make_examples_config(), valid=[], epochs=epochs, quantize=False)
        trained_ids = {text_id for rows in task_class.call_args.args[1].train for text_id in rows["text_id"]}
        held_out_ids = {rows["text_id"][0] for call in predict.call_args_list for rows in call.args[2]}
        return [
            sample.prediction.routes for sample in calibrate.call_args.args[4]
        ], trained_ids & held_out_ids

    (short_run, _), (long_run, leaked_ids) = map(get_held_out_probabilities, (1, 3))
    assert short_run != long_run
    assert not leaked_ids


def test_ambiguous_messages_are_clarified_without_calibration_data():
    thresholds = [
        calibration.calibrate_routes([], count, False, CalibrationConfig()).clarify_below
        for count in (1, 2, 5)
    ]
    assert thresholds == [0, 0.6, 0.5]
