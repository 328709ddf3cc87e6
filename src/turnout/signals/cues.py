"""The message network's outputs."""

from typing import NamedTuple


class Cues(NamedTuple):
    """Probabilities for one message, read without its context."""

    person: float = 0.0
    withdrawal: float = 0.0
    frustration: float = 0.0
    emergency: float = 0.0
    repetition: float = 0.0  # "as I said"
    rejection: float = 0.0  # "that is not what I asked"
    agreement: float = 0.0  # "yes please"
    refusal: float = 0.0  # "no thanks", "never mind"
    small_talk: float = 0.0  # a greeting, thanks or a filler
    fragment: float = 0.0  # a bare name, number or choice
    sarcasm: float = 0.0
    unreadable: float = 0.0  # an unsupported language
    # Of a reply:
    offer: float = 0.0  # "shall I transfer you to a colleague?"
    unhelpful: float = 0.0


CUE_NAMES = Cues._fields
REPLY_CUE_NAMES = ("offer", "unhelpful")
