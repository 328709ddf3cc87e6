"""Weighted sampling of training examples."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from random import Random

from signal_training.augmentation import join_examples
from signal_training.examples import Example

JOINED_FRACTION = 0.12


def sample_examples(
    examples: Sequence[Example], source_weights: Mapping[str, float], count: int, random: Random
) -> list[Example]:
    """With replacement. Each source gets its weight's fraction of the sample, whatever its size."""
    source_sizes = Counter(example.source for example in examples)
    weights = [source_weights.get(example.source, 0) / source_sizes[example.source] for example in examples]
    return random.choices(examples, weights, k=count)


def join_some_examples(sample: Sequence[Example], random: Random) -> list[Example]:
    """`sample`, with `JOINED_FRACTION` of its user messages joined to others of their language."""
    fillers = defaultdict(list)
    for example in sample:
        alerts = (example.labels.get(name, 1) for name in ("person", "emergency", "withdrawal"))
        if max(alerts) < 0.1 and example.language != "other" and not example.is_reply:
            fillers[example.language].append(example)
    return [
        join_examples(example, fillers[example.language], random)
        if not example.is_reply and fillers[example.language] and random.random() < JOINED_FRACTION
        else example
        for example in sample
    ]
