"""The check report and its text format."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from turnout.data.checks.counts import Counts, count_labels
from turnout.data.checks.problems import Files, Problem, find_problems
from turnout.data.checks.trainable_tasks import describe_trainable_tasks
from turnout.data.read_report import ReadReport

_MAX_PRINTED_EXAMPLES, _MAX_PRINTED_ROUTES = 8, 20


@dataclass
class Report:
    files: dict[str, Counts]
    will_learn: list[str]
    will_not_learn: list[str]
    problems: list[Problem]
    skipped: list[str]


def check_data(
    training: Files, valid: Files, configured_routes: Collection[str], read_report: ReadReport
) -> Report:
    """Check the training files as one pooled dataset, as training uses them."""
    counts = {name: count_labels(conversations) for name, conversations in {**training, **valid}.items()}
    pooled_conversations = [conversation for file in training.values() for conversation in file]
    pooled_counts = counts[next(iter(training))] if len(training) == 1 else count_labels(pooled_conversations)
    return Report(
        counts,
        *describe_trainable_tasks(pooled_counts),
        find_problems(training, valid, pooled_counts, configured_routes, read_report),
        list(read_report.format_skips()),
    )


def format_report(report: Report) -> Iterator[str]:
    for name, counts in report.files.items():
        yield from (name, *_format_coverage(counts), "")
    if report.skipped:
        yield from (*report.skipped, "")
    for title, tasks in (("will learn", report.will_learn), ("will not learn", report.will_not_learn)):
        if tasks:
            yield from (f"Training {title}:", *(f"  - {task}" for task in tasks), "")
    for problem in report.problems:
        yield f"{problem.summary} ({len(problem.examples):,}):"
        yield from (f"  - {example}" for example in problem.examples[:_MAX_PRINTED_EXAMPLES])
        if omitted := problem.examples[_MAX_PRINTED_EXAMPLES:]:
            yield f"  - and {len(omitted):,} more, which --json lists"
    if not report.problems:
        yield "Found no problems."


def _format_coverage(counts: Counts) -> Iterator[str]:
    def format_fractions(total: int, counts_by_name: dict[str, int]) -> str:
        return ", ".join(
            f"{name} {count:,} ({count / max(total, 1):.0%})" for name, count in counts_by_name.items()
        )

    yield (
        f"  {counts.conversations:,} conversations, {counts.messages:,} messages: {counts.user_messages:,} "
        f"from users ({counts.empty:,} empty), {counts.human_replies:,} from human agents"
    )
    yield "  Labels on conversations: " + format_fractions(
        counts.conversations,
        {"route": counts.with_final_route, "rating": counts.with_closing_rating, "time": counts.dated},
    )
    yield "  Labels on user messages: " + format_fractions(counts.user_messages, {"route": counts.with_route})
    yield "  Labels on all messages: " + format_fractions(
        counts.messages,
        {"rating": counts.with_rating, "handoff": counts.with_handoff_label, "intent": counts.with_intent},
    )
    if routes := [f"{route} {conversations:,}" for route, conversations in counts.routes.items()]:
        suffix = f" and {len(routes) - _MAX_PRINTED_ROUTES:,} more" if routes[_MAX_PRINTED_ROUTES:] else ""
        yield f"  Conversations per route: {', '.join(routes[:_MAX_PRINTED_ROUTES])}{suffix}"
