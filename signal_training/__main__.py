"""Train the signal model, and write it into the package."""

import logging
from argparse import ArgumentParser
from pathlib import Path

from signal_training.pipeline import Pipeline, Settings
from turnout.signals.network import MODEL_PATH


def main() -> None:
    parser = ArgumentParser(prog="python -m signal_training", description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"), help="the corpora")
    parser.add_argument("--cache", type=Path, default=Path("signal_training/work"), help="stage results")
    parser.add_argument("--out", type=Path, default=MODEL_PATH)
    parser.add_argument("--teacher", default=Settings.teacher_encoder, help="an English sentence encoder")
    parser.add_argument("--scale", type=float, default=Settings.scale, help="multiplies every sample count")
    parser.add_argument("--seed", type=int, default=Settings.seed)
    arguments = parser.parse_args()
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("signal_training").setLevel(logging.INFO)
    arguments.cache.mkdir(parents=True, exist_ok=True)
    settings = Settings(
        arguments.data, arguments.cache, arguments.teacher, scale=arguments.scale, seed=arguments.seed
    )
    Pipeline(settings).write_model(arguments.out)


if __name__ == "__main__":
    main()
