"""Turnout: who should answer, how satisfied the user is, and when a person should take over."""

from turnout.errors import TurnoutError
from turnout.policy.decision import Decision
from turnout.router import Dialog, Router

__all__ = ["Decision", "Dialog", "Router", "TurnoutError"]
