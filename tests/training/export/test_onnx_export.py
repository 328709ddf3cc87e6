"""The exported model must match the trained network, for any batching of its messages."""

from dataclasses import replace
from typing import NamedTuple
from unittest.mock import patch

import numpy as np
import onnx
import pytest
import torch

from tests.training.helpers import make_conversation, make_examples_config
from turnout.data.reading import ReadOptions, read_all
from turnout.network.settings import ModelKind
from turnout.runtime.manifest import GRAPH_FILE
from turnout.runtime.model import Model
from turnout.runtime.outputs import OutputReader
from turnout.training import pipeline
from turnout.training.dataset.encoded_dataset import encode_dataset
from turnout.training.dataset.training_data import build_training_data
from turnout.training.export.model_files import export_model
from turnout.training.stages.stream_model import compute_logits

NETWORKS = {
    "stream": {"kind": ModelKind.STREAM},
    "stream with transformer": {"kind": ModelKind.STREAM, "layers": 1},
    "few-shot": {"kind": ModelKind.FEW_SHOT, "layers": 1},
    "hybrid": {"kind": ModelKind.HYBRID},
}


class ExportedModels(NamedTuple):
    expected: np.ndarray  # the PyTorch network's outputs
    float32: Model
    int8: Model
    has_transformer_layers: bool


def stack_outputs(predictions):
    """Return one row per user message."""
    return np.array(
        [
            [*p.routes, p.out_of_scope, (p.satisfaction or 0) / 4, p.handoff or 0]
            for conversation in predictions
            for p in conversation
        ]
    )


@torch.no_grad()
def predict_with_network(network, manifest, tokenizer, conversations):
    dataset = encode_dataset(
        build_training_data([make_conversation("hi")], conversations), manifest, tokenizer, ["en"]
    )
    texts, reader, predictions = dataset.texts, OutputReader(manifest), []
    if network.sentence_encoder is not None:
        text_count = np.concatenate(dataset.valid)["text_id"].max() + 1
        dataset = replace(
            dataset, embeddings=network.sentence_encoder(texts.get_padded_tokens(range(text_count)))
        )
    for rows in dataset.valid:
        logits = compute_logits(network, dataset, [rows])[0][~rows["is_reply"]]
        predictions += map(reader.read, logits.tolist())
    return [predictions]


@pytest.fixture(scope="module")
def conversations(helpdesk_file):
    logs = read_all([helpdesk_file], ReadOptions())
    return [
        *logs[-6:],
        make_conversation(""),
        make_conversation("parcel " * 200, "Oh?", "yes"),
        make_conversation(*["My invoice", "Yes?", "ok"] * 24),
    ]


@pytest.fixture(scope="module", params=NETWORKS)
def exported(request, train_quickly, helpdesk_file, conversations, tmp_path_factory):
    logs, settings = read_all([helpdesk_file], ReadOptions())[:20], NETWORKS[request.param]
    for log in logs:
        log.messages[0].handoff = len(log.messages) > 6
    has_logs = settings["kind"] != ModelKind.FEW_SHOT
    with patch.object(pipeline, "export_model", wraps=export_model) as export:
        directory = train_quickly(
            logs if has_logs else [], make_examples_config(), epochs=3, network=settings, quantize=False
        )
    network, _, tokenizer, *_ = export.call_args.args
    # Without the rating layer, the satisfaction is the network's own output.
    Model(directory).manifest.model_copy(update={"rating_layer": None}).write(directory)
    float32, int8_directory = Model(directory), tmp_path_factory.mktemp("int8")
    assert float32.manifest.predicts_handoff == has_logs
    arguments = (network, float32.manifest, tokenizer)
    assert export_model(*arguments, int8_directory, logs) == "int8"
    expected = stack_outputs(predict_with_network(*arguments, conversations))
    return ExportedModels(expected, float32, Model(int8_directory), "layers" in settings)


def test_float32_model_matches_network(exported, conversations):
    outputs = stack_outputs(exported.float32.predict(conversations))
    np.testing.assert_allclose(outputs, exported.expected, atol=1e-4)


def test_int8_model_is_close_to_network(exported, conversations):
    outputs = stack_outputs(exported.int8.predict(conversations))
    assert np.abs(outputs - exported.expected).mean(axis=0).max() < 0.03


def test_transformer_layers_are_fused_and_quantized(exported):
    operators = {node.op_type for node in onnx.load(exported.int8.directory / GRAPH_FILE).graph.node}
    assert ({"QAttention", "MatMulInteger"} <= operators) == exported.has_transformer_layers


def test_batched_and_incremental_predictions_match(exported, conversations):
    model, incremental = exported.int8, []
    for conversation in conversations:
        state = model.unpack_state(None)
        for message in conversation.messages:
            if message.role == "user":
                state, prediction = model.predict_message(state, message.content)
                incremental.append(prediction)
            else:
                state = model.process_reply(state, message.content)
            state = model.unpack_state(model.pack_state(state))
    np.testing.assert_allclose(
        stack_outputs(model.predict(conversations)), stack_outputs([incremental]), atol=1e-5
    )


def test_predictions_do_not_depend_on_labels(exported, conversations):
    model, labelled = exported.int8, conversations[0]
    unlabelled = make_conversation(*(message.content for message in labelled.messages))
    assert model.predict([labelled]) == model.predict([unlabelled])
