"""Labelled dialogs for the context model: written, composed from held-out messages, and from MultiWOZ."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from math import nan
from pathlib import Path
from random import Random

from signal_training.corpora import read_conversations
from signal_training.examples import Example, read_written_dialogs

COMPOSED_DIALOG_COUNT = 2500
COOPERATIVE_DIALOG_COUNT = 700
# One failed answer, after which the user asks something else, is weak evidence.
SINGLE_FAILURE_TARGET = 0.3


def build_dialogs(examples: Sequence[Example], corpus_directory: Path, random: Random) -> list[list[Example]]:
    composer = _DialogComposer([example for example in examples if example.is_held_out], random)
    return [
        *read_written_dialogs(),
        *(composer.compose_dialog() for _ in range(COMPOSED_DIALOG_COUNT)),
        *(
            [
                Example(message["content"], {}, "multiwoz", is_reply=message["role"] == "assistant")
                for message in conversation["messages"]
            ]
            for conversation in read_conversations(corpus_directory, "multiwoz/train")[
                :COOPERATIVE_DIALOG_COUNT
            ]
        ),
    ]


def derive_targets(dialog: Sequence[Example]) -> Iterator[dict[str, float]]:
    """The context model's targets at each user message. NaN masks one out."""
    has_reply = expects_answer = is_unanswered = was_failing = False
    for example in dialog:
        labels = defaultdict(float, example.labels)
        if example.is_reply:
            has_reply, is_unanswered = True, bool(labels["unhelpful"]) and expects_answer
            continue
        is_engaged = not labels["small_talk"] or bool(labels["sarcasm"])
        no_progress = 0.0
        if has_reply and (labels["rejection"] or labels["repetition"]):
            no_progress = 1.0
        elif is_unanswered and is_engaged:
            no_progress = 1.0 if was_failing or labels["frustration"] > 0.5 else SINGLE_FAILURE_TARGET
        yield {
            "repeat": labels["repetition"],
            "frustration": example.labels.get("frustration", nan) if example.is_held_out else nan,
            "no_progress": no_progress,
        }
        if has_reply:
            was_failing, expects_answer = is_unanswered or no_progress == 1, False
        has_reply, is_unanswered, expects_answer = False, False, expects_answer or is_engaged


class _DialogComposer:
    def __init__(self, examples: Sequence[Example], random: Random) -> None:
        self._random = random
        self._intents: dict[str, dict[str, list[Example]]] = defaultdict(lambda: defaultdict(list))
        for example in examples:
            if example.intent and example.source != "labels":
                self._intents[example.source][example.intent].append(replace(example, labels={}))
        written = [
            example for example in examples if example.source == "messages" and example.language == "en"
        ]

        def select(predicate: Callable[[dict[str, float]], object]) -> list[Example]:
            return [example for example in written if predicate(defaultdict(float, example.labels))]

        self._unhelpful_replies = select(lambda labels: labels["unhelpful"])
        self._helpful_replies = select(lambda labels: labels.get("unhelpful") == 0)
        self._rejections = select(lambda labels: labels["rejection"] or labels["repetition"])
        self._sarcasm = select(lambda labels: labels["sarcasm"])
        self._small_talk = select(lambda labels: labels["small_talk"] and not labels["sarcasm"])

    def compose_dialog(self) -> list[Example]:
        """After a failed answer a user often restates or rejects, and after a good one seldom."""
        random = self._random
        intents = random.choice(list(self._intents.values()))
        unused = random.sample(list(intents.values()), 6)
        paraphrases = unused.pop()
        dialog = [random.choice(paraphrases)]
        failure_rate = random.choice((0.0, 0.2, 0.9))
        for _ in range(random.randint(2, 5)):
            has_failed = random.random() < failure_rate
            dialog.append(random.choice(self._unhelpful_replies if has_failed else self._helpful_replies))
            weights = (45, 20, 7, 8, 20) if has_failed else (5, 3, 0, 12, 80)
            (kind,) = random.choices(("paraphrase", "rejection", "sarcasm", "small_talk", "new"), weights)
            if kind == "paraphrase":
                dialog.append(replace(random.choice(paraphrases), labels={"repetition": 1.0}))
            elif kind == "new":
                paraphrases = unused.pop()
                dialog.append(random.choice(paraphrases))
            else:
                pools = {
                    "rejection": self._rejections,
                    "sarcasm": self._sarcasm,
                    "small_talk": self._small_talk,
                }
                dialog.append(random.choice(pools[kind]))
        return dialog
