from importlib.resources import files

import pytest

from turnout.phrases import LANGUAGES, load_phrases


def test_every_phrase_file_is_listed_in_languages():
    file_names = {path.name for path in (files("turnout.phrases") / "dialog").iterdir()}
    assert file_names == {f"{language}.yaml" for language in LANGUAGES}


@pytest.mark.parametrize("language", LANGUAGES)
def test_phrase_file_has_every_kind_and_states_authorship(language):
    phrases = load_phrases([language])
    assert phrases.keys() == load_phrases(["en"]).keys()
    assert all(lines and all(line.strip() for line in lines) for lines in phrases.values())
    text = (files("turnout.phrases") / "dialog" / f"{language}.yaml").read_text("utf-8")
    assert "model-written" in text.splitlines()[0].lower()


def test_asides_are_not_requests_or_off_topic():
    kinds = {kind: {line.casefold() for line in lines} for kind, lines in load_phrases(LANGUAGES).items()}
    assert kinds["aside"].isdisjoint(kinds["opener"] | kinds["off_topic"])
