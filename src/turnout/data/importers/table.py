"""Tables. Every command reads them directly; importing one adds handoff labels."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from turnout.conversation import Conversation
from turnout.data.importers.handoff_labels import mark_handoff
from turnout.data.importers.sources import expand_directories
from turnout.data.options import ReadOptions
from turnout.data.read_report import ReadReport
from turnout.data.reading import read_all

TABLE_PATTERNS = ("*.csv", "*.tsv", "*.csv.gz", "*.tsv.gz", "*.xlsx", "*.parquet")


def read_export(paths: Sequence[Path], options: ReadOptions, report: ReadReport) -> Iterator[Conversation]:
    conversations = read_all(expand_directories(paths, *TABLE_PATTERNS), options, report)
    is_labeled = any(m.handoff is not None for conversation in conversations for m in conversation.messages)
    for conversation in conversations:
        if not is_labeled:
            mark_handoff(conversation.messages)
        yield conversation
