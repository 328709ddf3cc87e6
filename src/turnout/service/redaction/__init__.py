"""Removal of card numbers and other sensitive values before anything is stored."""

from turnout.service.redaction.card_context import CardContext
from turnout.service.redaction.redactor import Redactor

__all__ = ["CardContext", "Redactor"]
