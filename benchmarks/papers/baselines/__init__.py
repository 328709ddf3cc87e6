"""G3M's baselines (its section 5.4), and two that read no text. Each maps a Split to TurnLabels."""
