"""G3M's Figure 3 on uss-sgd: both metrics against the size of V.

python -m benchmarks.papers.gate_size [--full] [--plot FILE.png]
"""

from pathlib import Path
from statistics import fmean

from matplotlib.figure import Figure

from benchmarks.papers.experiment import Experiment, build_parser, format_micro_f1, format_rmse
from benchmarks.papers.rows import CPU_SETTINGS
from turnout.evaluation.formatting.markdown_table import Table


def plot_results(results, path):
    figure = Figure(figsize=(7, 2.5), layout="constrained")
    metrics = (("rmse", "RMSE (lower is better)", 1), ("micro_f1", "Micro-F1, %", 100))
    for axes, (metric, label, factor) in zip(figure.subplots(1, 2), metrics, strict=True):
        axes.plot(list(results), [factor * fmean(r[metric] for r in runs) for runs in results.values()], "o-")
        axes.set(xlabel="Size of V", ylabel=label, xticks=list(results))
        axes.grid(alpha=0.3)
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path, dpi=100)


def main():
    parser = build_parser(__doc__, **CPU_SETTINGS)
    parser.add_argument("--sizes", type=int, nargs="+", default=[1, 4, 6, 16])
    parser.add_argument("--plot", type=Path, default=Path("docs/images/gate-size.png"))
    options = parser.parse_args()
    experiment = Experiment("uss-sgd", options)
    results = {
        size: experiment.run_preset("g3m", intents=True, ic_gate_size=size) for size in sorted(options.sizes)
    }
    plot_results(results, options.plot)
    rows = [(str(size), format_rmse(runs), format_micro_f1(runs)) for size, runs in results.items()]
    print(experiment.format_heading(), Table(("Size of V", "RMSE", "Micro-F1"), rows), sep="\n")


if __name__ == "__main__":
    main()
