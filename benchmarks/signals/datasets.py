"""The measuring data. None of it is trained on."""

import csv
from functools import cache
from pathlib import Path
from zlib import crc32

import yaml

from signal_training.corpora import read_conversations
from signal_training.examples import read_phrases, read_written_messages
from turnout.conversation import Conversation, Message
from turnout.signals.tokenizer import split_words

DIRECTORY = Path(__file__).parents[1] / "signal_data"
# The conversations of each corpus that real_labels.tsv covers; None for all.
LABELLED_CONVERSATION_COUNTS = {
    "rsics/valid": None,
    "airlines/valid": None,
    "airlines/unlabelled": 1500,
    "maia-en/valid": None,
    "hint3-sofmattress/test": None,
    "hint3-curekart/test": None,
}


def convert_record(record):
    messages = [Message(message["role"], message["content"] or "") for message in record["messages"]]
    return Conversation(record["id"], messages)


def get_part(corpus, record):
    """Half of the conversations are for tuning. Curekart is for reporting only."""
    return "test" if "curekart" in corpus or crc32(record["id"].encode()) % 2 else "valid"


def read_labelled_conversations(data_directory, part):
    """The conversations of `part`, and the label of each user message, "" where it has none."""
    with (DIRECTORY / "real_labels.tsv").open(newline="") as file:
        rows = csv.DictReader(file, delimiter="\t")
        labels = {(row["corpus"], row["conversation"], int(row["index"])): row["label"] for row in rows}
    records = [
        (corpus, record)
        for corpus, count in LABELLED_CONVERSATION_COUNTS.items()
        for record in read_conversations(data_directory, corpus)[:count]
        if get_part(corpus, record) == part
    ]
    return [convert_record(record) for _, record in records], [
        labels.get((corpus, record["id"], index), "")
        for corpus, record in records
        for index, message in enumerate(record["messages"])
        if message["role"] == "user"
    ]


@cache
def read_written_texts(part):
    """Model-written texts by language and kind, without those that the training data happens to have."""
    seen = {get_words(example.text) for example in (*read_phrases(), *read_written_messages())}
    texts = {}
    for path in (DIRECTORY / f"{part}.yaml", DIRECTORY / f"person-{part}.yaml"):
        for language, kinds in yaml.safe_load(path.read_bytes()).items():
            for kind, lines in kinds.items():
                texts[language, kind] = [text for text in lines.splitlines() if get_words(text) not in seen]
    return texts


def get_words(text):
    return tuple(word for word in split_words(text) if word.isalnum())
