"""Tokenization settings, saved with the model.

`Model.id` hashes their `repr`, so renaming a class or a field changes the id of every model.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class SpecialTokens:
    start: int
    end: int
    pad: int


@dataclass(frozen=True)
class TextSettings:
    special: SpecialTokens
    max_tokens: int = 126  # of one message, without its start and end tokens
    mask: bool = False  # e-mail addresses, phone and card numbers
    paper_cleaning: bool = False  # the module-selection paper's text preparation
    window: int | None = None  # messages that a window model reads, 0 for all; None for a stream model
