"""Each preset trains a few steps with BERT-base, and then serves a dialog.

python -m benchmarks.papers.full_encoder [--encoder NAME] [--presets NAME...]
"""

import argparse
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from turnout import Router
from turnout.data.reading import read_all
from turnout.evaluation.formatting.markdown_table import Table, format_decimal
from turnout.training.config.presets import PRESETS, build_preset_config
from turnout.training.dataset.training_data import build_training_data
from turnout.training.pipeline import train_model

# Three conversations of three messages, in batches of three: two or three steps.
CONVERSATION_COUNT, MESSAGE_COUNT, BATCH_SIZE = 3, 3, 3


def train_and_route(config, training_data):
    optimizer = config.optimizer.copy_with(epochs=1, batch_size=BATCH_SIZE)
    with TemporaryDirectory() as work_directory:
        directory = Path(work_directory) / "model"
        train_model(
            training_data,
            config.copy_with(optimizer=optimizer, quantize=False),
            directory,
        )
        dialog = Router.load(directory).start()
        dialog.user("I'd like two tickets for a concert.")
        dialog.assistant("On which day?")
        return dialog.user("Friday, please.")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--encoder", help="default: each preset's own")
    parser.add_argument("--presets", nargs="+", default=list(PRESETS))
    options = parser.parse_args()
    conversations = read_all([options.data / "uss-sgd" / "valid.jsonl.gz"])
    by_opening_route = {conversation.messages[0].route: conversation for conversation in conversations}
    truncated = [
        replace(conversation, messages=conversation.messages[:MESSAGE_COUNT])
        for conversation in by_opening_route.values()
    ]
    training_data, rows = build_training_data(truncated[:CONVERSATION_COUNT], truncated[:1]), []
    for name in options.presets:
        config = build_preset_config(name, options.encoder)
        decision = train_and_route(config, training_data)
        rows.append((name, config.network.encoder, decision.route, format_decimal(decision.satisfaction, 2)))
    print(Table(("Preset", "Encoder", "Route", "Satisfaction"), rows))


if __name__ == "__main__":
    main()
