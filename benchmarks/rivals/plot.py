"""Accuracy against latency."""

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter


def plot_results(results, title, path):
    figure = Figure(figsize=(9, 5), layout="constrained")
    axes = figure.subplots()
    for result, marker in zip(results, "ooss^DDxx", strict=True):
        milliseconds = 1000 * result.get_latency_percentile(50)
        if result.accuracy is None:
            axes.axvline(milliseconds, color="grey", linestyle=":")
            label = f"{result.name} (not trained)"
            axes.text(
                milliseconds, 0.03, label, transform=axes.get_xaxis_transform(), rotation=90, ha="right"
            )
        else:
            label = f"{result.name}: {result.accuracy:.1%}"
            axes.scatter(milliseconds, result.accuracy, s=70, marker=marker, label=label)
    axes.set(xscale="log", xlabel="Median milliseconds per turn, one thread", ylabel="Accuracy", title=title)
    axes.xaxis.set_major_formatter("{x:g}")
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.grid(alpha=0.3)
    figure.legend(loc="outside lower center", ncols=2, frameon=False, fontsize="small")
    figure.savefig(path, dpi=130)
