"""Every preset through the same training, model directory and Router as the default model."""

from contextlib import nullcontext
from dataclasses import replace
from functools import cache
from typing import NamedTuple
from unittest.mock import patch

import numpy as np
import pytest
import torch

from tests.training.random_encoders import save_bert, save_xlnet
from turnout import Router
from turnout.conversation import Conversation, Message
from turnout.errors import ConfigError, DataError
from turnout.training import pipeline
from turnout.training.config.presets import PRESETS, build_preset_config
from turnout.training.dataset.encoded_dataset import EncodedDataset
from turnout.training.dataset.message_arrays import encode_conversations
from turnout.training.dataset.training_data import build_training_data
from turnout.training.stages.window_model import WindowTask, build_window_samples

WORDS = ["my", "bill", "parcel", "screen", "is", "wrong", "which", "one", "the", "last", "it", "not"]
TOPICS = {"billing": "bill", "shipping": "parcel", "technical": "screen"}
LONG = " ".join(WORDS * 25)


def make_rated_conversation(route, rating):
    messages = [
        Message("user", f"my {TOPICS[route]} is wrong", route, "complain", rating),
        Message("assistant", "which one", intent="ask"),
        Message("user", "the last one", route, "inform", rating),
    ]
    return Conversation(f"{route}-{rating}", messages)


TRAIN = [
    make_rated_conversation(*labels)
    for labels in [("billing", 1)] * 4 + [("shipping", 1), ("technical", 5)] * 2
]
VALID = [make_rated_conversation("technical", 1), make_rated_conversation("billing", 3)]
# Lengths that the export did not see: an empty message, many messages, and more than 512 tokens.
TEXTS = [
    "It's my  BILL",
    "which one",
    "",
    "the parcel",
    "screen",
    "not it",
    LONG,
    LONG,
    "wrong",
    "one",
    LONG * 2,
]
UNSEEN = Conversation(
    "unseen",
    [
        Message(("user", "assistant")[index % 2], text, intent=("inform", None, "ask")[index % 3])
        for index, text in enumerate(TEXTS)
    ],
)


class TrainedPreset(NamedTuple):
    router: Router
    task: WindowTask
    dataset: EncodedDataset


@pytest.fixture(scope="module")
def encoders(tmp_path_factory):
    return {
        "bert": save_bert(tmp_path_factory.mktemp("bert"), WORDS),
        "xlnet": save_xlnet(tmp_path_factory.mktemp("xlnet"), WORDS),
    }


@pytest.fixture(scope="module")
def train(encoders, few_phrases, tmp_path_factory):
    def train_preset(preset, encoder="bert", conversations=TRAIN, valid=VALID, quantize=False, **optimizer):
        config = build_preset_config(preset, encoders[encoder], layers=1)
        config = config.copy_with(
            optimizer=config.optimizer.copy_with(**{"epochs": 1} | optimizer),
            quantize=quantize,
        )
        directory = tmp_path_factory.mktemp(preset) / "model"
        with few_phrases(), patch.object(pipeline, "WindowTask", wraps=WindowTask) as task_class:
            pipeline.train_model(build_training_data(conversations, valid), config, directory, quiet=True)
        network, dataset, _ = task_class.call_args.args
        return TrainedPreset(Router.load(directory), WindowTask(network, dataset, config).eval(), dataset)

    return train_preset


@pytest.fixture(scope="module")
def trained(train):
    return cache(train)


def compute_training_logits(preset, messages):
    """Return the logits at each user message, from the samples that training builds."""
    rows = encode_conversations(
        [Conversation("c", messages)], preset.dataset.texts, preset.router.model.manifest
    )[0]
    rows["route"] = np.maximum(rows["route"], 0)  # Only labelled messages become samples.
    with torch.no_grad(), patch("turnout.training.stages.window_model.autocast_bfloat16", nullcontext):
        return preset.task.compute_logits(build_window_samples([rows], next_utterance=False))


def route_messages(router, messages):
    """Route the messages, saving and restoring the state at each one, as the service does."""
    memory, decisions = None, []
    for message in messages:
        dialog = router.start(memory)
        if message.role == "user":
            decisions.append(dialog.user(message.content, intent=message.intent))
        else:
            dialog.assistant(message.content, intent=message.intent)
        memory = dialog.memory
    return decisions


def get_last_scores(router, *texts, intent=None):
    messages = [
        Message(("user", "assistant")[index % 2], text, intent=intent) for index, text in enumerate(texts)
    ]
    return route_messages(router, messages)[-1].scores


@pytest.mark.parametrize("model", [*((preset,) for preset in PRESETS), ("g3m", "xlnet")], ids="-".join)
def test_exported_model_matches_network(trained, model):
    preset = trained(*model)
    router = preset.router
    manifest, routes = router.model.manifest, len(router.routes)
    logits = compute_training_logits(preset, UNSEEN.messages)
    for decision, row in zip(route_messages(router, UNSEEN.messages), logits, strict=True):
        probabilities = (row[:routes] / manifest.temperature).softmax(dim=0).tolist()
        assert decision.scores == pytest.approx(
            dict(zip(router.routes, probabilities, strict=True)), abs=1e-4
        )
        if scale := manifest.scale:
            rating = scale.mean + scale.deviation * float(row[routes + 1])
            # Serving soft-clips a rating near the ends of the scale.
            assert decision.satisfaction == pytest.approx(np.clip(rating, 1, 5), abs=0.1)
    assert len(logits.unique(dim=0)) == len(logits)


