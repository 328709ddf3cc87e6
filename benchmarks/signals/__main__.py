"""The signal model on data that its training did not see, with default thresholds and 95% intervals.

python -m benchmarks.signals [--part valid|test] [--tables NAME ...]
"""

from benchmarks.corpora import Corpora, build_parser
from benchmarks.signals.dialogs import build_dialog_table
from benchmarks.signals.messages import build_alert_table, build_frustration_table, build_language_table
from turnout import Router
from turnout.signals.model import SignalModel

TABLE_NAMES = ("alerts", "frustration", "languages", "dialogs")


def main():
    parser = build_parser(__doc__)
    parser.add_argument("--part", choices=("valid", "test"), default="test", help="tune on valid only")
    parser.add_argument("--tables", nargs="+", choices=TABLE_NAMES, default=TABLE_NAMES)
    arguments = parser.parse_args()
    model, corpora = SignalModel(), Corpora(arguments.data, arguments.models)
    builders = {
        "alerts": lambda: build_alert_table(model, arguments.data, arguments.part),
        "frustration": lambda: build_frustration_table(model, arguments.data),
        "languages": lambda: build_language_table(model, arguments.data, arguments.part),
        "dialogs": lambda: build_dialog_table(
            corpora, lambda name: Router.load(corpora.ensure_model(name)), arguments.part
        ),
    }
    for name in arguments.tables:
        print(builders[name](), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
