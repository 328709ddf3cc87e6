"""The text output of `turnout tune`."""

from collections.abc import Mapping

import yaml

from turnout.evaluation.formatting.comparison import METRIC_FORMATS
from turnout.evaluation.formatting.markdown_table import Table
from turnout.evaluation.schemas import TuningResult


def format_tuning_result(result: TuningResult) -> str:
    """The `policy` section as YAML, preceded by its measured effect in comments."""
    rows = [
        (
            METRIC_FORMATS[name].title,
            METRIC_FORMATS[name].format_value(change["old"]),
            METRIC_FORMATS[name].format_with_interval(change["new"], change["new_interval"]),
        )
        for name, change in result["effect"].items()
    ]
    comments = [
        f"Fitted on {result['fitted_on']:,} conversations and measured on {result['measured_on']:,} others.",
        *str(Table(("Effect", "Now", "Tuned (95% interval)"), rows)).splitlines(),
    ]
    return "".join(f"# {comment}\n" for comment in comments) + format_policy_section(result["policy"])


def format_policy_section(settings: Mapping[str, object]) -> str:
    return yaml.safe_dump({"policy": settings}, sort_keys=False, allow_unicode=True).rstrip()
