"""A corpus split into training, validation and scored conversations."""

import random
from dataclasses import replace
from typing import NamedTuple

from turnout.conversation import Conversation
from turnout.data.reading import read_all
from turnout.data.splitting import split_conversations
from turnout.training.dataset.training_data import VALIDATION_FRACTION, build_training_data

SPLITS = ("published", "8:1:1", "5-fold")
FOLDS = 5


class Split(NamedTuple):
    train: list[Conversation]
    valid: list[Conversation]
    scored: list[Conversation]

    def build_training_data(self):
        return build_training_data(self.train, self.valid)

    def add_prefixes(self):
        """Prefix each utterance with its role and intent, as G3M does for its baselines (section 5.4)."""
        return Split(*([_prefix_messages(conversation) for conversation in part] for part in self))


def read_splits(directory, kind, max_train_count, score):
    """Return one split or five. The validation part is limited to an eighth of `max_train_count`."""
    train, valid, test = (_read_part(directory / f"{name}.jsonl.gz") for name in ("train", "valid", "test"))
    if kind == "published":
        parts = [
            (train, valid, test)
            if valid
            else (*split_conversations(train, VALIDATION_FRACTION, seed=0), test)
        ]
    else:
        parts = _iter_folds(
            _shuffle_conversations(train + valid + test), *((10, 1) if kind == "8:1:1" else (FOLDS, FOLDS))
        )
    return [
        Split(
            _shuffle_conversations(train)[:max_train_count],
            _shuffle_conversations(valid)[: max_train_count and max(max_train_count // 8, 1)],
            test if score == "test" else valid,
        )
        for train, valid, test in parts
    ]


def _iter_folds(conversations, fold_count, used_fold_count):
    """Each used fold is the test part once. A tenth of all conversations is the validation part."""
    valid_count = len(conversations) // 10
    for fold in range(used_fold_count):
        remaining = [
            conversation for index, conversation in enumerate(conversations) if index % fold_count != fold
        ]
        yield remaining[valid_count:], remaining[:valid_count], conversations[fold::fold_count]


def _read_part(path):
    return read_all([path]) if path.exists() or path.name != "valid.jsonl.gz" else []


def _shuffle_conversations(conversations):
    return random.Random(0).sample(conversations, len(conversations))


def _prefix_messages(conversation):
    messages = [
        replace(message, content=" ".join(filter(None, (message.role, message.intent, message.content))))
        for _, message in conversation.iter_model_inputs()
    ]
    return replace(conversation, messages=messages)
