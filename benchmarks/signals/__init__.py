"""The signal model on real text, beside simple baselines."""
