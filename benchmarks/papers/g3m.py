"""G3M's Table 3 on uss-sgd, since the paper's own corpora are private.

python -m benchmarks.papers.g3m [--full] [--split 8:1:1 | 5-fold]
"""

from benchmarks.papers.experiment import Experiment, build_parser, format_micro_f1, format_rmse
from benchmarks.papers.rows import CPU_SETTINGS, ROWS
from turnout.evaluation.formatting.markdown_table import Table


def main():
    experiment = Experiment("uss-sgd", build_parser(__doc__, **CPU_SETTINGS).parse_args())
    results = {name: ROWS[name].run(experiment) for name in experiment.select_rows(ROWS)}
    rows = [
        (name, ROWS[name].intents, format_rmse(runs), format_micro_f1(runs)) for name, runs in results.items()
    ]
    print(experiment.format_heading(), Table(("Model", "Intents", "RMSE", "Micro-F1"), rows), sep="\n")


if __name__ == "__main__":
    main()
