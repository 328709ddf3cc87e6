"""The checks of a model against turnout.yaml, at start-up and at each swap."""

from functools import partial

from turnout.policy.rules import Rules
from turnout.router import Router
from turnout.service.bots.dispatcher import validate_bot_coverage
from turnout.service.channels.chatwoot.webhook import validate_team_mapping
from turnout.service.container import ServiceContainer
from turnout.service.store.queries.reports import sum_counters


def register_model_checks(container: ServiceContainer) -> None:
    """Check the current model now, and each later one before it is used."""
    container.models.set_validator(partial(_validate_router, container))


def _validate_router(container: ServiceContainer, router: Router) -> None:
    manifest = router.model.manifest
    config = container.deployment_config.merge_with_saved(manifest.config)
    with container.store.open_transaction(writing=False) as tx:
        # A route that an earlier model decided on is not a typo.
        removed_routes = sum_counters(tx, "routes").keys() - set(router.routes)
        team_names = container.teams.list_names(tx, router.rules)
    current_config = config.filter_routes(config.routes.keys() - removed_routes)
    validate_bot_coverage(
        config, Rules.build(router.routes, manifest.thresholds, manifest.scale, current_config)
    )
    if config.chatwoot:
        validate_team_mapping(config.chatwoot, team_names)
