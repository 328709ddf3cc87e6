"""Decisions on a history that the caller keeps."""

import asyncio
from collections.abc import Collection, Sequence
from typing import Any

from turnout.policy.decision import Decision
from turnout.service.domain.model_reloader import ModelReloader
from turnout.service.domain.rollout import RolloutMode, RolloutService
from turnout.service.observability.metrics import count_decision
from turnout.service.store import Store


class StatelessRouter:
    def __init__(self, store: Store, models: ModelReloader, rollout: RolloutService) -> None:
        self._store, self._models, self._rollout = store, models, rollout

    async def resolve_mode(self) -> RolloutMode:
        return await self._store.read(self._rollout.resolve_mode, None)

    async def route_messages(
        self,
        messages: Sequence[Any],
        force: str | None = None,
        allowed: Collection[str] | None = None,
    ) -> Decision:
        router = self._models.router

        async def run_router(automatic: bool) -> Decision:
            return await asyncio.to_thread(
                router.route, messages, force=force, allowed=allowed, automatic=automatic
            )

        decision = await run_router(automatic=True)
        # The mode is read only if it changes the action, so that other requests work without the database.
        if decision.action == "handoff":
            manual_decision = await run_router(automatic=False)
            if manual_decision.action != "handoff" and not (await self.resolve_mode()).automatic:
                decision = manual_decision
        count_decision(decision)
        return decision
