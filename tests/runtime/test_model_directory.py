import json
import shutil

import pytest

from turnout import Router
from turnout.errors import ModelError

FILES = ["turnout.json", "model.onnx", "tokenizer.json"]


@pytest.fixture
def model_copy(model_directory, tmp_path):
    return shutil.copytree(model_directory, tmp_path / "model")


def update_manifest(model_copy, **fields):
    path = model_copy / "turnout.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | fields))


def test_format_1_loads_and_routes_its_training_data(router, helpdesk):
    assert (router.model.manifest.format_version, router.routes) == (1, ("billing", "shipping", "technical"))
    is_correct = [
        router.routes[prediction.routes.index(max(prediction.routes))] == message.route
        for conversation, predictions in zip(helpdesk, router.model.predict(helpdesk), strict=True)
        for message, prediction in zip(
            (message for message in conversation.messages if message.role == "user"), predictions, strict=True
        )
        if message.route in router.routes
    ]
    assert sum(is_correct) > 0.8 * len(is_correct)


def test_model_id_ignores_model_card(model_copy, router):
    (model_copy / "README.md").unlink()
    assert Router.load(model_copy).model.id == router.model.id


@pytest.mark.parametrize("name", FILES)
def test_missing_file_error_names_file(model_copy, name):
    (model_copy / name).unlink()
    with pytest.raises(ModelError, match=rf"{name}.*train"):
        Router.load(model_copy)


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("byte_count", [0, 500])
def test_truncated_file_error_names_file(model_copy, name, byte_count):
    (model_copy / name).write_bytes((model_copy / name).read_bytes()[:byte_count])
    with pytest.raises(ModelError, match=rf"{name} is damaged.*Copy the whole model directory again"):
        Router.load(model_copy)


def test_flipped_bit_fails_checksum(model_copy):
    graph = bytearray((model_copy / "model.onnx").read_bytes())
    graph[len(graph) // 2] ^= 1
    (model_copy / "model.onnx").write_bytes(graph)
    with pytest.raises(ModelError, match="checksum"):
        Router.load(model_copy)


@pytest.mark.parametrize(
    "fields",
    [
        {"temperature": 0},
        {"routes": 3},
        {"format_version": "one"},
        {
            "rating_layer": {
                "network_weight": 1,
                "opening_network_weight": 0,
                "intercept": 3,
                "signal_weights": {"joy": 1},
            }
        },
    ],
    ids=str,
)
def test_invalid_manifest_raises(model_copy, fields):
    update_manifest(model_copy, **fields)
    with pytest.raises(ModelError, match=r"turnout\.json is damaged"):
        Router.load(model_copy)


def test_newer_format_version_raises(model_copy):
    update_manifest(model_copy, format_version=99, invented_later=True)
    with pytest.raises(ModelError, match=r"format version 99.*Upgrade Turnout"):
        Router.load(model_copy)


def test_missing_directory_error_names_path(tmp_path):
    with pytest.raises(ModelError, match="modle is not a model directory"):
        Router.load(tmp_path / "modle")


def test_format_1_decisions_match_recorded_values(router):
    dialog = router.start()
    for text, action, route, confidence, satisfaction in [
        ("I was charged twice", "route", "billing", 0.9998, 4.2928),
        ("yes", "route", "billing", 0.9952, 4.0678),
        ("Also, my parcel is late", "route", "shipping", 0.9999, 3.7898),
        ("I want to talk to a human", "handoff", "shipping", 0.9933, 3.5819),
    ]:
        decision = dialog.user(text)
        dialog.assistant("Shall I look into it?")
        assert (decision.action, decision.route) == (action, route)
        assert (decision.confidence, decision.satisfaction) == pytest.approx(
            (confidence, satisfaction), abs=1e-3
        )


def test_format_2_decisions_match_recorded_values(format_2_router):
    model = format_2_router.model
    assert model.manifest.format_version == 2
    state, weights = model.unpack_state(None), model.manifest.rating_layer.signal_weights
    for text, routes, rating_without_signals in [
        ("I was charged twice", [0.9924, 0.0038, 0.0003], 3.4235),
        ("yes", [0.9929, 0.0032, 0.0001], 3.5058),
        ("Also, my parcel is late", [0.0061, 0.9913, 0.0], 3.1342),
    ]:
        state, prediction = model.predict_message(state, text)
        state = model.process_reply(state, "Shall I look into it?")
        # The signals are not recorded, because a release can replace the signal model.
        signal_term = sum(weight * getattr(prediction.signals, name) for name, weight in weights.items())
        assert prediction.routes == pytest.approx(routes, abs=1e-3)
        assert prediction.satisfaction - signal_term == pytest.approx(rating_without_signals, abs=1e-3)


def test_format_2_applies_saved_phrases(format_2_router):
    assert "asked_for_person" in format_2_router.start().user("code tangerine").reasons
