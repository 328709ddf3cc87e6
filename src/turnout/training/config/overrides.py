"""Applies the --epochs and --gate-size options to a training configuration."""

from turnout.errors import ConfigError
from turnout.network.settings import ModelKind
from turnout.training.config.presets import PRESETS
from turnout.training.config.training_config import TrainingConfig


def override_gate_size(config: TrainingConfig, gate_size: int) -> TrainingConfig:
    if not config.network.utterance_vectors:
        gated_presets = [name for name, preset in PRESETS.items() if preset.network.utterance_vectors]
        raise ConfigError(
            f"--gate-size does not apply to the preset '{config.preset}', which has no gates. "
            f"Omit it, or use --preset with one of: {', '.join(gated_presets)}."
        )
    return config.copy_with(network=config.network.copy_with(ic_gate_size=gate_size))


def override_epochs(config: TrainingConfig, epochs: int) -> TrainingConfig | None:
    """Return None if no stage of this configuration trains in epochs on the user's data."""
    if config.network.kind != ModelKind.FEW_SHOT:
        return config.copy_with(optimizer=config.optimizer.copy_with(epochs=epochs))
    if config.finetuning is None:
        return None
    optimizer = config.finetuning.optimizer.copy_with(epochs=epochs)
    return config.copy_with(finetuning=config.finetuning.copy_with(optimizer=optimizer))
