import pytest

from tests.config.test_config import load_config
from turnout.config import Config
from turnout.errors import ConfigError


@pytest.mark.parametrize("word", ["no", "yes", "on", "404", "007", "1.10", "09:00", "2025-01-02"])
def test_scalars_are_loaded_as_strings(tmp_path, word):
    routes = load_config(tmp_path, f"routes:\n  {word}:\n    examples: [{word}]\n").routes
    assert {name: route.examples for name, route in routes.items()} == {word: (word,)}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_windows_encodings_are_decoded(tmp_path, encoding):
    config = load_config(tmp_path, "routes:\r\n  gebühr:\r\n    examples: [Wofür sind die 5 €]\r\n", encoding)
    assert config.routes["gebühr"].examples == ("Wofür sind die 5 €",)


def test_anchors_and_merge_keys_are_supported(tmp_path):
    config = load_config(tmp_path, "routes:\n  a: &desk {team: desk}\n  b: {<<: *desk, always_human: true}\n")
    assert (config.routes["b"].team, config.routes["b"].always_human) == ("desk", True)


def test_question_marks_are_allowed_in_flow_sequences(tmp_path):
    config = load_config(tmp_path, "routes:\n  a:\n    examples: [Where is my invoice?, Can I pay later?]\n")
    assert config.routes["a"].examples == ("Where is my invoice?", "Can I pay later?")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("routes:\n\ta: {}\n", "line 2: .*Indent with spaces"),
        ("routes:\n  a:\n    examples:\n    - 'It's late'\n", "line 4: .*in quotes"),
        ("routes: !!python/name:os.getcwd\n", "line 1: could not determine a constructor"),
        ("Just some notes.\n", "line 1: expected keys with values"),
        ("routes: \x01\n", "not a YAML file"),
    ],
)
def test_syntax_error_has_line_number_and_hint(tmp_path, text, message):
    with pytest.raises(ConfigError, match=message):
        load_config(tmp_path, text)


def test_missing_file_error_names_the_path(tmp_path):
    with pytest.raises(ConfigError, match=r"absent\.yaml: No such file"):
        Config.load(tmp_path / "absent.yaml")
