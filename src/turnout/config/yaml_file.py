"""YAML loading that keeps scalars as strings and reports errors with line numbers."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from turnout.errors import ConfigError
from turnout.text.decoding import decode_bytes

Model = TypeVar("Model", bound=BaseModel)
KeyPath = Sequence[str | int]
_MAX_ALIASED_NODES = 100_000
_NODE_SIZE = 50  # the cost of a node, in characters of text
_SENSITIVE_KEYS = {"url", "webhook", "bot", "fallback", "chatwoot"}


class _TextLoader(yaml.composer.Composer, yaml.CSafeLoader):
    """Loads `no`, `404` and `09:00` as strings. The schema converts numeric fields."""

    def __init__(self, text: str) -> None:
        # libyaml's parser, since PyYAML's own refuses a '?' inside [a, list].
        yaml.CSafeLoader.__init__(self, text)
        yaml.composer.Composer.__init__(self)
        self._node_sizes: dict[yaml.Node, int] = {}  # with aliases expanded
        self._max_size = _NODE_SIZE * (len(text) + _MAX_ALIASED_NODES)

    def compose_node(self, parent: yaml.Node | None, index: Any) -> yaml.Node:
        """Reject nested aliases, whose expansion is exponential in the size of the file."""
        is_alias = self.check_event(yaml.AliasEvent)
        node = super().compose_node(parent, index)
        if is_alias:
            return node
        if isinstance(node, yaml.ScalarNode):
            size = len(node.value)
        else:
            children = chain.from_iterable(node.value) if isinstance(node, yaml.MappingNode) else node.value
            # A child without a size is an alias of an ancestor, which expands without end.
            size = sum(self._node_sizes.get(child, self._max_size) for child in children)
        self._node_sizes[node] = _NODE_SIZE + size
        if size >= self._max_size:
            problem = f"aliases expand to more than the limit of {_MAX_ALIASED_NODES:,} values; nest fewer"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=node.start_mark)
        return node

    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        node = super().compose_mapping_node(anchor)
        first_lines: dict[str, int] = {}
        for key, _ in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise yaml.MarkedYAMLError(problem="a key must be text", problem_mark=key.start_mark)
            name = key.value.strip()
            if name in first_lines:
                problem = f"'{name}' is repeated from line {first_lines[name]}; merge the two"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
            first_lines[name] = key.start_mark.line + 1
            if key.tag == "tag:yaml.org,2002:null":
                key.tag = self.DEFAULT_SCALAR_TAG
        return node


_TextLoader.yaml_implicit_resolvers = {}
_TextLoader.add_implicit_resolver("tag:yaml.org,2002:null", re.compile(r"^(?:~|null|)$"), ["~", "n", ""])
_TextLoader.add_implicit_resolver("tag:yaml.org,2002:merge", re.compile(r"^<<$"), ["<"])


class YamlFile:
    def __init__(self, path: Path, encoding: str | None = None) -> None:
        self.path = path
        try:
            loader = _TextLoader(
                decode_bytes(path.read_bytes(), path, encoding).replace("\N{NO-BREAK SPACE}", " ")
            )
            self._root = loader.get_single_node()
            self.values = self._root and loader.construct_document(self._root)
        except OSError as error:
            raise ConfigError(f"{path}: {error.strerror}. Check the path.") from None
        except RecursionError:
            raise ConfigError(f"{path}: lists or mappings are nested too deeply.") from None
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            hint = " Indent with spaces, and put text with ':' or quotes in quotes." if error.context else ""
            raise ConfigError(f"{path}, line {line}: {error.problem}.{hint}") from None
        except yaml.YAMLError as error:
            raise ConfigError(f"{path}: not a YAML file ({str(error).splitlines()[0]}).") from None

    def validate(self, model: type[Model]) -> Model:
        try:
            return model.model_validate(self.values)
        except ValidationError as error:
            first_error = error.errors()[0]
            raise self.build_error(first_error["loc"], _format_error(first_error, model)) from None

    def build_error(self, key_path: KeyPath, problem: str) -> ConfigError:
        suffix = f" ({'.'.join(map(str, key_path))})" if key_path else ""
        return ConfigError(f"{self.path}, line {self._find_line(key_path)}{suffix}: {problem}")

    def _find_line(self, key_path: KeyPath) -> int:
        node, line = self._root, 0
        for key_or_index in key_path:
            if isinstance(node, yaml.MappingNode):
                for key, value in node.value:
                    if key.value == key_or_index:
                        node, line = value, key.start_mark.line
            elif isinstance(node, yaml.SequenceNode) and isinstance(key_or_index, int):
                node = node.value[key_or_index]
                line = node.start_mark.line
        return line + 1


def _format_error(error: ErrorDetails, model: type[BaseModel]) -> str:
    if error["type"] == "extra_forbidden":
        schema = model.model_json_schema()
        known_keys = {
            key for part in (schema, *schema["$defs"].values()) for key in part.get("properties", ())
        }
        suggestions = get_close_matches(str(error["loc"][-1]), known_keys - {error["loc"][-1]}, n=1)
        return "unknown key. " + (
            f"Did you mean '{suggestions[0]}'?" if suggestions else "Check its name and indent."
        )
    if error["type"] == "string_type" and isinstance(error["input"], dict):
        return "expected text. Put text that contains ': ' in quotes."
    if error["type"] == "tuple_type":
        return "expected a list, with '- ' before each item."
    if error["type"] == "model_type":
        return f"expected keys with values, such as 'examples: [...]'{_format_input(error)}."
    return f"{error['msg'].removeprefix('Value error, ').rstrip('.')}{_format_input(error)}."


def _format_input(error: ErrorDetails) -> str:
    """Quote the invalid value, unless it is a collection or its key may contain a secret."""
    key = str(error["loc"][-1]) if error["loc"] else ""
    if key in _SENSITIVE_KEYS or key.endswith("_env") or isinstance(error["input"], dict | list):
        return ""
    return f"; found {error['input']!r:.60}"
