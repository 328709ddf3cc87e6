"""The training configuration, its presets and its automatic selection."""
