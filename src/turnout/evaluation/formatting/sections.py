"""The tables and notes of an evaluation, shared by the terminal output, the model card and the report."""

from collections.abc import Iterator

from turnout.evaluation.formatting.markdown_table import (
    Table,
    format_decimal,
    format_percent,
    replace_unprintable,
)
from turnout.evaluation.schemas import (
    EvaluationMetrics,
    HandoffLabelMetrics,
    HandoffRecallMetrics,
    OperatingPoint,
    PositiveKind,
    RatingKind,
    RoutingMetrics,
)
from turnout.policy.reason_labels import format_reason

RATING_TITLES: dict[RatingKind, str] = {"per_message": "Per message", "closing": "Closing survey"}
POSITIVE_TITLES: dict[PositiveKind, str] = {
    "unhappy": "unhappy conversations",
    "needed_a_person": "conversations that needed a person",
}
OPERATING_POINT_HEADER = ("Handed off", "Caught", "Turns early")
# A free-text column that is misread as the route gives one label per message. `--json` lists them all.
MAX_LISTED_UNKNOWN_LABELS = 20


def format_overview(metrics: EvaluationMetrics) -> str:
    intents = "Intents were supplied." if metrics["intents_supplied"] else "No intents were supplied."
    return (
        f"{metrics['conversations']:,} conversations, {metrics['user_messages']:,} user messages. {intents}"
    )


def iter_routing_blocks(metrics: EvaluationMetrics) -> Iterator[Table | str]:
    routing = metrics["routes"]
    if routing:
        yield Table(("Routing", "Messages", "Value"), list(_iter_routing_rows(routing, metrics)))
    else:
        yield f"No route labels to score. {format_percent(metrics['clarified'])} of messages got `clarify`."
    if skipped_count := metrics["routes_skipped_after_human"]:
        yield (
            f"{skipped_count:,} route labels follow a transfer or a human reply, which can leak the route, "
            "and are not scored. `--after-human` scores them."
        )
    if routing and routing["unknown_labels"]:
        yield format_unknown_labels(routing["unknown_labels"])
    if routing and routing["per_route"]:
        omitted_labels = set(routing["unknown_labels"][MAX_LISTED_UNKNOWN_LABELS:])
        rows = [
            (name, f"{row['messages']:,}", *map(format_percent, (row["precision"], row["recall"], row["f1"])))
            for name, row in routing["per_route"].items()
            if name not in omitted_labels
        ]
        yield Table(("Route", "Messages", "Precision", "Recall", "F1"), rows)


def format_unknown_labels(labels: list[str], model_name: str = "model") -> str:
    listed_labels = replace_unprintable(", ".join(labels[:MAX_LISTED_UNKNOWN_LABELS]))
    omitted_count = len(labels) - MAX_LISTED_UNKNOWN_LABELS
    suffix = f" and {omitted_count:,} more" if omitted_count > 0 else ""
    return (
        f"The {model_name} does not have these routes, so they count as wrong: {listed_labels}{suffix}. "
        "Correct the labels, map them under `data.team_routes`, or train with them."
    )


def _iter_routing_rows(routing: RoutingMetrics, metrics: EvaluationMetrics) -> Iterator[tuple[str, ...]]:
    message_count = f"{routing['messages']:,}"
    yield "Micro-F1", message_count, format_percent(routing["micro_f1"], 2)
    yield "Macro-F1", message_count, format_percent(routing["macro_f1"], 2)
    for title, subset in (
        ("Opening messages", routing["openings"]),
        ("Follow-ups", routing["follow_ups"]),
        ("Topic switches", routing["switches"]),
        ("Tickets, by their final route", routing["tickets"]),
        ("Messages that trigger a handoff", routing["handed_off"]),
    ):
        if subset["messages"]:
            yield f"{title}: accuracy", f"{subset['messages']:,}", format_percent(subset["accuracy"])
    yield "Expected calibration error", message_count, format_percent(routing["calibration_error"])
    yield "Clarified", f"{metrics['user_messages']:,}", format_percent(metrics["clarified"])
    yield "Precision of the messages answered", "", format_percent(routing["answered_precision"])
    yield "In-scope accuracy, clarify as wrong", message_count, format_percent(routing["in_scope_accuracy"])
    if out_of_scope_count := routing["out_of_scope_messages"]:
        yield "Out-of-scope recall", f"{out_of_scope_count:,}", format_percent(routing["out_of_scope_recall"])


def iter_satisfaction_blocks(metrics: EvaluationMetrics) -> Iterator[Table | str]:
    satisfaction = metrics["satisfaction"]
    if not satisfaction:
        if metrics["rated_conversations"]:
            yield "This model was trained without ratings, so the ratings are not scored."
        return
    rows = []
    for kind, title in RATING_TITLES.items():
        if errors := satisfaction[kind]:
            values = (
                errors["rmse"],
                errors["mean_predictor_rmse"],
                errors["rmse_ratio"],
                errors["z_rmse"],
                errors["mean_predictor_z_rmse"],
                errors["spearman"],
            )
            rows.append((title, f"{errors['ratings']:,}", *map(format_decimal, values)))
    header = ("Ratings", "RMSE", "of the mean", "Ratio", "z-RMSE", "of the mean", "Spearman")
    yield Table(("Satisfaction, {:g} to {:g}".format(*satisfaction["scale"]), *header), rows)


def iter_handoff_blocks(metrics: EvaluationMetrics) -> Iterator[Table | str]:
    handoff = metrics["handoff"]
    yield f"{format_percent(handoff['share'])} of conversations are handed off."
    if reasons := handoff["reasons"]:
        rows = [(format_reason(code), code, f"{count:,}") for code, count in reasons.items()]
        yield Table(("Trigger of the first handoff", "Code", "Conversations"), rows)
    yield Table(
        ("Signal", "Above", "Messages", "Conversations"),
        [
            (
                name,
                f"{rates['threshold']:g}",
                *map(format_percent, (rates["messages"], rates["conversations"])),
            )
            for name, rates in metrics["signals"].items()
        ],
    )
    if metrics["rated_conversations"] and metrics["unhappy_below"] is not None:
        yield (
            f"Unhappy means a last rating below {metrics['unhappy_below']:g}. The survey's response rate "
            f"is {format_percent(metrics['survey_response_rate'])}, and {metrics['rated_conversations']:,} "
            "conversations have a rating: the satisfaction metrics cover only those."
        )


def build_recall_table(kind: PositiveKind, recall: HandoffRecallMetrics) -> Table:
    rows = [
        ("This policy", *format_operating_point(recall["policy"])),
        ("Random", *format_operating_point(recall["random"])),
        ("Only on request", *format_operating_point(recall["on_request"])),
    ]
    return Table((f"{recall['conversations']:,} {POSITIVE_TITLES[kind]}", *OPERATING_POINT_HEADER), rows)


def format_operating_point(point: OperatingPoint) -> tuple[str, str, str]:
    return (
        format_percent(point["handed_off"]),
        format_percent(point["caught"]),
        format_decimal(point["turns_early"], 1),
    )


def build_handoff_label_table(labels: HandoffLabelMetrics) -> Table:
    counts = labels["messages"], labels["needed"], labels["triggered"]
    rates = (
        labels["precision"],
        labels["recall"],
        labels["f1"],
        labels["gt_1"],
        labels["gt_2"],
        labels["gt_3"],
    )
    return Table(
        ("Handoff labels", "Needed", "Triggered", "Precision", "Recall", "F1", "GT-I", "GT-II", "GT-III"),
        [(*(f"{count:,}" for count in counts), *map(format_percent, rates))],
    )