@pytest.mark.parametrize(("preset", "size"), [("current-turn", 1), ("l2t", 3), ("l4t", 5), ("fh", 9)])
def test_window_reads_only_its_last_messages(trained, preset, size):
    router, texts = trained(preset).router, WORDS[:9]
    changed = ([*texts[:index], "last", *texts[index + 1 :]] for index in range(9))
    is_read = [get_last_scores(router, *other) != get_last_scores(router, *texts) for other in changed]
    assert is_read == [False] * (9 - size) + [True] * size


def test_full_window_drops_oldest_tokens(trained):
    router = trained("fh").router
    assert get_last_scores(router, "bill", LONG, LONG) == get_last_scores(router, "parcel", LONG, LONG)
    assert get_last_scores(router, f"bill {LONG} {LONG}") == get_last_scores(router, f"parcel {LONG} {LONG}")
    assert get_last_scores(router, "bill", LONG, "it") != get_last_scores(router, "parcel", LONG, "it")


@pytest.mark.parametrize(("preset", "cleans"), [("l2t", True), ("g3m", False)])
def test_paper_cleaning_is_applied_when_serving(trained, preset, cleans):
    router = trained(preset).router
    assert (get_last_scores(router, "It's CB2 1AB") == get_last_scores(router, "it is cb21ab")) == cleans


@pytest.mark.parametrize(("preset", "reads"), [("g3m", True), ("g3m-no-gates", True), ("vmm", False)])
def test_intents_are_optional_and_vmm_ignores_them(trained, preset, reads):
    router = trained(preset).router
    assert (
        get_last_scores(router, "my bill", intent="inform") != get_last_scores(router, "my bill")
    ) == reads
    assert get_last_scores(router, "my bill", intent="never seen") == get_last_scores(router, "my bill")


def test_single_task_model_outputs_only_its_task(trained):
    routing, rating = (trained(f"single-{task}").router for task in ("route", "satisfaction"))
    assert (routing.routes, routing.start().user("my bill").satisfaction) == (tuple(TOPICS), None)
    assert rating.routes == ("default",)
    assert 1 <= rating.start().user("my bill").satisfaction <= 5


def test_layers_option_truncates_xlnet(trained):
    assert len(trained("g3m", "xlnet").task.network.window_encoder.transformer.layer) == 1


def test_relation_matrix_is_fitted_on_training_data_only(trained):
    relation = trained("g3m").task.network.heads.nc_gate.relation
    # Rated 1: eight billing messages and four of shipping. Validation has technical at 1 and billing at 3.
    assert relation.tolist() == [[1, 0.5, 0], *[[1, 1, 1]] * 8, [0, 0, 1]]


def test_rating_on_a_bin_edge_is_counted_in_the_upper_bin(train):
    routes = list(TOPICS)
    ratings = [*range(11), 1, 2, 2, 7]
    logs = [make_rated_conversation(routes[min(rating, 9) % 3], rating) for rating in ratings]
    relation = train("g3m", conversations=logs, valid=[]).task.network.heads.nc_gate.relation
    assert relation.tolist() == torch.eye(3)[torch.arange(10) % 3].tolist()


def test_true_rating_does_not_select_relation_row(trained):
    preset = trained("g3m")
    low, high = make_rated_conversation("billing", 1), make_rated_conversation("billing", 5)
    # The samples hold the true ratings, which fall in different rows of D.
    assert torch.equal(*(compute_training_logits(preset, log.messages) for log in (low, high)))
    first, second = preset.router.model.predict([low, high], intents=True)
    assert first == second


def test_prediction_is_independent_of_later_messages(trained):
    preset, prefix = trained("g3m"), VALID[0]
    longer = replace(
        prefix, messages=[*prefix.messages, Message("assistant", "it"), Message("user", "my parcel")]
    )
    torch.testing.assert_close(
        compute_training_logits(preset, prefix.messages), compute_training_logits(preset, longer.messages)[:2]
    )
    short, long = preset.router.model.predict([prefix, longer], intents=True)
    assert short == long[:2]


def test_g3m_learns_both_tasks_and_serves_without_intents(train):
    router, *_ = train(
        "g3m", conversations=TRAIN * 4, valid=TRAIN, quantize=True, epochs=10, learning_rate=2e-2
    )
    for route, is_happy in [("billing", False), ("technical", True)]:
        messages = [
            replace(message, intent=None) for message in make_rated_conversation(route, None).messages
        ]
        last = route_messages(router, messages)[-1]
        assert (last.route, last.satisfaction > 3) == (route, is_happy)


def test_g3m_without_ratings_predicts_only_routes(train):
    router, *_ = train("g3m", conversations=[make_rated_conversation(route, None) for route in TOPICS])
    decision = router.start().user("my bill")
    assert (set(decision.scores), decision.satisfaction) == (set(TOPICS), None)


@pytest.mark.parametrize(("preset", "missing"), [("l2t", "route"), ("single-satisfaction", "satisfaction")])
def test_data_without_required_labels_is_rejected(train, preset, missing):
    unlabelled = [
        replace(log, messages=[replace(m, **{missing: None}) for m in log.messages]) for log in TRAIN
    ]
    with pytest.raises(DataError, match=f"'{preset}' learns from `{missing}` labels"):
        train(preset, conversations=unlabelled)


def test_unknown_preset_error_lists_presets():
    with pytest.raises(ConfigError, match="default, current-turn, l2t"):
        build_preset_config("l3t")


def test_encoder_override_does_not_change_the_preset():
    assert build_preset_config("g3m", "other", layers=1).network.encoder == "other"
    assert build_preset_config("g3m").network == PRESETS["g3m"].network
