"""Runs a training: encode the data, train the network, export it, and fit its thresholds."""

from collections.abc import Iterable
from contextlib import nullcontext
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

import torch
import transformers
from accelerate import Accelerator, DistributedDataParallelKwargs
from numpy.typing import NDArray
from tokenizers import Tokenizer

from turnout.errors import ConfigError
from turnout.evaluation.figures import evaluate
from turnout.network.pretrained import load_tokenizer, load_transformer
from turnout.network.router_network import (
    HybridNetwork,
    NetworkInputs,
    RouterNetwork,
    StreamNetwork,
    WindowNetwork,
    build_network,
)
from turnout.policy.rules import Rules
from turnout.router import Router
from turnout.runtime.manifest import Manifest
from turnout.runtime.model import Model
from turnout.training.config.language_detection import select_phrase_languages
from turnout.training.config.manifest_builder import build_manifest
from turnout.training.config.training_config import TrainingConfig
from turnout.training.dataset.encoded_dataset import EncodedDataset, encode_dataset, find_topic_openers
from turnout.training.dataset.message_arrays import apply_ticket_route
from turnout.training.dataset.training_data import TrainingData
from turnout.training.engine.checkpoints import CheckpointStore
from turnout.training.engine.progress import ProgressReporter
from turnout.training.engine.trainer import Trainer
from turnout.training.export.model_card import write_model_card
from turnout.training.export.model_files import export_model
from turnout.training.export.output_directory import OutputDirectory
from turnout.training.stages.calibration import LabelledPrediction, calibrate_model
from turnout.training.stages.cross_validation import exclude_folds, predict_held_out, select_calibration_folds
from turnout.training.stages.embedding import TextEmbedder, add_embeddings
from turnout.training.stages.emission_classifier import EmissionClassifierTrainer
from turnout.training.stages.encoder_finetuning import finetune_encoder
from turnout.training.stages.pseudo_labeling import add_pseudo_labels
from turnout.training.stages.rating_layer_fitting import add_rating_layer
from turnout.training.stages.stream_model import StreamTask
from turnout.training.stages.window_model import WindowTask, fit_nc_gate


class TrainedNetwork(NamedTuple):
    network: RouterNetwork
    dataset: EncodedDataset  # with embeddings and pseudo-labels
    held_out: list[LabelledPrediction]  # for calibration, if the validation set is too small


def train_model(
    training_data: TrainingData, config: TrainingConfig, output_directory: Path, quiet: bool = False
) -> None:
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    ddp_options = DistributedDataParallelKwargs(find_unused_parameters=True, broadcast_buffers=False)
    accelerator = Accelerator(cpu=not torch.cuda.is_available(), kwargs_handlers=[ddp_options])
    reporter = ProgressReporter(quiet or not accelerator.is_main_process)
    output, settings = OutputDirectory(output_directory), config.network

    tokenizer, special_tokens = load_tokenizer(settings.encoder)
    manifest = build_manifest(training_data, config, special_tokens)
    _validate_policy(manifest)  # Fail before the training, not after it.
    with output.acquire_lock() if accelerator.is_main_process else nullcontext():
        reporter.log_message(
            f"Training {len(manifest.routes)} routes on {len(training_data.examples):,} examples and "
            f"{len(training_data.logs):,} conversations, with {len(training_data.valid):,} for validation. "
            f"Encoder: {settings.encoder}, {settings.describe_layers()}."
        )
        dataset = encode_dataset(training_data, manifest, tokenizer, select_phrase_languages(tokenizer))

        torch.manual_seed(config.seed)
        transformer = load_transformer(settings.encoder, settings.layers)
        network = build_network(
            NetworkInputs(
                settings, manifest, transformer, dataset.get_training_tokens(), config.filter_constants
            )
        )
        fingerprint = _compute_fingerprint(
            f"{config} {manifest} {accelerator.num_processes}", dataset.iter_arrays()
        )
        checkpoints = CheckpointStore(output.work_directory, fingerprint)
        trainer = Trainer(accelerator, checkpoints, reporter, config.seed)

        trained = train_network(network, dataset, manifest, config, trainer)
        if accelerator.is_main_process:
            reporter.log_message("Exporting and fitting thresholds.")
            directory = output.staging_directory
            _write_model(directory, trained, manifest, tokenizer, training_data, config, reporter)
            output.publish_model()
            reporter.log_message(f"Wrote {output_directory}.")
    accelerator.end_training()


