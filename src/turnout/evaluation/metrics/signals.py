"""How often each signal exceeds its threshold."""

from statistics import fmean

import numpy as np

from turnout.evaluation.array_types import FloatArray
from turnout.evaluation.evaluation_run import EvaluationRun
from turnout.evaluation.schemas import SignalRates
from turnout.policy.risk import compute_risk
from turnout.prediction import REPORTED_SIGNALS


def compute_signal_rates(run: EvaluationRun) -> dict[str, SignalRates]:
    rates: dict[str, SignalRates] = {}
    for name in REPORTED_SIGNALS:
        threshold = getattr(run.rules, f"{name}_above")
        flags = [[decision.signals[name] > threshold for decision in row] for row in run.decisions]
        rates[name] = {
            "threshold": threshold,
            "messages": sum(map(sum, flags)) / int(run.user_message_counts.sum()),
            "conversations": fmean(map(any, flags)),
        }
    return rates


def compute_max_risks(run: EvaluationRun) -> FloatArray:
    """By conversation: the highest risk of any user message."""
    return np.array([max(compute_risk(decision.signals) for decision in row) for row in run.decisions])
