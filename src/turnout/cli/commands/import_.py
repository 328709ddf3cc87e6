import os
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Annotated, Literal

import typer

from turnout.cli.data_options import ReadFlags, add_read_flags, log_column_mapping
from turnout.cli.options import ConfigFile
from turnout.conversation import Conversation
from turnout.data.read_report import ReadReport
from turnout.errors import InputError

command = typer.Typer(help="Convert an export or a corpus to Turnout's JSON Lines.", no_args_is_help=True)

Sources = Annotated[list[Path], typer.Argument(metavar="PATH...", help="Files, or directories of them.")]
OutputPath = Annotated[
    Path | None, typer.Option("--out", help="A .jsonl or .jsonl.gz file. Default: stdout.")
]
Split = Annotated[
    Literal["train", "dev", "test"] | None, typer.Option(help="The split to read. Default: train.")
]


def _validate_output_path(out: Path | None, sources: Sequence[Path]) -> None:
    if out is None:
        return
    if out.exists() and {out.resolve(), out.resolve().parent} & {source.resolve() for source in sources}:
        raise InputError(f"--out {out} would overwrite a file that is being read. Choose another path.")
    if not out.name.lower().removesuffix(".gz").endswith((".jsonl", ".ndjson")):
        raise InputError(f"--out takes a file named .jsonl or .jsonl.gz; found {out}.")
    out.parent.mkdir(parents=True, exist_ok=True)


def _run_import(
    read: Callable[[ReadReport], Iterable[Conversation]], out: Path | None, sources: Sequence[Path]
) -> None:
    from turnout.data.importers.output import save_conversations

    _validate_output_path(out, sources)
    report = ReadReport()
    print(save_conversations(read(report), out, report), file=sys.stderr)


def _add_source(name: str, module: str, function: str, summary: str) -> None:
    @command.command(name, help=summary)
    @add_read_flags
    def import_source(
        paths: Sources, out: OutputPath = None, config: ConfigFile = None, *, reading: ReadFlags
    ) -> None:
        read_source = getattr(import_module(f"turnout.data.importers.{module}"), function)
        with log_column_mapping():
            _run_import(partial(read_source, paths, reading.build_options(config)), out, paths)


_add_source("rasa", "rasa", "read_export", "Rasa's nlu.yml, trackers, broker events or SQL events table.")
_add_source("intercom", "intercom", "read_export", "Intercom conversations with their parts.")
_add_source("zendesk", "zendesk", "read_export", "Zendesk's JSON export or API responses, with ratings.")
_add_source("openai", "openai", "read_export", "OpenAI-style chats, ShareGPT files or LiteLLM logs.")
_add_source(
    "table", "table", "read_export", "A table, with each transfer from a bot to a person as a handoff."
)
_add_source("uss", "corpora", "read_uss", "The User Satisfaction Simulation corpus.")


@command.command("chatwoot")
@add_read_flags
def import_chatwoot(
    sources: Annotated[
        list[str], typer.Argument(metavar="URL | PATH...", help="Chatwoot's URL, or saved API responses.")
    ],
    account: Annotated[int, typer.Option(help="The number after /accounts/ in Chatwoot's address bar.")] = 1,
    out: OutputPath = None,
    config: ConfigFile = None,
    *,
    reading: ReadFlags,
) -> None:
    """Download a Chatwoot account, with the token in CHATWOOT_API_TOKEN. Run it again to resume."""
    from rich.console import Console
    from rich.progress import track

    from turnout.data.importers import chatwoot as chatwoot_importer
    from turnout.data.importers.chatwoot_api import (
        TOKEN_VARIABLE,
        ChatwootAccount,
        download_conversations,
        get_journal_path,
    )

    options = reading.build_options(config)
    if not sources[0].lower().startswith(("http://", "https://")):
        paths = [Path(source) for source in sources]
        _run_import(partial(chatwoot_importer.read_export, paths, options), out, paths)
        return
    if out is None or len(sources) > 1:
        raise InputError(
            "A download takes one URL and --out FILE.jsonl; progress is saved next to that file."
        )
    chatwoot_account = ChatwootAccount(sources[0], account, os.environ.get(TOKEN_VARIABLE, "").strip())
    journal_path = get_journal_path(chatwoot_account, out, options)
    console = Console(stderr=True)
    with closing(chatwoot_account):
        track_progress = partial(track, description="Downloading", console=console)
        download = partial(download_conversations, chatwoot_account, journal_path, options)
        _run_import(lambda report: download(report, track_progress), out, [])
    journal_path.unlink()


@command.command("multiwoz")
@add_read_flags
def import_multiwoz(
    directory: Annotated[
        Path, typer.Argument(metavar="DIR", help="Contains dialog_acts.json, train, dev and test.")
    ],
    split: Split = None,
    paper_filter: Annotated[
        bool,
        typer.Option(
            "--paper-filter",
            help="Drop dialogs with hospital or police, or with a user turn of no domain or of several.",
        ),
    ] = False,
    out: OutputPath = None,
    config: ConfigFile = None,
    *,
    reading: ReadFlags,
) -> None:
    """MultiWOZ 2.2."""
    from turnout.data.importers.corpora import read_multiwoz

    _run_import(
        partial(read_multiwoz, directory, split, paper_filter, reading.build_options(config)),
        out,
        [directory],
    )


@command.command("sgd")
@add_read_flags
def import_sgd(
    paths: Sources,
    split: Split = None,
    out: OutputPath = None,
    config: ConfigFile = None,
    *,
    reading: ReadFlags,
) -> None:
    """The Schema-Guided Dialogue corpus."""
    from turnout.data.importers.corpora import read_sgd

    _run_import(lambda _: read_sgd(paths, split, reading.build_options(config)), out, paths)
