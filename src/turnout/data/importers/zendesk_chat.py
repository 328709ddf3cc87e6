"""Zendesk chat transcripts: one comment with lines such as "(10:01:02) Name: text", and no roles."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import inf
from statistics import median
from typing import NamedTuple

from turnout.config.data import Speaker
from turnout.data.read_report import ReadReport
from turnout.data.tables.headers import normalize_header

BOT_NAME = re.compile(
    r"(?i:\b(?:(?:chat|answer)?bot|virtual|automated|assistant|ai agent)\b)|[a-z]Bot\b|\b(?:AI|KI|IA)\b"
)
_LINE_START = re.compile(
    r"^\((?:[\d/.-]{8,10},? )?(\d\d?):(\d\d)(?::(\d\d))?(?:\s?[AP]M)?(?: UTC)?\) ",
    re.MULTILINE | re.IGNORECASE,
)
_JOIN_EVENT = re.compile(r"\*\*\* (.{1,100}) (?:has )?joined")
_ANONYMOUS_VISITOR = re.compile(r"(?:visitor|web user|mobile user|guest)\b", re.IGNORECASE)
_OFFER_OF_HELP = re.compile(
    r"\b(?:(?:can|may) (?:i|we) (?:help|assist|do for)|what do you need|welcome to|here to help"
    r"|thanks? (?:you )?for (?:contacting|reaching))",
    re.IGNORECASE,
)
MAX_BOT_LATENCY_SECONDS, _MAX_GREETER_LATENCY_SECONDS = 8, 3
_MIN_STAFF_REQUESTER_COUNT = 3
_UNKNOWN_CUSTOMER = (
    "the requester's name is not in the chat transcript, so the customer is inferred from the order and "
    'timing of the lines. Add the users export to the input, or pass --role "NAME=bot" or "NAME=human" '
    "for your own speakers."
)


class ChatLine(NamedTuple):
    seconds: int  # since midnight or noon
    name: str
    text: str


class Transcript(NamedTuple):
    lines: list[ChatLine]
    joined_names: set[str]
    event_count: int  # joins, departures and uploads


def parse_transcript(text: str, is_chat_channel: bool) -> Transcript | None:
    if not (is_chat_channel or _LINE_START.match(text)):
        return None
    pieces = _LINE_START.split(text)[1:]
    lines, joined_names = [], set()
    for start in range(0, len(pieces), 4):
        hour, minute, second, content = pieces[start : start + 4]
        name, separator, message = content.partition(": ")
        if join_event := _JOIN_EVENT.match(content):
            joined_names.add(join_event[1].removesuffix(" has"))
        elif separator and not content.startswith("***") and not name.endswith(" uploaded"):
            seconds = int(hour) * 3600 + int(minute) * 60 + int(second or 0)
            lines.append(ChatLine(seconds, name.strip(), message.strip()))
    return Transcript(lines, joined_names, len(pieces) // 4 - len(lines)) if lines else None


def identify_speakers(
    transcript: Transcript,
    known_speakers: Mapping[str, Speaker],
    requester_counts: Mapping[str, int],
    location: str,
    report: ReadReport,
) -> dict[str, Speaker]:
    """Return the speaker for each name.

    `known_speakers` has normalized names. `requester_counts` has, for each name, the number of requesters
    in whose transcripts it occurs.
    """
    names = list(dict.fromkeys(line.name for line in transcript.lines))
    speakers: dict[str, Speaker] = {}
    for name in names:
        if speaker := known_speakers.get(normalize_header(name)):
            speakers[name] = speaker
        elif _ANONYMOUS_VISITOR.match(name):
            speakers[name] = "user"
        elif BOT_NAME.search(name):
            speakers[name] = "bot"
    latencies = _compute_latencies(transcript.lines)
    if "user" not in speakers.values() and (unknown := [name for name in names if name not in speakers]):
        speakers[_infer_customer(unknown, transcript.lines, latencies, requester_counts)] = "user"
        if len(unknown) > 1:
            report.record_ambiguity(_UNKNOWN_CUSTOMER, location)

    # A bot comes before the agents, so only the first staff speaker can be a bot with a person's name.
    staff = [name for name in names if speakers.get(name) != "user"]
    if staff and staff[0] not in speakers:
        name = staff[0]
        customer_latency = min(
            (latencies.get(other, inf) for other in names if other not in staff), default=inf
        )
        is_instant = latencies.get(name, inf) <= min(MAX_BOT_LATENCY_SECONDS, customer_latency - 1)
        is_greeter = name == names[0] and name not in transcript.joined_names
        if is_instant or (is_greeter and (len(staff) > 1 or name not in latencies)):
            speakers[name] = "bot"
            report.record_ambiguity(
                f"{name!r} is read as a bot, because it replies within seconds or greets before an agent "
                f'joins. Confirm that with --role "{name}=bot", or pass --role "{name}=human".',
                location,
            )
        elif len(staff) > 1 and name not in transcript.joined_names:
            report.record_ambiguity(
                "the first of several staff speakers in a chat transcript is read as a human agent, because "
                'it replies slowly. If it is a bot, pass --role "NAME=bot"; if not, --role "NAME=human".',
                location,
            )
    return {name: speakers.get(name, "human") for name in names}


def _compute_latencies(lines: Sequence[ChatLine]) -> dict[str, float]:
    """Return each name's median delay in seconds after another speaker's line."""
    delays: dict[str, list[int]] = {}
    for previous, line in pairwise(lines):
        if previous.name != line.name:
            delays.setdefault(line.name, []).append((line.seconds - previous.seconds) % (12 * 3600))
    return {name: median(values) for name, values in delays.items()}


def _infer_customer(
    names: Sequence[str],
    lines: Sequence[ChatLine],
    latencies: Mapping[str, float],
    requester_counts: Mapping[str, int],
) -> str:
    """Choose one of the first two names. The criteria are in order of reliability."""
    third_start = next((index for index, line in enumerate(lines) if line.name in names[2:3]), len(lines))
    min_latency = min(latencies.get(name, inf) for name in names[:2])

    def score_as_staff(name: str) -> tuple[bool, ...]:
        # The first speaker is usually the customer, who may also answer "ok" within seconds.
        max_latency = _MAX_GREETER_LATENCY_SECONDS if name == names[0] else MAX_BOT_LATENCY_SECONDS
        return (
            requester_counts.get(name, 0) >= _MIN_STAFF_REQUESTER_COUNT,
            bool(_OFFER_OF_HELP.search(next(line.text for line in lines if line.name == name))),
            all(line.name != name for line in lines[third_start:]),
            latencies.get(name, inf) == min_latency <= max_latency,
        )

    return min(names[:2], key=score_as_staff)
