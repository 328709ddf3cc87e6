"""Data augmentation: events that are common in production but rare in logs.

Each augmentation takes a dialog and returns a dialog, without modifying its argument.
"""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from turnout.config.section import Probability, Section
from turnout.training.dataset.builtin_phrases import GreetingDetector
from turnout.training.dataset.encoded_dataset import EncodedDataset
from turnout.training.dataset.message_arrays import MessageArray, build_unlabelled_messages
from turnout.training.dataset.text_cache import IndexArray

# The fraction of inserted off-topic messages that open the dialog.
OFF_TOPIC_OPENING_FRACTION = 0.25
# The fraction of dialogs with an opening greeting in which another dialog follows the greeting.
GREETING_SPLICE_FRACTION = 0.5


class AugmentationConfig(Section):
    """The probability per dialog of each augmentation."""

    wrong_reply: Probability = 0.12
    off_topic: Probability = 0.08
    aside: Probability = 0.05
    greeting: Probability = 0.04
    topic_switch: Probability = 0.03


class AugmentationSource:
    """The dialogs and text ids that augmentations sample from."""

    def __init__(self, dataset: EncodedDataset) -> None:
        self.dialogs, self.route_count = dataset.train, dataset.route_count
        self.greeting_detector = GreetingDetector(dataset.texts, dataset.phrases)
        rows, strings = np.concatenate(dataset.train), dataset.texts.strings
        labelled_ids = np.unique(rows["text_id"][rows["route"] >= 0])
        labelled_texts = {_normalize_text(strings[text_id]) for text_id in labelled_ids}

        def get_unlabelled_phrases(*kinds: str) -> IndexArray:
            """A label in the training data takes precedence over a built-in phrase with the same text."""
            text_ids = dataset.get_phrase_ids(*kinds)
            return text_ids[[_normalize_text(strings[text_id]) not in labelled_texts for text_id in text_ids]]

        self.reply_ids = rows["text_id"][rows["is_reply"]]
        self.failed_reply_ids = dataset.phrases["failed_reply"]
        self.off_topic_ids = get_unlabelled_phrases("off_topic")
        self.greeting_ids = get_unlabelled_phrases("greeting")
        self.aside_ids = get_unlabelled_phrases("aside", "follow_up")

    def sample_dialog(self, rng: Generator) -> MessageArray:
        return self.dialogs[int(rng.integers(len(self.dialogs)))].copy()


Augmentation = Callable[[MessageArray, AugmentationSource, Generator], MessageArray]


class DialogAugmenter:
    def __init__(self, dataset: EncodedDataset, config: AugmentationConfig) -> None:
        self._source = AugmentationSource(dataset)
        # In order of application. None means always.
        self._augmentations: list[tuple[Augmentation, float | None]] = [
            (replace_reply, config.wrong_reply),
            (insert_off_topic_message, config.off_topic),
            (insert_aside, config.aside),
            (prepend_greeting, config.greeting),
            (randomize_greeting_route, None),
            (append_topic_switch, config.topic_switch),
        ]

    def augment_dialog(self, rows: MessageArray, rng: Generator) -> MessageArray:
        selected = [
            augment
            for augment, probability in self._augmentations
            if probability is None or rng.random() < probability
        ]
        for augment in selected:
            rows = augment(rows, self._source, rng)
        return rows


def replace_reply(rows: MessageArray, source: AugmentationSource, rng: Generator) -> MessageArray:
    """Simulate a misroute with a reply from another dialog. The route labels do not change."""
    reply_indices = np.flatnonzero(rows["is_reply"])
    if not len(reply_indices):
        return rows
    rows, index = rows.copy(), rng.choice(reply_indices)
    rows["text_id"][index], rows["intent"][index] = rng.choice(source.reply_ids), -1
    # These labels describe the original reply.
    rows["rating"][index : index + 2] = rows["handoff"][index : index + 2] = np.nan
    return rows


def insert_off_topic_message(rows: MessageArray, source: AugmentationSource, rng: Generator) -> MessageArray:
    return _insert_user_message(rows, source, rng, source.off_topic_ids, is_out_of_scope=True)


def insert_aside(rows: MessageArray, source: AugmentationSource, rng: Generator) -> MessageArray:
    """Insert an in-scope message without a topic, such as a complaint or a follow-up."""
    return _insert_user_message(rows, source, rng, source.aside_ids, is_out_of_scope=False)


def prepend_greeting(rows: MessageArray, source: AugmentationSource, rng: Generator) -> MessageArray:
    if not len(source.greeting_ids):
        return rows
    return np.concatenate([build_unlabelled_messages(rng.choice(source.greeting_ids, 1)), rows])


def randomize_greeting_route(rows: MessageArray, source: AugmentationSource, rng: Generator) -> MessageArray:
    """Give unlabelled opening greetings a random route, so that their predicted distribution is uniform."""
    opening_indices = source.greeting_detector.find_opening_greetings(rows)
    indices = [index for index in opening_indices if np.isnan(rows["out_of_scope"][index])]
    if not indices:
        return rows
    greetings, remainder = np.split(rows, [indices[-1] + 1])
    if rng.random() < GREETING_SPLICE_FRACTION:
        # Otherwise the greeting's wording could predict the route of the later messages.
        leading_replies = remainder[np.logical_and.accumulate(remainder["is_reply"])]
        remainder = np.concatenate([leading_replies, source.sample_dialog(rng)])
    rows = np.concatenate([greetings, remainder])
    rows["route"][indices], rows["out_of_scope"][indices] = rng.integers(source.route_count), 0
    return rows


def append_topic_switch(rows: MessageArray, source: AugmentationSource, rng: Generator) -> MessageArray:
    """Append another dialog, so that training has topic switches even if no ticket has one."""
    appended = source.sample_dialog(rng)
    appended["rating"] = appended["handoff"] = np.nan
    return np.concatenate([rows, appended]) if rows["is_routable"].all() else rows


def _insert_user_message(
    rows: MessageArray,
    source: AugmentationSource,
    rng: Generator,
    text_ids: IndexArray,
    is_out_of_scope: bool,
) -> MessageArray:
    """Insert a message that keeps the active route, half of the time with a failed reply after it."""
    labelled_indices = np.flatnonzero(rows["route"] >= 0)
    if not len(labelled_indices) or not len(text_ids):
        return rows
    previous = rng.choice(labelled_indices)
    index = previous + 1 + int(rows["is_reply"][previous + 1 : previous + 2].any())
    inserted = build_unlabelled_messages([rng.choice(text_ids), rng.choice(source.failed_reply_ids)])
    inserted["is_reply"][1], inserted["out_of_scope"][0] = True, is_out_of_scope
    # If the next message has another route, the reply may have started it: an aside then has no label.
    if is_out_of_scope or not (rows["route"][index : index + 1] != rows["route"][previous]).any():
        inserted["route"][0] = rows["route"][previous]
    if is_out_of_scope and rng.random() < OFF_TOPIC_OPENING_FRACTION:
        inserted["route"][0], index = rng.integers(source.route_count), 0
    return np.insert(rows, index, inserted[: rng.integers(1, 3)])


def _normalize_text(text: str) -> str:
    return text.casefold().strip(" .!?")
