"""Fast training on a subset of the built-in phrases. Run as a module, this is `turnout` with that subset."""

from functools import cache
from unittest.mock import patch

from turnout.cli import main
from turnout.phrases import load_phrases

PHRASES_PER_KIND = 30


@cache
def _sample_phrases():
    phrases_by_kind = load_phrases(["en"])
    return {kind: lines[:: len(lines) // PHRASES_PER_KIND + 1] for kind, lines in phrases_by_kind.items()}


def _load_phrase_subset(_languages):
    return _sample_phrases()


def patch_phrase_subset():
    return patch("turnout.training.dataset.builtin_phrases.load_phrases", _load_phrase_subset)


if __name__ == "__main__":
    with patch_phrase_subset():
        main()
