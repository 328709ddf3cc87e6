"""The research corpora MultiWOZ 2.2, Schema-Guided Dialogue and USS, in their published layouts."""

import logging
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any, Literal

from pydantic import AliasChoices, Field

from turnout.conversation import Conversation, Message
from turnout.data.files import add_error_location, read_lines
from turnout.data.importers.sources import expand_directories, iter_records
from turnout.data.json_files import iter_json_values
from turnout.data.options import ReadOptions
from turnout.data.ratings import parse_rating
from turnout.data.read_report import ReadReport
from turnout.data.record import Record
from turnout.errors import DataError, InputError

Split = Literal["train", "dev", "test"]
_SPLITS: tuple[Split, ...] = ("train", "dev", "test")
_TRAIN_ONLY_DOMAINS = {"hospital", "police"}
_USS_SCALE, _USS_FIELDS = (1.0, 5.0), 4
_log = logging.getLogger(__name__)


class _Frame(Record):
    service: str


class _Turn(Record):
    speaker: Literal["USER", "SYSTEM"]
    utterance: str
    turn_id: str | None = None
    frames: tuple[_Frame, ...] = ()

    def to_message(self) -> Message:
        return Message("user" if self.speaker == "USER" else "assistant", self.utterance)


class _Dialogue(Record):
    """a dialogue with `dialogue_id` and `turns`."""

    dialogue_id: str
    services: tuple[str, ...] = ()
    turns: list[_Turn]


class _TurnActs(Record):
    # The files say dialog_act, and their README says dialogue_acts.
    acts: dict[str, Any] = Field(default={}, validation_alias=AliasChoices("dialog_act", "dialogue_acts"))


class _Acts(Record):
    """MultiWOZ 2.2's dialog_acts.json."""

    dialogues: dict[str, dict[str, _TurnActs]]


def read_multiwoz(
    directory: Path, split: Split | None, paper_filter: bool, options: ReadOptions, report: ReadReport
) -> Iterator[Conversation]:
    candidate_paths = [parent / "dialog_acts.json" for parent in (directory, directory.resolve().parent)]
    location, value = next(
        iter_json_values(next(filter(Path.exists, candidate_paths), candidate_paths[0]), options.encoding)
    )
    acts = _Acts.parse(location, {"dialogues": value}).dialogues
    for dialogue in _iter_dialogues([directory], split, options):
        messages, passes_filter = [], not _TRAIN_ONLY_DOMAINS.intersection(dialogue.services)
        for index, turn in enumerate(dialogue.turns):
            messages.append(turn.to_message())
            if turn.speaker == "USER":
                turn_acts = acts.get(dialogue.dialogue_id, {}).get(turn.turn_id or str(index), _TurnActs())
                pairs = [name.lower().partition("-")[::2] for name in turn_acts.acts]
                # "Thanks, and I need a taxi" is for the taxi bot.
                pairs = [pair for pair in pairs if pair[0] not in ("general", "booking")] or pairs
                domains = {domain for domain, _ in pairs}
                passes_filter &= len(domains) == 1 and not domains & _TRAIN_ONLY_DOMAINS
                if pairs:
                    messages[-1].route, messages[-1].intent = (
                        options.resolve_route(pairs[0][0]),
                        pairs[0][1] or None,
                    )
        if passes_filter or not paper_filter:
            yield Conversation(dialogue.dialogue_id.removesuffix(".json"), messages)
        else:
            report.record_skip("dialog that --paper-filter removes", dialogue.dialogue_id)


def read_sgd(paths: Sequence[Path], split: Split | None, options: ReadOptions) -> Iterator[Conversation]:
    for dialogue in _iter_dialogues(paths, split, options):
        messages = [turn.to_message() for turn in dialogue.turns]
        for index, turn in enumerate(dialogue.turns):
            if turn.speaker == "USER" and turn.frames:
                # A turn that closes one service and opens another belongs to the one that answers it.
                services = [frame.service for frame in turn.frames]
                reply_services = [
                    frame.service
                    for next_turn in dialogue.turns[index + 1 : index + 2]
                    for frame in next_turn.frames
                ]
                service = next((name for name in reply_services if name in services), services[0])
                messages[index].route = options.resolve_route(service.partition("_")[0].lower())
        yield Conversation(dialogue.dialogue_id, messages)


def _iter_dialogues(paths: Sequence[Path], split: Split | None, options: ReadOptions) -> Iterator[_Dialogue]:
    for path in paths:
        available_splits = [name for name in _SPLITS if (path / name).is_dir()]
        if split and split not in available_splits:
            raise DataError(f"{path}: there is no directory {split!r} here. Check the path, or omit --split.")
        if not split and len(available_splits) > 1:
            _log.warning("%s: reading %s. Choose another split with --split.", path, available_splits[0])
        split_path = path / (split or available_splits[0]) if available_splits else path
        for location, record in iter_records(expand_directories([split_path], "*dialogues*.json"), options):
            yield _Dialogue.parse(location, record)


def read_uss(paths: Sequence[Path], options: ReadOptions, report: ReadReport) -> Iterator[Conversation]:
    """Tab-separated lines of speaker, text, act and ratings, with a blank line between dialogs."""
    for path in expand_directories(paths, "*.txt"):
        dialogs: list[Conversation] = []
        is_open = False
        for number, line in enumerate(read_lines(path, options.encoding), 1):
            if line.strip() and not is_open:
                dialogs.append(Conversation(f"{path.stem.lower()}-{len(dialogs)}", [], scale=_USS_SCALE))
            if is_open := bool(line.strip()):
                with add_error_location(f"{path}, line {number}"):
                    is_open = _add_uss_line(dialogs[-1], line, options)
        yield from dialogs


def _add_uss_line(dialog: Conversation, line: str, options: ReadOptions) -> bool:
    """Add a message or the overall rating. Return whether the dialog continues."""
    cells = [cell.strip() for cell in line.split("\t")]
    speaker, text, act, votes, *explanation = [*cells, "", "", ""]
    if speaker.upper() not in ("USER", "SYSTEM"):
        raise InputError(f"Expected USER or SYSTEM, then a tab; found {line!r:.60}. Use USS's own files.")
    if speaker.upper() == "SYSTEM":
        dialog.messages.append(Message("assistant", text))
        return True
    # The format has no header, so a missing or extra tab would shift the ratings to another field.
    if len(cells) < _USS_FIELDS or (any(explanation) and not votes):
        raise InputError(
            f"Expected USER, text, act and ratings, with tabs between them; found {len(cells)} fields. "
            "Keep the tab of an empty field."
        )
    ratings = [rating for vote in votes.split(",") if (rating := parse_rating(vote, _USS_SCALE))]
    mean = round(fmean(ratings), 3) if ratings else None
    if text == "OVERALL":
        dialog.satisfaction = mean
        return False
    act_match = re.fullmatch(r"(?:([a-z]+)-)?(.*)", act.lower())
    domain, intent = act_match.groups() if act_match else (None, None)
    dialog.messages.append(Message("user", text, options.resolve_route(domain), intent or None, mean))
    return True
