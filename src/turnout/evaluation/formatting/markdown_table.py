"""Aligned Markdown tables, and number formats for their cells."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.cells import cell_len

MISSING = "-"


@dataclass(frozen=True)
class Table:
    header: Sequence[str]
    rows: Sequence[Sequence[str]]

    def __str__(self) -> str:
        cells = [[_escape_cell(text) for text in row] for row in (self.header, *self.rows)]
        widths = [max(3, *map(cell_len, column)) for column in zip(*cells, strict=True)]
        cells.insert(1, ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])])
        return "\n".join(_format_row(row, widths) for row in cells)


def format_percent(fraction: float | None, digits: int = 1) -> str:
    return MISSING if fraction is None else f"{fraction:.{digits}%}"


def format_decimal(value: float | None, digits: int = 3) -> str:
    return MISSING if value is None else f"{value:.{digits}f}"


def replace_unprintable(text: str) -> str:
    """Route names come from the data, so they can contain control characters."""
    return "".join(character if character.isprintable() else " " for character in text)


def _escape_cell(text: str) -> str:
    return replace_unprintable(text).replace("|", r"\|").replace("<", r"\<")


def _format_row(row: list[str], widths: list[int]) -> str:
    paddings = [" " * (width - cell_len(text)) for text, width in zip(row, widths, strict=True)]
    padded = [
        row[0] + paddings[0],
        *(padding + text for padding, text in zip(paddings[1:], row[1:], strict=True)),
    ]
    return f"| {' | '.join(padded)} |"
