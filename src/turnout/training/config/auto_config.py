"""Selects the default model's kind, encoder and optimizer settings from the training data."""

from collections import Counter

from turnout.conversation import OUT_OF_SCOPE
from turnout.data.splitting import get_route_labels
from turnout.network.pretrained import load_tokenizer
from turnout.network.settings import ModelKind, NetworkSettings
from turnout.training.config.language_detection import is_multilingual
from turnout.training.config.training_config import (
    FinetuningConfig,
    OptimizerConfig,
    RatingLayerConfig,
    TrainingConfig,
)
from turnout.training.dataset.training_data import DEFAULT_ROUTE, TrainingData

ENGLISH_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

# With this many labels, the CNN encoder alone is as accurate as the full transformer.
MIN_STREAM_LABELS, MIN_STREAM_LABELS_PER_ROUTE = 5000, 300
# A label on a whole conversation counts as this many message labels.
CONVERSATION_LABEL_WEIGHT = 2
# A fifth of this count is enough for calibration. With fewer examples, fine-tuning gains little.
MIN_FINETUNING_EXAMPLES = 500
# From these sizes on, training uses larger batches.
LARGE_MESSAGE_COUNT, LARGE_EXAMPLE_COUNT = 50_000, 3000
# The epoch count is chosen so that training processes about this many samples.
TARGET_TRAINING_MESSAGE_COUNT, TARGET_FINETUNING_EXAMPLE_COUNT = 2_200_000, 45_000


def build_default_config(
    training_data: TrainingData, encoder: str | None = None, layers: int | None = None
) -> TrainingConfig:
    has_many_labels = _has_min_stream_labels(training_data)
    message_count = sum(len(conversation.messages) for conversation in training_data.logs)
    is_large = message_count >= LARGE_MESSAGE_COUNT
    network = NetworkSettings(
        kind=_select_model_kind(training_data, has_many_labels),
        encoder=_select_encoder(training_data) if encoder is None else encoder,
        layers=0 if layers is None and has_many_labels else layers,
        dropout=0.1 if is_large else 0.3,
    )
    epochs = round(TARGET_TRAINING_MESSAGE_COUNT / max(message_count, 1))
    optimizer = OptimizerConfig(
        epochs=min(max(epochs, 2), 10 if is_large else 20),
        batch_size=32 if is_large else 8,
        learning_rate=4e-3 if is_large else 1.5e-3,
        weight_decay=0.05,
        warmup_fraction=0.03,
        average_weights=True,
        max_epochs_without_improvement=3,
    )
    finetuning = _build_finetuning_config(training_data, network)
    return TrainingConfig(
        network=network, optimizer=optimizer, finetuning=finetuning, rating_layer=RatingLayerConfig()
    )


def _select_model_kind(training_data: TrainingData, has_many_labels: bool) -> ModelKind:
    # With a single route, a route filter has nothing to decide.
    if has_many_labels or training_data.list_routes() == (DEFAULT_ROUTE,):
        return ModelKind.STREAM
    return ModelKind.HYBRID if training_data.logs else ModelKind.FEW_SHOT


def _select_encoder(training_data: TrainingData) -> str:
    english_tokenizer, _ = load_tokenizer(ENGLISH_ENCODER)
    if is_multilingual(training_data.iter_messages(), english_tokenizer):
        return MULTILINGUAL_ENCODER
    return ENGLISH_ENCODER


def _build_finetuning_config(
    training_data: TrainingData, network: NetworkSettings
) -> FinetuningConfig | None:
    example_count = len(training_data.examples)
    # A hybrid model needs more examples: its GRU is trained on openers that the encoder has memorized.
    has_min_example_count = {
        ModelKind.FEW_SHOT: example_count >= MIN_FINETUNING_EXAMPLES,
        ModelKind.HYBRID: training_data.has_many_examples,
    }
    if network.layers == 0 or not has_min_example_count.get(network.kind):
        return None
    optimizer = OptimizerConfig(
        epochs=min(max(round(TARGET_FINETUNING_EXAMPLE_COUNT / example_count), 1), 5),
        batch_size=64 if example_count > LARGE_EXAMPLE_COUNT else 32,
        learning_rate=1.5e-4,
        warmup_fraction=0.1,
    )
    return FinetuningConfig(optimizer=optimizer)


def _has_min_stream_labels(training_data: TrainingData) -> bool:
    """Whether the multi-turn logs have enough labels to train a GRU without a route filter."""
    label_counts: Counter[str] = Counter()
    for conversation in training_data.logs:
        user_messages = [message for message in conversation.messages if message.role == "user"]
        if len(user_messages) < 2:
            continue
        for message in user_messages:
            if message.route or message.satisfaction is not None or message.handoff is not None:
                label_counts[message.route or DEFAULT_ROUTE] += 1
        if conversation.route or conversation.satisfaction is not None:
            label_counts[conversation.route or DEFAULT_ROUTE] += CONVERSATION_LABEL_WEIGHT
    example_routes = {route for example in training_data.examples for route in get_route_labels(example)}
    if any(label_counts[route] < MIN_STREAM_LABELS_PER_ROUTE for route in example_routes - {OUT_OF_SCOPE}):
        return False
    routes = training_data.list_routes()
    required_count = max(MIN_STREAM_LABELS, MIN_STREAM_LABELS_PER_ROUTE * len(routes))
    return sum(label_counts[route] for route in routes) >= required_count
