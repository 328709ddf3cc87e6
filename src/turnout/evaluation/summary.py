"""The text output of `turnout evaluate`, which the model card also includes."""

from turnout.evaluation.formatting import sections
from turnout.evaluation.schemas import EvaluationMetrics


def markdown(metrics: EvaluationMetrics) -> str:
    """Format the result of `evaluate` as Markdown that is also readable as plain text."""
    handoff = metrics["handoff"]
    blocks = [
        sections.format_overview(metrics),
        *sections.iter_routing_blocks(metrics),
        *sections.iter_satisfaction_blocks(metrics),
        *sections.iter_handoff_blocks(metrics),
    ]
    for kind in sections.POSITIVE_TITLES:
        if recall := handoff[kind]:
            blocks.append(sections.build_recall_table(kind, recall))
    if handoff["labels"]:
        blocks.append(sections.build_handoff_label_table(handoff["labels"]))
    return "\n\n".join(map(str, blocks))
