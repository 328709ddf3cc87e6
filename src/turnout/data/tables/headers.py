"""Detection of the header row, and mapping of headers to fields."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from itertools import chain, product

from turnout.config.data import Column
from turnout.data.options import ReadOptions
from turnout.errors import InputError


def _combine_words(prefixes: str, suffixes: str) -> str:
    return " ".join(map("_".join, product(prefixes.split(), suffixes.split())))


_MESSAGE_ID_HEADERS = "tweet_id status_id message_id comment_id post_id msg_id reply_id email_id"
OUTBOUND_HEADERS = ("outbound", "isoutbound", "outgoing", "isoutgoing", "isagent", "fromme", "isfromme")
# Aliases before "|" are unambiguous. Those after it are fallbacks, in order of priority.
_HEADER_ALIASES: dict[Column, str] = {
    "parent_id": "| "
    + _combine_words(
        "in_response_to in_reply_to reply_to replied_to response_to parent", f"{_MESSAGE_ID_HEADERS} id _"
    ),
    "message_id": f"| {_MESSAGE_ID_HEADERS} id_str id",
    "conversation_id": "ticket_id chat_id dialog_id dialogue_id conv_id case_id ticket_number ticket_no "
    "| conversation ticket thread_id session_id chat dialog dialogue case thread session id",
    "role": "speaker | speaker_role sender_type author_type sender_role author_role speaker_type "
    "sender from author who direction",
    "content": "text utterance message_text message_body message_content "
    "| message body comment query question sentence example msg "
    + _combine_words("user customer client", "message input query question text utterance prompt")
    + " instruction prompt input request inquiry tweet_text full_text plain_body email_body description "
    "ticket_description question_text questions frage",
    "html": "| html_body body_html html_content content_html message_html",
    "reply": "| response answer "
    + _combine_words(
        "bot assistant ai chatbot gpt model agent support", "response reply answer message text utterance"
    )
    + " response_text answer_text reply_text completion output answers responses antwort",
    "subject": "| email_subject ticket_subject subject_line betreff",
    "inbound": "| is_inbound incoming is_incoming from_customer is_from_customer is_customer is_user "
    + " ".join(OUTBOUND_HEADERS),
    "author_id": "| user_id sender_id username screen_name handle",
    "route": "| category label topic",
    "team": "conversation_route | assigned_team team_name department queue group group_name team_id group_id",
    "satisfaction": "message_satisfaction |",
    "survey": "csat nps csat_score nps_score csat_rating conversation_satisfaction "
    "| rating satisfaction_score satisfaction_rating customer_satisfaction customer_satisfaction_rating "
    "stars score",
    "intent": "|",
    "handoff": "handover |",
    "timestamp": "| sent_at message_time created_at datetime created sent time_utc ts date time",
    "position": "| turn turn_index message_index",
    "author": "| author_type",
    "author_team": "agent_team |",
    "private": "is_private | internal is_internal private_note internal_note public is_public",
}


def normalize_header(name: str) -> str:
    """Remove case, whitespace and punctuation from a header or a role value."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", name).casefold())


def _get_base_name(header: str) -> str:
    """Normalize a header without its parenthesized suffix: 'CSAT (1-5)' becomes 'csat'."""
    return normalize_header(header.partition("(")[0])


_ALIASES_BY_COLUMN = {
    column: [[normalize_header(name) for name in part.split()] for part in f"{column} {names}".split("|")]
    for column, names in _HEADER_ALIASES.items()
}
# These name the question and answer columns only as a pair: alone, they usually contain a person's name.
_QUESTION_HEADERS = {"user", "customer", "human", "q"}
_ANSWER_HEADERS = {"assistant", "bot", "agent", "ai", "a"}
_KNOWN_HEADERS = {name for parts in _ALIASES_BY_COLUMN.values() for part in parts for name in part}


def is_text_header(header: str) -> bool:
    """Whether `header` is an alias of `content` or `reply`."""
    return _get_base_name(header) in chain(*_ALIASES_BY_COLUMN["content"], *_ALIASES_BY_COLUMN["reply"])


def score_header(cells: Sequence[str], options: ReadOptions) -> int:
    """Return the number of known headers in `cells`, or 0 if none names the content column."""
    base_names = {_get_base_name(cell) for cell in cells}
    configured_names = {_get_base_name(header) for header in options.columns.values() if header != "-"}
    score = len(base_names & (_KNOWN_HEADERS | configured_names))
    if content := options.columns.get("content") or options.columns.get("html", "").strip("-"):
        return score if _get_base_name(content) in base_names else 0
    if base_names.intersection(chain(*_ALIASES_BY_COLUMN["content"], *_ALIASES_BY_COLUMN["html"])):
        return score
    return score + 1 if base_names & _QUESTION_HEADERS and base_names & _ANSWER_HEADERS else 0


def find_columns(
    header: Sequence[str], options: ReadOptions, excluded: Collection[Column] = ()
) -> dict[Column, int]:
    """Return the column index of each field. Fields in `excluded` are not matched by their aliases."""
    columns: dict[Column, int] = {}
    for column, name in options.columns.items():
        if name == "-":
            continue
        matches = [
            index for index, cell in enumerate(header) if normalize_header(cell) == normalize_header(name)
        ]
        if not matches:
            raise InputError(f"No column is named {name!r}; found {format_headers(header)}. Check --column.")
        columns[column] = _get_single_match(column, matches, header)
    base_names = [_get_base_name(cell) for cell in header]

    def match_aliases(column: Column, aliases: Collection[str]) -> None:
        matches = [i for i, name in enumerate(base_names) if name in aliases and i not in columns.values()]
        if matches and column not in columns and column not in options.columns and column not in excluded:
            columns[column] = _get_single_match(column, matches, header)

    if "html" in columns:
        columns["content"] = columns["html"]
    for column, (exact_aliases, fallback_aliases) in _ALIASES_BY_COLUMN.items():
        # A message id matters only in a reply chain, and an HTML column only without a plain one.
        if (column == "message_id" and "parent_id" not in columns) or (
            column == "html" and "content" in columns
        ):
            continue
        for aliases in (exact_aliases[:1], exact_aliases, *([alias] for alias in fallback_aliases)):
            match_aliases(column, aliases)
    if "html" in columns:
        columns["content"] = columns["html"]
    if "content" not in columns:
        match_aliases("content", _QUESTION_HEADERS)
        match_aliases("reply", _ANSWER_HEADERS)
    if "content" not in columns:
        raise InputError(f"No column is left for the text; found {format_headers(header)}. Check --column.")
    # If there is a team column, a column such as "category" is a help desk tag, not a route.
    is_guessed = "route" in columns and "route" not in options.columns
    if "team" in columns and is_guessed and base_names[columns["route"]] != "route":
        del columns["route"]
    return columns


def format_headers(header: Sequence[str]) -> str:
    return f"{', '.join(repr(cell) for cell in header if cell):.300}"


def _get_single_match(column: Column, matches: Sequence[int], header: Sequence[str]) -> int:
    if len(matches) > 1:
        raise InputError(
            f"The columns {format_headers([header[index] for index in matches])} could each be the {column}. "
            f"Rename all but one, or choose with --column {column}=HEADER."
        )
    return matches[0]
