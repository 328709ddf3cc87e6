"""Detection of probable mistakes in the data, each with examples and a fix."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import combinations

from turnout.conversation import OUT_OF_SCOPE, Conversation
from turnout.data.checks.counts import Counts
from turnout.data.ratings import check_one_scale
from turnout.data.read_report import ONLY_USER_MESSAGES, ReadReport
from turnout.data.routes import get_all_routes
from turnout.data.tables.headers import normalize_header
from turnout.errors import DataError

MIN_CONVERSATIONS_PER_ROUTE = 10
_MAX_COMPARED_LABELS = 1000  # typo detection is quadratic
_WORD = re.compile(r"[^\s!-/:-@\[-`{-~¡¿‘’“”…。，！？]+")  # texts that differ only in punctuation are equal

Files = Mapping[str, Sequence[Conversation]]


@dataclass
class Problem:
    kind: str
    summary: str
    examples: list[str]


def find_problems(
    training: Files,
    valid: Files,
    pooled_counts: Counts,
    configured_routes: Collection[str],
    read_report: ReadReport,
) -> list[Problem]:
    files = {**training, **valid}
    conversations = [conversation for file in files.values() for conversation in file]
    routes = Counter(route for conversation in conversations for route in get_all_routes(conversation))
    texts = {name: _group_by_text(file) for name, file in files.items()}
    intents = Counter(m.intent for conversation in conversations for m in conversation.messages if m.intent)
    problems = [
        Problem(
            "ambiguous_input",
            "Ambiguous input, which may have been misread",
            [*read_report.format_ambiguities(), *_find_ambiguous_files(files)],
        ),
        Problem(
            "rare_routes",
            f"Rare routes, with fewer than {MIN_CONVERSATIONS_PER_ROUTE} conversations. Add examples, "
            "or merge them into other routes with data.team_routes",
            [
                f"{route!r} ({n})"
                for route, n in pooled_counts.routes.items()
                if n < MIN_CONVERSATIONS_PER_ROUTE
            ],
        ),
        Problem(
            "spelling",
            "Labels that differ only in spelling are trained as separate classes. Correct them, "
            "or merge routes with data.team_routes",
            [*_find_similar_labels(routes), *_find_similar_labels(intents)],
        ),
        Problem(
            "conflicts",
            "Conflicting labels: the same text, after the same history, has different routes. Choose one",
            list(_find_conflicts(conversations)),
        ),
        Problem(
            "duplicates_across_files",
            "Duplicates across files inflate the metrics of a model trained on one and evaluated on another",
            list(_find_cross_file_duplicates(texts)),
        ),
        Problem(
            "unseen_routes",
            "Routes that only validation has cannot be predicted",
            [
                f"{route!r} in {name}"
                for name, file in valid.items()
                for route in sorted(
                    {route for conversation in file for route in get_all_routes(conversation)}
                )
                if not pooled_counts.routes.get(route) and route != OUT_OF_SCOPE
            ],
        ),
        Problem(
            "untaught_routes",
            "Training refuses a route in turnout.yaml that has neither examples nor logs",
            [repr(route) for route in configured_routes if not pooled_counts.routes.get(route)],
        ),
        Problem(
            "duplicates",
            "Duplicates within a file weigh more in training, and may fall on both sides of its split",
            [
                f"{name}: {_format_ids(duplicates)}"
                for name, groups in texts.items()
                for duplicates in groups.values()
                if duplicates[1:]
            ],
        ),
        Problem(
            "repeated_ids",
            "Repeated ids are read as separate conversations. If they are parts of one, join them",
            [
                f"{name}: {id_!r}"
                for name, file in files.items()
                for id_ in _find_repeated(c.id for c in file)
            ],
        ),
        Problem(
            "no_user",
            "Conversations without user text are not used for training. Check the roles and the text column",
            [
                repr(c.id)
                for c in conversations
                if not any(m.role == "user" and m.content for m in c.messages)
            ],
        ),
        Problem("scales", "Ratings that training will refuse to pool", list(_find_scale_mismatch(files))),
    ]
    return [problem for problem in problems if problem.examples]


def _find_ambiguous_files(files: Files) -> Iterator[str]:
    for name, conversations in files.items():
        roles = {message.role for conversation in conversations for message in conversation.messages}
        if roles == {"user"} and any(conversation.messages[1:] for conversation in conversations):
            yield f"{name}: {ONLY_USER_MESSAGES}"
        unscaled = (conversation for conversation in conversations if conversation.scale is None)
        ratings = {rating for conversation in unscaled for rating in conversation.ratings()}
        if 0 in ratings and 1 < max(ratings) <= 5:
            yield (
                f"{name}: the ratings run from 0 to {max(ratings):g}, and are read on the scale 0-10. "
                'Specify the scale with --scale, and remove the zeros if they mean "no answer".'
            )


def _find_similar_labels(labels: Counter[str]) -> Iterator[str]:
    groups: dict[str, list[str]] = {}
    for label, _ in labels.most_common():
        key = normalize_header(label) or label
        if key not in groups and len(groups) < _MAX_COMPARED_LABELS:
            # Labels such as tier1 and tier2, or lock and unlock, are meant to differ.
            typos = [
                other
                for other in get_close_matches(key, groups, cutoff=0.82)
                if _is_single_edit(key, other) and not any(map(str.isdigit, set(key) ^ set(other)))
            ]
            key = typos[0] if typos else key
        groups.setdefault(key, []).append(label)
    for group in groups.values():
        if len(group) > 1:
            yield " / ".join(f"{label!r} ({labels[label]})" for label in group)


def _is_single_edit(first: str, second: str) -> bool:
    """Whether one letter was added, dropped, changed or moved."""

    def get_deletions(word: str) -> set[str]:
        return {word, *(word[:index] + word[index + 1 :] for index in range(len(word)))}

    return not get_deletions(first).isdisjoint(get_deletions(second))


def _iter_prefix_hashes(conversation: Conversation) -> Iterator[tuple[int, int]]:
    """Yield the index of each model input, and a hash of the conversation up to and including it."""
    prefix_hash = 0
    for index, message in conversation.iter_model_inputs():
        prefix_hash = hash(
            (
                prefix_hash,
                message.role,
                *(_WORD.findall(message.content.casefold()) or message.content.split()),
            )
        )
        yield index, prefix_hash


def _find_conflicts(conversations: Iterable[Conversation]) -> Iterator[str]:
    routes: dict[int, dict[str, str]] = defaultdict(dict)
    texts = {}
    for conversation in conversations:
        prefixes = [
            (conversation.messages[index], prefix_hash)
            for index, prefix_hash in _iter_prefix_hashes(conversation)
        ]
        for message, prefix_hash in prefixes:
            # A conversation-level route labels only the last message.
            route = message.route or (conversation.route if message is prefixes[-1][0] else None)
            if route:
                routes[prefix_hash].setdefault(route, conversation.id)
                texts[prefix_hash] = message.content
    for prefix_hash, ids_by_route in routes.items():
        if len(ids_by_route) > 1:
            yield f"{texts[prefix_hash][:60]!r}: " + ", ".join(
                f"{r!r} in {id_!r}" for r, id_ in ids_by_route.items()
            )


def _group_by_text(conversations: Iterable[Conversation]) -> dict[int, list[Conversation]]:
    groups = defaultdict(list)
    for conversation in conversations:
        for _, prefix_hash in list(_iter_prefix_hashes(conversation))[-1:]:
            groups[prefix_hash].append(conversation)
    return groups


def _find_cross_file_duplicates(texts: Mapping[str, Mapping[int, Sequence[Conversation]]]) -> Iterator[str]:
    for first, second in combinations(texts, 2):
        for prefix_hash, duplicates in texts[second].items():
            if prefix_hash in texts[first]:
                first_ids = _format_ids(texts[first][prefix_hash])
                yield f"{first_ids} in {first} is {_format_ids(duplicates)} in {second}"


def _format_ids(conversations: Sequence[Conversation]) -> str:
    suffix = f" and {len(conversations) - 3} more" if conversations[3:] else ""
    return ", ".join(repr(conversation.id) for conversation in conversations[:3]) + suffix


def _find_repeated(names: Iterable[str]) -> Collection[str]:
    return [name for name, count in Counter(names).items() if count > 1]


def _find_scale_mismatch(files: Files) -> Iterator[str]:
    try:
        check_one_scale(files)
    except DataError as error:
        yield str(error)
