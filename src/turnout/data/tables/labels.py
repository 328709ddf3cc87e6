"""Assignment of route and rating cells to a row's message or to its whole conversation."""

from collections.abc import Mapping, Sequence
from typing import Any

from turnout.conversation import Conversation, Message
from turnout.data.tables.columns import Columns
from turnout.data.tables.grouping import RowsByConversation
from turnout.data.tables.headers import normalize_header


def assign_routes(
    columns: Columns,
    messages: Sequence[Message],
    groups: RowsByConversation,
    conversations: Mapping[str, Conversation],
) -> None:
    if "route" not in columns and "team" not in columns:
        return
    routes = columns.parse_values("route", columns.options.resolve_route)
    teams = columns.parse_values("team", columns.options.resolve_route)
    _report_case_variants(columns, teams)
    reply_rows = {row for row, message in enumerate(messages) if message.role != "user"}
    if "team" in columns:  # then `route` is per message
        final_routes = _extract_conversation_labels(teams, groups, "role" in columns or bool(reply_rows))
        for name, rows in groups.items():
            if any(teams[row] and row in reply_rows for row in rows):  # the ticket moved between teams
                final_routes[name] = next(teams[row] for row in reversed(rows) if teams[row])
    else:
        final_routes = _extract_conversation_labels(routes, groups, _has_values_only_in(reply_rows, routes))
    for name, route in final_routes.items():
        conversations[name].route = route
    for message, route, team in zip(messages, routes, teams, strict=True):
        message.route = route or (team if message.role == "user" else None)
        if message.author == "human":
            message.team = message.team or team


def assign_ratings(
    columns: Columns,
    messages: Sequence[Message],
    groups: RowsByConversation,
    conversations: Mapping[str, Conversation],
) -> None:
    if "satisfaction" not in columns and "survey" not in columns:
        for conversation in conversations.values():
            conversation.scale = columns.options.scale
        return
    scale = columns.infer_scale()
    ratings, surveys = columns.parse_ratings("satisfaction", scale), columns.parse_ratings("survey", scale)
    if "survey" in columns:  # then `satisfaction` is per message
        closing_ratings = _extract_conversation_labels(surveys, groups, allow_single_value=True)
    else:
        closing_reply_rows = {rows[-1] for rows in groups.values() if messages[rows[-1]].role != "user"}
        is_closing = _has_values_only_in(closing_reply_rows, ratings)
        closing_ratings = _extract_conversation_labels(ratings, groups, is_closing)
    for name, conversation in conversations.items():
        conversation.satisfaction, conversation.scale = closing_ratings.get(name), scale
    for message, rating, survey in zip(messages, ratings, surveys, strict=True):
        message.satisfaction = survey if rating is None else rating


def _report_case_variants(columns: Columns, teams: Sequence[str | None]) -> None:
    """Two spellings of a team within one conversation would be read as a transfer."""
    teams_by_key: dict[str, str] = {}
    for team in filter(None, dict.fromkeys(teams)):
        if (first := teams_by_key.setdefault(normalize_header(team) or team, team)) != team:
            columns.report.record_ambiguity(
                f"{first!r} and {team!r} are read as different teams. If they are one, map both to a route "
                "in data.team_routes, and pass that file with --config.",
                columns.get_location(teams.index(team)),
            )


def _has_values_only_in(rows: set[int], values: Sequence[object]) -> bool:
    return all(row in rows for row, value in enumerate(values) if value is not None)


def _extract_conversation_labels(
    values: list[Any], groups: RowsByConversation, allow_single_value: bool = False
) -> dict[str, Any]:
    """Remove conversation-level labels from `values`, and return them by conversation id.

    A label is conversation-level if every row of the conversation repeats it. With `allow_single_value`
    one occurrence suffices, if no conversation has two different values or most have exactly one.
    """
    value_sets = {name: {values[row] for row in rows} for name, rows in groups.items()}
    value_sets = {name: value_set for name, value_set in value_sets.items() if value_set != {None}}
    unique_values = {
        name: (value_set - {None}).pop()
        for name, value_set in value_sets.items()
        if len(value_set - {None}) == 1
    }
    is_repeated = {
        name: len(value_set) == 1 for name, value_set in value_sets.items() if len(groups[name]) > 1
    }
    single_value_count = sum(
        sum(values[row] is not None for row in groups[name]) == 1 for name in unique_values
    )
    is_conversation_column = (is_repeated and all(is_repeated.values())) or (
        allow_single_value
        and (len(unique_values) == len(value_sets) or 2 * single_value_count > len(value_sets))
    )
    conversation_labels = {
        name: value
        for name, value in unique_values.items()
        if is_conversation_column or is_repeated.get(name)
    }
    for name in conversation_labels:
        for row in groups[name]:
            values[row] = None
    return conversation_labels
