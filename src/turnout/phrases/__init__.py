"""The built-in phrases, all model-written. They are turns that name none of the user's routes."""

from collections import defaultdict
from collections.abc import Collection
from importlib.resources import files

import yaml

LANGUAGES = ("en", "de", "fr", "es", "pt", "zh")


def load_phrases(languages: Collection[str]) -> dict[str, list[str]]:
    """Return the phrases by kind, such as `follow_up` or `greeting`."""
    phrases: dict[str, list[str]] = defaultdict(list)
    for language in languages:
        text_by_kind = yaml.safe_load((files(__name__) / "dialog" / f"{language}.yaml").read_bytes())
        for kind, lines in text_by_kind.items():
            phrases[kind] += lines.strip().splitlines()
    return dict(phrases)
