"""The manifest before training: which outputs the model has, given the labels in the data."""

from dataclasses import replace

from turnout.config import Config, RouteConfig
from turnout.config.data import DataConfig
from turnout.network.pretrained import load_encoder_config
from turnout.network.settings import ModelKind
from turnout.network.window import get_max_window_tokens
from turnout.runtime.manifest import Manifest
from turnout.text.settings import SpecialTokens, TextSettings
from turnout.training.config.training_config import TrainingConfig
from turnout.training.dataset.training_data import DEFAULT_ROUTE, TrainingData


def build_manifest(
    training_data: TrainingData, config: TrainingConfig, special_tokens: SpecialTokens
) -> Manifest:
    weights = config.loss
    routes = training_data.list_routes() if weights.route else (DEFAULT_ROUTE,)
    has_handoff_labels = any(message.handoff is not None for message in training_data.iter_messages())
    return Manifest(
        routes=routes,
        intents=training_data.list_intents(),
        scale=training_data.compute_rating_scale() if weights.satisfaction else None,
        predicts_handoff=bool(weights.handoff) and has_handoff_labels,
        predicts_scope=bool(weights.scope) and routes != (DEFAULT_ROUTE,),
        predicts_intent=bool(weights.intent),
        text=_build_text_settings(config, special_tokens),
        batchable=config.network.is_cnn_only,
        config=_build_saved_config(training_data.config, routes),
    )


def _build_text_settings(config: TrainingConfig, special_tokens: SpecialTokens) -> TextSettings:
    settings = TextSettings(special=special_tokens, mask=config.mask, paper_cleaning=config.paper_cleaning)
    if config.network.kind != ModelKind.WINDOW:
        return settings
    # `max_tokens` excludes the start and end tokens.
    max_tokens = get_max_window_tokens(load_encoder_config(config.network.encoder)) - 2
    return replace(settings, window=config.network.window_messages, max_tokens=max_tokens)


def _build_saved_config(user_config: Config, routes: tuple[str, ...]) -> Config:
    """Keep teams, policy and signal phrases. Examples, bots and secrets must not be saved with the model."""
    saved_routes = {
        name: RouteConfig(team=route.team, always_human=route.always_human)
        for name, route in user_config.routes.items()
        if name in routes and (route.team or route.always_human)
    }
    data = DataConfig(team_routes=user_config.data.team_routes)
    return Config(routes=saved_routes, policy=user_config.policy, signals=user_config.signals, data=data)
