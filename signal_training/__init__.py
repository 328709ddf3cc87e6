"""Training of the signal model that ships in `turnout.signals`. It is not part of the wheel."""
