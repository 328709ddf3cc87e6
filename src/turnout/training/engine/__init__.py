"""The training loop, with its checkpoints and progress output."""
