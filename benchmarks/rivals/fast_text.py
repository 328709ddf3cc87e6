"""fastText on words and pairs of words, trained on the full logs."""

from tempfile import NamedTemporaryFile
from time import process_time

import fasttext

from benchmarks.rivals.words import build_labelled_windows, build_window_features

LABEL_PREFIX = "__label__"


def prepare_model(corpora, model_directory):
    start_time = process_time()
    with NamedTemporaryFile("w", encoding="utf-8") as lines:
        lines.writelines(
            f"{LABEL_PREFIX}{route} {text}\n"
            for text, route in zip(*build_labelled_windows(corpora), strict=True)
        )
        lines.flush()
        model = fasttext.train_supervised(
            lines.name, lr=0.5, epoch=10, dim=16, wordNgrams=2, bucket=200_000, thread=1, verbose=0
        )
    model.save_model(str(model_directory / "model.bin"))
    return process_time() - start_time


def load_router(model_directory):
    model = fasttext.load_model(str(model_directory / "model.bin"))
    return lambda history: model.predict(build_window_features(history))[0][0].removeprefix(LABEL_PREFIX)
