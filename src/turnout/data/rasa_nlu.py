"""Rasa's NLU training data as single-message conversations, with each intent as a route."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from turnout.config.yaml_file import YamlFile
from turnout.conversation import OUT_OF_SCOPE, Conversation, Message
from turnout.data.files import read_bytes
from turnout.data.options import ReadOptions
from turnout.data.read_report import ReadReport
from turnout.errors import DataError

YAML_SUFFIXES = (".yml", ".yaml")
_NLU_KEY = re.compile(rb"""^(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?["']?nlu["']?[ \t]*:""", re.MULTILINE)
# [text](entity), [text]{"entity": ...} and [text][{...}, {...}]
_ENTITY = re.compile(r"\[([^\[\]]+)\](?:\([^()]+\)|\{[^{}]+\}|\[\s*\{[^\[\]]+\])")
_BULLET = re.compile(r"\s*[-*+]\s*")


def is_nlu_file(path: Path) -> bool:
    """Whether `path` is a YAML file with the top-level key `nlu`, which turnout.yaml never has."""
    if path.suffix.lower() not in YAML_SUFFIXES or not path.is_file():
        return False
    return bool(_NLU_KEY.search(read_bytes(path).replace(b"\0", b"").replace(b"\r", b"\n")))


def read_nlu_file(path: Path, options: ReadOptions, report: ReadReport) -> Iterator[Conversation]:
    file = YamlFile(path, options.encoding)
    entries = file.values.get("nlu") if isinstance(file.values, dict) else None
    if not isinstance(entries, list):
        raise DataError(f"{path}: expected Rasa NLU data, with a list of intents under 'nlu'.")
    example_count = 0
    for index, entry in enumerate(entries):
        if isinstance(entry, dict) and entry.keys() & {"synonym", "regex", "lookup"}:
            report.record_skip("synonym, regex or lookup table", f"{path}, nlu.{index}")
            continue
        intent = entry.get("intent") if isinstance(entry, dict) else None
        texts = _parse_examples(entry.get("examples")) if isinstance(intent, str) else None
        if not isinstance(intent, str) or texts is None:
            raise file.build_error(
                ("nlu", index), "expected 'intent: NAME' and 'examples' with one '- ' per line."
            )
        report.record_skip("intent without examples", f"{path}, nlu.{index}", not texts)
        for text in texts:
            example_count += 1
            yield build_example(f"{path.stem}-{example_count}", text, intent, options)


def build_example(conversation_id: str, text: str, intent: str, options: ReadOptions) -> Conversation:
    # Rasa classifies a retrieval intent such as "faq/ask_name" as "faq".
    route = options.get_mapped_route(intent) or options.resolve_route(intent.partition("/")[0])
    message = Message("user", _ENTITY.sub(r"\1", text), OUT_OF_SCOPE if route == "nlu_fallback" else route)
    return Conversation(conversation_id, [message])


def _parse_examples(examples: Any) -> list[str] | None:
    """Return the texts, or None if `examples` has an invalid shape."""
    if isinstance(examples, list):  # the form that allows metadata per example
        texts = [example.get("text") if isinstance(example, dict) else example for example in examples]
    elif examples is None or isinstance(examples, str):
        lines = [line for line in (examples or "").split("\n") if not line.lstrip().startswith("#")]
        texts = [line[match.end() :] if (match := _BULLET.match(line)) else line for line in lines]
    else:
        return None
    strings = [text.strip() for text in texts if isinstance(text, str)]
    return list(filter(None, strings)) if len(strings) == len(texts) else None
