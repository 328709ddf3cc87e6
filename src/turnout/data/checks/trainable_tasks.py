"""Which tasks the default model can be trained for, given the label counts."""

from collections.abc import Iterator

from turnout.conversation import OUT_OF_SCOPE
from turnout.data.checks.counts import Counts
from turnout.data.ratings import format_scale

_MIN_RELIABLE_LABEL_COUNT = 50

TaskDescriptions = Iterator[tuple[bool, str]]  # (is_trainable, description)


def describe_trainable_tasks(counts: Counts) -> tuple[list[str], list[str]]:
    """Return descriptions of the trainable tasks and of the untrainable tasks."""
    if not counts.user_messages:
        return [], ["Anything: there is no user message. Give conversations, or routes with examples."]
    descriptions = [*_describe_routing(counts), *_describe_satisfaction(counts), *_describe_handoff(counts)]
    if counts.with_intent:
        descriptions.append((True, f"Intents, from {_format_count(counts.with_intent, 'messages')}."))
    return [text for is_trainable, text in descriptions if is_trainable], [
        text for is_trainable, text in descriptions if not is_trainable
    ]


def _describe_routing(counts: Counts) -> TaskDescriptions:
    routes = [route for route, label_count in counts.routes.items() if label_count and route != OUT_OF_SCOPE]
    if counts.past_horizon:
        leaked_messages = (
            f"{counts.past_horizon:,} user messages that follow a transfer or a reply by the final team"
        )
        yield False, f"The route of {leaked_messages}, which may leak the label."
    if len(routes) < 2:
        yield False, "Routing: it takes at least two routes, in a column such as 'route' or 'team'."
    else:
        yield True, f"Routing between {len(routes)} routes."
        if counts.tickets:
            yield True, f"Each message's route in {counts.tickets:,} tickets, inferred from the final one."
        if counts.topic_switches:
            yield True, f"Changes of topic, from {_format_count(counts.topic_switches, 'labelled ones')}."
        else:
            yield True, "Changes of topic, though only from inferred or synthetic ones: none is labelled."
        if not counts.dialogs:
            yield True, "Follow-ups such as 'yes', from built-in phrases: no conversation has any."
        if counts.unrouted:
            yield False, f"The true routes of {counts.unrouted:,} conversations that have no usable one."
    if out_of_scope_count := counts.routes.get(OUT_OF_SCOPE) if routes else None:
        yield True, f"What is off topic, from built-in phrases and {out_of_scope_count:,} conversations."
    elif routes:
        yield True, f"What is off topic, from built-in phrases alone: no route is named {OUT_OF_SCOPE}."


def _describe_satisfaction(counts: Counts) -> TaskDescriptions:
    if not counts.distinct_ratings:
        yield False, "Satisfaction: there are no ratings, in a column such as 'csat' or 'nps'."
    elif counts.scale is None:
        yield False, "Satisfaction: the ratings are on different scales."
    elif counts.distinct_ratings < 2:
        yield False, "Satisfaction: every rating is the same."
    else:
        rating_count = counts.with_rating + counts.with_closing_rating
        source = "ratings" if counts.with_rating else "closing ratings"
        yield (
            True,
            f"Satisfaction on {format_scale(counts.scale)}, from {_format_count(rating_count, source)}.",
        )


def _describe_handoff(counts: Counts) -> TaskDescriptions:
    yield True, "Requests for a person, and frustration, from built-in phrases."
    if not counts.handoffs:
        hint = " `turnout import table` labels a table's transfers." if counts.human_replies else ""
        yield False, f"When agents take over: no message has 'handoff' true.{hint}"
    elif counts.handoffs == counts.with_handoff_label:
        yield False, "When agents take over: 'handoff' is never false, and a blank means unknown."
    else:
        yield True, f"When a person should take over, from {_format_count(counts.handoffs, 'handoffs')}."


def _format_count(count: int, unit: str) -> str:
    return f"{count:,} {unit}" + (
        ", which is too few to rely on" if count < _MIN_RELIABLE_LABEL_COUNT else ""
    )
