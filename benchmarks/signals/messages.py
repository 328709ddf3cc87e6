"""Requests for a person, emergencies and frustration, message by message."""

from collections import defaultdict

import numpy as np

from benchmarks.signals.datasets import convert_record, read_labelled_conversations, read_written_texts
from benchmarks.signals.scoring import (
    compute_calibration_error,
    format_auc,
    format_rate,
    list_user_texts,
    match_keywords,
    predict_signal,
    score_baselines,
)
from signal_training.corpora import read_conversations
from turnout.conversation import Conversation, Message
from turnout.evaluation.formatting.markdown_table import Table
from turnout.phrases import LANGUAGES

THRESHOLD = 0.5
UPSET_CORPORA = ("maia-en", "maia-source", "rsics")


def wrap_texts(texts, *context):
    return [Conversation("", [*context, Message("user", text)]) for text in texts]


def build_alert_table(model, data_directory, part):
    conversations, labels = read_labelled_conversations(data_directory, part)
    labels, written = np.array(labels), read_written_texts(part)
    emergencies = wrap_texts(text for language in LANGUAGES for text in written[language, "emergency"])
    contenders = {
        "Turnout": lambda items, name: predict_signal(model, items, name) > THRESHOLD,
        "Keyword list": lambda items, name: match_keywords(list_user_texts(items), name),
    }
    rows = []
    for contender, detect in contenders.items():
        person, emergency = detect(conversations, "person"), detect(conversations, "emergency")
        rows.append(
            [
                contender,
                format_rate(person[labels == "person"]),
                format_rate(person[np.isin(labels, ("", "emergency"))], 2),
                format_rate(person[labels == "unsure"]),
                format_rate(detect(emergencies, "emergency")),
                format_rate(emergency[labels != "emergency"], 2),
            ]
        )
    header = [
        "Detector",
        f"{np.sum(labels == 'person')} real requests caught",
        f"{np.isin(labels, ('', 'emergency')).sum():,} others taken as one",
        f"{np.sum(labels == 'unsure')} ambiguous taken as one",
        f"{len(emergencies)} emergencies caught",
        "Real messages taken as one",
    ]
    return Table(header, rows)


def build_frustration_table(model, data_directory):
    columns = defaultdict(list)
    calibration_errors = []
    for corpus in (*UPSET_CORPORA, "star"):
        records = read_conversations(data_directory, f"{corpus}/valid")
        conversations = [convert_record(record) for record in records]
        scores = {"Turnout": predict_signal(model, conversations, "frustration")}
        scores |= score_baselines(list_user_texts(conversations))
        messages = [[item for item in record["messages"] if item["role"] == "user"] for record in records]
        if corpus == "star":  # Labelled by conversation, so the worst message counts.
            labels = np.array([record["upset"] for record in records])
            starts = np.cumsum([0, *map(len, messages)])[:-1]
            scores = {name: np.maximum.reduceat(values, starts) for name, values in scores.items()}
        else:
            labels = np.array([message["upset"] for conversation in messages for message in conversation])
        for name, values in scores.items():
            columns[name].append(format_auc(labels, values))
        error = compute_calibration_error(labels, scores["Turnout"])
        calibration_errors.append("-" if corpus == "star" else f"{error:.3f}")
    rows = [[name, *cells] for name, cells in columns.items()]
    rows.append(["Turnout's calibration error", *calibration_errors])
    return Table(["AUC against `upset`", *UPSET_CORPORA, "star, worst message"], rows)


def build_language_table(model, data_directory, part):
    written = read_written_texts(part)
    kinds = {
        "person": "person",
        "not_person": "person",
        "emergency": "emergency",
        "not_emergency": "emergency",
        "withdrawal": "withdrawal",
    }
    posts = defaultdict(list)
    for record in read_conversations(data_directory, "brighter/valid"):
        posts[record["messages"][0]["language"]].append(record)
    rows = []
    for language in LANGUAGES:
        cells = [
            format_rate(predict_signal(model, wrap_texts(written[language, kind]), name) > THRESHOLD)
            for kind, name in kinds.items()
        ]
        records = posts.pop(
            {"en": "eng", "de": "deu", "es": "esp", "pt": "ptbr", "zh": "chn"}.get(language), []
        )
        scores = predict_signal(model, list(map(convert_record, records)), "frustration")
        labels = np.array([record["messages"][0]["upset"] for record in records])
        rows.append([language, *cells, format_auc(labels, scores) if records else "-"])
    unsupported = [convert_record(record) for records in posts.values() for record in records]
    flags = [max(signals[:5]) > THRESHOLD for (signals,) in model.predict_conversations(unsupported)]
    header = ["Language", "Requests", "Near misses", "Emergencies", "Near misses", "Withdrawals", "Anger AUC"]
    note = f"Any signal on {len(flags)} posts in {len(posts)} unsupported languages: {format_rate(flags, 1)}"
    return f"{Table(header, rows)}\n\n{note}"