def train_network(
    network: RouterNetwork,
    dataset: EncodedDataset,
    manifest: Manifest,
    config: TrainingConfig,
    trainer: Trainer,
) -> TrainedNetwork:
    """Run the stages that apply to this kind of network."""
    folds = select_calibration_folds(dataset, config)
    if not isinstance(network, WindowNetwork) and network.sentence_encoder is not None:
        embedder = TextEmbedder(network.sentence_encoder, trainer.accelerator.device, trainer.reporter)
        if config.finetuning:
            openers = find_topic_openers(exclude_folds(dataset, folds).train, dataset.route_count)
            finetune_encoder(embedder, dataset, openers, config.finetuning, config.emission, trainer)
        dataset = add_embeddings(dataset, embedder)

    if dataset.route_count > 1:
        dataset = add_pseudo_labels(dataset, network, config)
    elif manifest.predicts_scope:
        dataset = replace(dataset, train=[apply_ticket_route(rows) for rows in dataset.train])

    if isinstance(network, WindowNetwork):
        fit_nc_gate(network, dataset, manifest.scale)
        trainer.fit_task(WindowTask(network, dataset, config), config.optimizer)
        return TrainedNetwork(network, dataset, held_out=[])
    if isinstance(network, StreamNetwork):
        trainer.fit_task(StreamTask(network, dataset, config, manifest.predicts_scope), config.optimizer)
        return TrainedNetwork(network, dataset, held_out=[])

    emission_trainer = EmissionClassifierTrainer(dataset, config.emission, config.filter_constants)
    parameters = emission_trainer.fit_parameters(*find_topic_openers(dataset.train, dataset.route_count))
    network.route_filter.set_emission_parameters(parameters)
    if isinstance(network, HybridNetwork):
        task = StreamTask(network, exclude_folds(dataset, folds), config, manifest.predicts_scope)
        trainer.fit_task(task, config.optimizer)
    held_out = predict_held_out(network, parameters, dataset, folds, manifest, config)
    return TrainedNetwork(network, dataset, held_out)


def _write_model(
    directory: Path,
    trained: TrainedNetwork,
    manifest: Manifest,
    tokenizer: Tokenizer,
    training_data: TrainingData,
    config: TrainingConfig,
    reporter: ProgressReporter,
) -> None:
    valid = training_data.valid
    manifest = manifest.copy_with(state_size=trained.network.state_size)
    quantization_data = (valid or training_data.train) if config.quantize else None
    weight_type = export_model(trained.network, manifest, tokenizer, directory, quantization_data)

    model = Model(directory)
    manifest, predictions = add_rating_layer(
        model, training_data, model.predict(valid, intents=config.next_utterance), config.rating_layer
    )
    manifest = calibrate_model(manifest, valid, predictions, trained.dataset, trained.held_out, config)
    manifest = manifest.copy_with(recipe=config.model_dump(mode="json") | {"weight_type": weight_type})
    manifest = _drop_invalid_satisfaction_threshold(manifest, reporter)
    manifest.write(directory)

    metrics = evaluate(Router.load(directory), valid) if valid else None
    write_model_card(directory, manifest, config, weight_type, training_data, metrics)


def _validate_policy(manifest: Manifest) -> None:
    Rules.build(manifest.routes, manifest.thresholds, manifest.scale, manifest.config)


def _drop_invalid_satisfaction_threshold(manifest: Manifest, reporter: ProgressReporter) -> Manifest:
    """`policy.satisfaction_below` can be checked only against a trained model, which is worth keeping."""
    try:
        _validate_policy(manifest)
    except ConfigError as error:
        reporter.log_message(f"{error} The model keeps its own fitted threshold.")
        policy = manifest.config.policy.model_copy(update={"satisfaction_below": None})
        return manifest.copy_with(config=manifest.config.copy_with(policy=policy))
    return manifest


def _compute_fingerprint(settings: str, arrays: Iterable[NDArray[Any]]) -> str:
    digest = sha256(settings.encode())
    for array in arrays:
        digest.update(array.tobytes() + b"|")
    return digest.hexdigest()
