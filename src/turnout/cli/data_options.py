"""The flags for reading DATA, shared by every command that takes it.

    @add_read_flags
    def command(data: Path, config: ConfigFile = None, *, reading: ReadFlags) -> None:
        options = reading.build_options(config)  # a Config, the path of a turnout.yaml, or None

`add_read_flags` replaces the parameter `reading` with the flags. A flag overrides the `data` section.
"""

import gc
import inspect
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer
from pydantic import ValidationError

from turnout.config import Config
from turnout.config.data import DataConfig
from turnout.data.options import ReadOptions
from turnout.errors import ConfigError

_FLAG_NAMES = {"columns": "--column", "roles": "--role", "date_order": "--date-order"}


def _build_option(name: str, metavar: str, help_text: str) -> Any:
    flag = _FLAG_NAMES.get(name, f"--{name}")
    return typer.Option(flag, metavar=metavar, help=help_text, rich_help_panel="Reading files")


@dataclass(frozen=True)
class ReadFlags:
    encoding: Annotated[
        str | None, _build_option("encoding", "NAME", "Such as cp1250. Default: detected.")
    ] = None
    columns: Annotated[
        list[str] | None,
        _build_option("columns", "FIELD=HEADER", "Name a table's column, as in content=Body."),
    ] = None
    roles: Annotated[
        list[str] | None,
        _build_option("roles", "WORD=ROLE", "Map a role value or a speaker's name, as in Guest=user."),
    ] = None
    scale: Annotated[
        str | None, _build_option("scale", "LOW-HIGH", "The rating scale: 1-5, 0-10, good/bad...")
    ] = None
    date_order: Annotated[str | None, _build_option("date_order", "dmy|mdy", "How to read 01/02/2025.")] = (
        None
    )
    sheet: Annotated[str | None, _build_option("sheet", "NAME", "The workbook's sheet to read.")] = None

    def build_options(self, config: Config | Path | None = None) -> ReadOptions:
        data = (Config.load(config) if isinstance(config, Path) else config or Config()).data
        values = data.model_dump()
        for name, flag_value in asdict(self).items():
            if isinstance(flag_value, list | tuple):
                values[name] |= dict(_parse_pair(name, text) for text in flag_value)
            elif flag_value is not None:
                values[name] = flag_value
        try:
            return ReadOptions.from_config(DataConfig.model_validate(values))
        except ValidationError as error:
            first_error = error.errors()[0]
            name, problem = str(first_error["loc"][0]), first_error["msg"].removeprefix("Value error, ")
            raise ConfigError(
                f"{_FLAG_NAMES.get(name, f'--{name}')}: {problem}; found {first_error['input']!r}."
            ) from None


def split_files_and_config(data: list[Path], config: Path | None) -> tuple[list[Path], Path | None]:
    """Separate the data files from a turnout.yaml, which may be passed among them."""
    from turnout.data.rasa_nlu import YAML_SUFFIXES, is_nlu_file

    configs = {path for path in data if path.suffix.lower() in YAML_SUFFIXES and not is_nlu_file(path)}
    configs |= {config} if config else set()
    if len(configs) > 1:
        raise ConfigError(
            f"Give one turnout.yaml, not {len(configs)}: {', '.join(sorted(map(str, configs)))}."
        )
    return [path for path in data if path not in configs], next(iter(configs), None)


def _parse_pair(name: str, text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise ConfigError(f"{_FLAG_NAMES[name]} takes two names joined by '='; found {text!r}. See --help.")
    return key.strip(), value.strip()


def add_read_flags(command: Callable[..., None]) -> Callable[..., None]:
    flags = inspect.signature(ReadFlags).parameters

    @wraps(command)
    def run_with_flags(**arguments: Any) -> None:
        # Conversations are millions of long-lived objects, which the garbage collector would rescan often.
        gc.set_threshold(50_000)
        reading = ReadFlags(**{name: arguments.pop(name) for name in flags})
        command(**arguments, reading=reading)

    command_parameters = [
        p for p in inspect.signature(command, eval_str=True).parameters.values() if p.name != "reading"
    ]
    parameters = [*command_parameters, *(flag.replace(kind=flag.KEYWORD_ONLY) for flag in flags.values())]
    vars(run_with_flags)["__signature__"] = inspect.Signature(parameters)
    run_with_flags.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run_with_flags


@contextmanager
def log_column_mapping() -> Iterator[None]:
    """Print the field that each table column is mapped to."""
    logger, handler = logging.getLogger("turnout.data"), logging.StreamHandler()
    logger.setLevel(logging.INFO)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
        logger.setLevel(logging.NOTSET)
