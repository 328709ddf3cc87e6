"""Routing metrics of the default model on each test set, through the exported model with no intents.

python -m benchmarks.accuracy [NAME ...] [--seeds 3]
"""

from statistics import fmean

from scipy.stats import sem, t

from benchmarks.corpora import TRAINING_TIME_FILE, Corpora, build_parser
from turnout import Router
from turnout.evaluation.figures import evaluate
from turnout.evaluation.formatting.markdown_table import Table, format_percent

FEW_SHOT_MODELS = ("multiwoz-10", "sgd-10", "banking77-10", "clinc150-10")
LOG_MODELS = ("multiwoz", "sgd", "crosswoz", "banking77", "clinc150")
COLUMNS = {
    "Micro-F1": "micro_f1",
    "Clarify as wrong": "in_scope_accuracy",
    "Out-of-scope recall": "out_of_scope_recall",
    "In scope, clarified": "in_scope_clarified",
    "Calibration error": "calibration_error",
}


def format_mean_with_interval(values):
    """The mean, with its 95% interval over seeds."""
    if None in values or len(values) == 1:
        return format_percent(values[0], 2)
    return f"{format_percent(fmean(values), 2)} ± {100 * t.ppf(0.975, len(values) - 1) * sem(values):.2f}"


def compute_routing_metrics(model_directory, test):
    router = Router.load(model_directory)
    routes = evaluate(router, test)["routes"]
    in_scope_accuracy = routes["in_scope_accuracy"]
    if routes["out_of_scope_messages"]:
        in_scope = [conversation for conversation in test if conversation.messages[0].route in router.routes]
        return routes | {"in_scope_clarified": evaluate(router, in_scope)["clarified"]}
    return routes | {"in_scope_clarified": 1 - in_scope_accuracy / routes["answered_precision"]}


def main():
    parser = build_parser(__doc__)
    parser.add_argument("names", nargs="*", default=LOG_MODELS + FEW_SHOT_MODELS)
    parser.add_argument("--seeds", type=int, default=1)
    arguments = parser.parse_args()
    corpora, rows = Corpora(arguments.data, arguments.models), []
    for name in arguments.names:
        model_directories = [corpora.ensure_model(name, seed) for seed in range(arguments.seeds)]
        runs = [
            compute_routing_metrics(model_directory, corpora.read(name, "test"))
            for model_directory in model_directories
        ]
        cells = (format_mean_with_interval([run[key] for run in runs]) for key in COLUMNS.values())
        rows.append([name, *cells, (model_directories[0] / TRAINING_TIME_FILE).read_text()])
    print(Table(["Trained on", *COLUMNS, "Training, s"], rows))


if __name__ == "__main__":
    main()
