"""One score for how badly a conversation is going. It needs no ratings or labels from the user."""

from collections.abc import Mapping

# The risk from each signal alone, when it is certain; that of `frustration` is 1. Larger weights catch fewer
# upset conversations in STAR's training set, and weights of 0 catch fewer low ratings in USS's.
NO_PROGRESS_WEIGHT = 0.2
REPEAT_WEIGHT = 0.05


def compute_risk(signals: Mapping[str, float]) -> float:
    """From `Decision.signals`, as the probability that at least one of three independent causes holds."""
    return 1 - (
        (1 - signals.get("frustration", 0.0))
        * (1 - NO_PROGRESS_WEIGHT * signals.get("no_progress", 0.0))
        * (1 - REPEAT_WEIGHT * signals.get("repeat", 0.0))
    )
