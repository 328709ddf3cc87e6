"""The papers' models, as training configurations of a WindowNetwork."""

from typing import Any

from turnout.errors import ConfigError
from turnout.network.loss import LossWeights
from turnout.network.settings import ModelKind, NetworkSettings
from turnout.training.config.training_config import OptimizerConfig, TrainingConfig

_DISABLED_TASKS = {"scope": 0.0, "handoff": 0.0, "intent": 0.0}


def _build_window_settings(encoder: str, **settings: Any) -> NetworkSettings:
    return NetworkSettings(kind=ModelKind.WINDOW, encoder=encoder, dropout=0.1, **settings)


def _build_module_selection_config(window_messages: int) -> TrainingConfig:
    return TrainingConfig(
        network=_build_window_settings("google-bert/bert-base-uncased", window_messages=window_messages),
        optimizer=OptimizerConfig(epochs=3, batch_size=16, learning_rate=5e-5),
        loss=LossWeights(satisfaction=0.0, **_DISABLED_TASKS),
        paper_cleaning=True,
    )


def _build_g3m_config(alpha: float = 0.9, beta: float = 1.0, **settings: Any) -> TrainingConfig:
    return TrainingConfig(
        network=_build_window_settings("google-bert/bert-base-cased", **settings),
        optimizer=OptimizerConfig(epochs=5, batch_size=16, learning_rate=2e-5),
        loss=LossWeights(satisfaction=alpha, route=beta, head_decay=0.01, **_DISABLED_TASKS),
        next_utterance=True,
    )


PRESETS = {
    "current-turn": _build_module_selection_config(1),
    "l2t": _build_module_selection_config(3),
    "l4t": _build_module_selection_config(5),
    "fh": _build_module_selection_config(0),
    "g3m": _build_g3m_config(utterance_vectors=True, ic_gate_size=4, nc_gate=True),
    "g3m-no-ic": _build_g3m_config(utterance_vectors=True, nc_gate=True),
    "g3m-no-nc": _build_g3m_config(utterance_vectors=True, ic_gate_size=4),
    "g3m-no-gates": _build_g3m_config(utterance_vectors=True),
    "vmm": _build_g3m_config(),
    "single-route": _build_g3m_config(alpha=0.0),
    "single-satisfaction": _build_g3m_config(beta=0.0),
}


def build_preset_config(name: str, encoder: str | None = None, layers: int | None = None) -> TrainingConfig:
    if name not in PRESETS:
        raise ConfigError(f"Unknown preset '{name}'. Use one of: default, {', '.join(PRESETS)}.")
    config = PRESETS[name]
    network = config.network.copy_with(encoder=encoder or config.network.encoder, layers=layers)
    return config.copy_with(preset=name, network=network)
