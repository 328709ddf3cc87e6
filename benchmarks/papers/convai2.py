"""Closing ratings that the users gave themselves, some missing, on convai2. It has no routes or intents.

python -m benchmarks.papers.convai2 [--full]
"""

from benchmarks.papers.experiment import Experiment, build_parser, format_rmse
from benchmarks.papers.rows import CPU_SETTINGS, ROWS
from turnout.evaluation.formatting.markdown_table import Table

NAMES = ("mean", "position", "fastText", "g3m", "default")


def main():
    experiment = Experiment(
        "convai2", build_parser(__doc__, **CPU_SETTINGS | {"conversations": None}).parse_args()
    )
    rows = [(name, format_rmse(ROWS[name].run(experiment))) for name in experiment.select_rows(NAMES)]
    print(experiment.format_heading(), Table(("Model", "RMSE"), rows), sep="\n")


if __name__ == "__main__":
    main()
