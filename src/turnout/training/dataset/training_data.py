"""The input of a training run: examples, logs and validation conversations."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, pstdev

from turnout.config import Config
from turnout.conversation import OUT_OF_SCOPE, Conversation, Message
from turnout.data.examples import build_example_conversations
from turnout.data.ratings import check_one_scale, infer_rating_range
from turnout.data.reading import ReadOptions, read_all
from turnout.data.splitting import get_route_labels, split_conversations
from turnout.errors import ConfigError, DataError
from turnout.policy.rules import RatingScale

DEFAULT_ROUTE = "default"  # the only route of a model that is trained without route labels
VALIDATION_FRACTION = 0.1
# Thresholds and calibration gain little from more than this.
MAX_VALIDATION_CONVERSATIONS = 1000
# With fewer, every example is needed for training, and cross-validation replaces a validation set.
MIN_EXAMPLES_TO_SPLIT, MIN_EXAMPLES_PER_ROUTE_TO_SPLIT = 1000, 30


@dataclass(frozen=True)
class TrainingData:
    examples: list[Conversation]  # single messages with a route and no other label
    logs: list[Conversation]
    valid: list[Conversation]
    config: Config
    has_many_examples: bool  # counted before any were split off for validation

    @property
    def train(self) -> list[Conversation]:
        return self.examples + self.logs

    def list_routes(self) -> tuple[str, ...]:
        routes = {route for conversation in self.train for route in get_route_labels(conversation)}
        return tuple(sorted(routes - {OUT_OF_SCOPE})) or (DEFAULT_ROUTE,)

    def list_intents(self) -> tuple[str, ...]:
        return tuple(sorted({message.intent for message in self.iter_messages() if message.intent}))

    def compute_rating_scale(self) -> RatingScale | None:
        ratings = [rating for conversation in self.logs for rating in conversation.ratings()]
        rating_range = infer_rating_range(self.logs + self.valid)
        if not ratings or rating_range is None:
            return None
        return RatingScale(
            low=rating_range[0], high=rating_range[1], mean=fmean(ratings), deviation=pstdev(ratings) or 1.0
        )

    def iter_messages(self) -> Iterator[Message]:
        return (message for conversation in self.train for _, message in conversation.iter_model_inputs())


def build_training_data(
    conversations: Sequence[Conversation],
    valid: Sequence[Conversation] | None = None,
    config: Config | None = None,
    seed: int = 0,
) -> TrainingData:
    """Separate examples from logs, and add the config's examples. If `valid` is None, split it off."""
    config = config or Config()
    usable = _filter_with_user_messages(conversations)
    logs = [conversation for conversation in usable if not _is_example(conversation)]
    examples = [conversation for conversation in usable if _is_example(conversation)]
    examples += build_example_conversations(config)
    if not examples and not logs:
        raise DataError(
            "There is no user message to learn from. Give conversations, or routes with examples."
        )
    has_many_examples = _has_min_example_count(examples)
    if valid is None:
        logs, valid = _split_validation(logs, seed)
        if has_many_examples:
            examples, validation_examples = _split_validation(examples, seed)
            valid += validation_examples
    return TrainingData(examples, logs, _filter_with_user_messages(valid), config, has_many_examples)


def read_training_data(
    files: Sequence[Path], valid_file: Path | None, config_file: Path | None, options: ReadOptions, seed: int
) -> TrainingData:
    config = Config.load(config_file) if config_file else Config()
    conversations = read_all(files, options) if files else []
    valid = read_all([valid_file], options) if valid_file else None
    if valid:
        check_one_scale({", ".join(map(str, files)): conversations, str(valid_file): valid})
    labelled_routes = {route for conversation in conversations for route in get_route_labels(conversation)}
    for name, route in config.routes.items():
        if config_file and not route.examples and name not in labelled_routes:
            raise _build_missing_data_error(config_file, name)
    return build_training_data(conversations, valid, config, seed)


def _has_min_example_count(examples: Sequence[Conversation]) -> bool:
    counts = Counter(route for example in examples for route in get_route_labels(example))
    return len(examples) >= max(MIN_EXAMPLES_TO_SPLIT, MIN_EXAMPLES_PER_ROUTE_TO_SPLIT * len(counts))


def _build_missing_data_error(config_file: Path, route: str) -> ConfigError:
    from turnout.config.yaml_file import YamlFile

    problem = "this route has neither examples nor logs. Add a few `examples`, or logs that use it."
    return YamlFile(config_file).build_error(("routes", route), problem)


def _filter_with_user_messages(conversations: Sequence[Conversation]) -> list[Conversation]:
    return [
        conversation
        for conversation in conversations
        if any(message.role == "user" for message in conversation.messages)
    ]


def _is_example(conversation: Conversation) -> bool:
    messages = [message for _, message in conversation.iter_model_inputs()]
    if len(messages) != 1 or conversation.ratings() or messages[0].handoff is not None or messages[0].intent:
        return False
    return bool(get_route_labels(conversation))


def _split_validation(
    conversations: list[Conversation], seed: int
) -> tuple[list[Conversation], list[Conversation]]:
    if not conversations:
        return [], []
    return split_conversations(
        conversations, min(VALIDATION_FRACTION, MAX_VALIDATION_CONVERSATIONS / len(conversations)), seed
    )
