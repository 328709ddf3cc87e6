"""The module-selection paper's Tables 1 and 2 on multiwoz, with the default model as a further row.

python -m benchmarks.papers.module_selection [--full]
"""

from benchmarks.papers.experiment import (
    SMALL_ENCODER,
    Experiment,
    build_parser,
    format_mean_and_deviation,
    format_micro_f1,
)
from turnout.evaluation.formatting.markdown_table import MISSING, Table

PUBLISHED = {"current-turn": "92.6", "l2t": "98.7", "l4t": "99.1", "fh": "99.0", "default": MISSING}


def main():
    parser = build_parser(__doc__, encoder=SMALL_ENCODER, conversations=1600, learning_rate=5e-4)
    experiment = Experiment("multiwoz", parser.parse_args())
    results = {
        name: experiment.run_default() if name == "default" else experiment.run_preset(name)
        for name in experiment.select_rows(PUBLISHED)
    }
    overall = [(name, format_micro_f1(runs), PUBLISHED[name]) for name, runs in results.items()]
    by_route = [
        (
            route,
            *(
                format_mean_and_deviation([100 * run["f1"][route] for run in runs], digits=1)
                for runs in results.values()
            ),
        )
        for route in next(iter(results.values()))[0]["f1"]
    ]
    print(experiment.format_heading())
    print(Table(("Model", "Micro-F1", "Paper"), overall), Table(("Route", *results), by_route), sep="\n\n")


if __name__ == "__main__":
    main()
