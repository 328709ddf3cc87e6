"""Detection of the speaker of each table row."""

from collections.abc import Collection, Mapping

from turnout.config.data import Speaker
from turnout.data.cells import parse_flag
from turnout.data.speakers import (
    SPEAKERS_BY_WORD,
    build_unknown_role_error,
    build_vocabulary,
    get_configured_speakers,
)
from turnout.data.tables.columns import Columns
from turnout.data.tables.headers import OUTBOUND_HEADERS, format_headers, normalize_header
from turnout.errors import DataError, InputError

_REPLY_SPEAKERS = ("bot", "human", "automation")


def read_speakers(columns: Columns) -> list[Speaker]:
    """Return the speaker of each `content` cell. Unmaps a guessed column that contradicts the others."""
    speakers_by_word = _build_vocabulary(columns)
    named_speakers = columns.parse_values("role", lambda word: speakers_by_word.get(normalize_header(word)))
    has_dialog_roles = "user" in named_speakers and len(set(named_speakers)) > 1
    if "reply" in columns and "reply" not in columns.options.columns and has_dialog_roles:
        del columns.indexes["reply"]
    if "role" in columns and "role" not in columns.options.columns:
        if "reply" in columns and "user" not in named_speakers:
            # No row is a user's, so the column describes the author of the answer.
            columns.indexes.setdefault("author", columns.indexes.pop("role"))
        elif "inbound" in columns and None in named_speakers:
            columns.indexes.setdefault("author_id", columns.indexes.pop("role"))

    if "role" in columns:
        speakers = _read_role_column(columns, speakers_by_word)
    elif "inbound" in columns and "reply" not in columns:
        speakers = _read_inbound_column(columns)
    else:
        speakers = ["user"] * len(columns.table.rows)
        _report_missing_roles(columns)
    if "user" not in speakers:
        field = "role" if "role" in columns else "inbound"
        raise columns.build_error(
            0,
            f"no row is a user's according to the {field} column. Map its value with --role VALUE=user, "
            f"name another with --column role=HEADER, or pass --column {field}=- if every row is a user's.",
        )

    authors = columns.parse_values("author", lambda word: speakers_by_word.get(normalize_header(word)))
    private = columns.parse_values("private", lambda text: parse_flag(text, columns.get_header("private")))
    note_flag_value = "public" not in normalize_header(columns.get_header("private"))
    for row, author in enumerate(authors):
        if private[row] is note_flag_value:
            speakers[row] = "note"
        elif speakers[row] in ("bot", "human") and author in _REPLY_SPEAKERS:
            speakers[row] = author
    return speakers


def read_reply_speakers(columns: Columns) -> list[Speaker]:
    """Return the speaker of each `reply` cell: from `author`, else from the header, else the bot."""
    header = normalize_header(columns.get_header("reply"))
    default: Speaker = "human" if header.startswith(("agent", "support")) else "bot"
    speakers_by_word = SPEAKERS_BY_WORD | get_configured_speakers(columns.options)
    authors = columns.parse_values("author", lambda word: speakers_by_word.get(normalize_header(word)))
    return [author if author in _REPLY_SPEAKERS else default for author in authors]


def _build_vocabulary(columns: Columns) -> dict[str, Speaker]:
    configured_speakers = get_configured_speakers(columns.options)
    words = set(columns.parse_values("role", normalize_header))
    return SPEAKERS_BY_WORD | configured_speakers | build_vocabulary(words, configured_speakers)


def _read_role_column(columns: Columns, speakers_by_word: Mapping[str, Speaker]) -> list[Speaker]:
    def parse_speaker(word: str) -> Speaker:
        if not word:
            raise InputError("The role is blank. Fill it in, or delete the row if it is not a message.")
        if normalize_header(word) not in speakers_by_word:
            raise build_unknown_role_error(word)
        return speakers_by_word[normalize_header(word)]

    _check_title(columns, speakers_by_word)
    speakers = columns.parse_values("role", parse_speaker)
    is_configured = "system" in get_configured_speakers(columns.options)
    if not is_configured and set(speakers) == {"user", "system"} and speakers[0] == "user":
        raise columns.build_error(
            speakers.index("system"),
            "'system' may be the bot here, since nobody else replies. Add --role system=bot if it is, "
            "or --role system=system.",
        )
    return speakers


def _read_inbound_column(columns: Columns) -> list[Speaker]:
    """A company's reply is a human's, unless `--role` maps its author id."""
    header = columns.get_header("inbound")
    user_flag_value = normalize_header(header) not in OUTBOUND_HEADERS

    def parse_is_user(text: str) -> bool:
        if speaker := SPEAKERS_BY_WORD.get(normalize_header(text)):
            return speaker == "user"
        if (flag := parse_flag(text, header)) is None:
            raise InputError("The flag is blank, so the speaker is unknown. Fill it in.")
        return flag is user_flag_value

    configured_speakers = get_configured_speakers(columns.options)
    overrides = columns.parse_values(
        "author_id", lambda name: configured_speakers.get(normalize_header(name))
    )
    return [
        override or ("user" if is_user else "human")
        for override, is_user in zip(overrides, columns.parse_values("inbound", parse_is_user), strict=True)
    ]


def _report_missing_roles(columns: Columns) -> None:
    """A table of labeled examples needs no roles. Any other may be a transcript with unrecognized headers."""
    if "reply" in columns or "role" in columns.options.columns:
        return
    unused_headers = columns.get_unused_headers()
    is_labeled = any(field in columns for field in ("route", "team", "intent", "satisfaction", "survey"))
    if unused_headers or not is_labeled or "parent_id" in columns or "author_id" in columns:
        suffix = f" (unused columns: {format_headers(unused_headers)})" if unused_headers else ""
        columns.report.record_ambiguity(
            f"no column gives the speaker{suffix}, so every message is read as a user's. Confirm that with "
            "--column role=-, or pass --column role=HEADER, inbound=HEADER or reply=HEADER.",
            columns.header_location,
        )


def _check_title(columns: Columns, role_words: Collection[str]) -> None:
    """Reject messages above the header, which sorting a sheet with its header produces."""
    role, content = columns.indexes["role"], columns.indexes["content"]
    for number, cells in columns.table.title:
        if len(cells) > max(role, content) and cells[content] and normalize_header(cells[role]) in role_words:
            raise DataError(
                f"{columns.table.source} {number}: this message is above the header. Put the header first."
            )
