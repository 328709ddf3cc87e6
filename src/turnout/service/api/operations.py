"""Health, metrics, rollout controls, the model and the outbox."""

import asyncio
from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from prometheus_client import CONTENT_TYPE_LATEST
from starlette.responses import PlainTextResponse

from turnout.errors import ModelError
from turnout.service.analytics.gauges import render_gauges
from turnout.service.analytics.shadow_agreement import Agreement, compute_agreement
from turnout.service.api.schemas import ControlsBody, Limit, ModelView, RowId
from turnout.service.container import ServiceContainer
from turnout.service.domain.rollout import Controls
from turnout.service.errors import UnavailableError
from turnout.service.jobs import SECONDS_PER_DAY
from turnout.service.observability import metrics
from turnout.service.schemas import DeliveryView
from turnout.service.store.outbox import list_deliveries_with_errors, reset_abandoned_delivery


def add_routes(router: APIRouter, container: ServiceContainer) -> None:
    store = container.store

    @router.get("/healthz", openapi_extra={"security": []})
    async def health() -> dict[str, str]:
        """200 when the service can store a message. It needs no key."""
        await store.check_health()
        return {"status": "ok"}

    @router.get("/metrics", response_class=PlainTextResponse)
    async def prometheus_metrics() -> Response:
        text = await asyncio.to_thread(metrics.render_counters)
        with suppress(UnavailableError):  # the counters are served during a database outage too
            text += await store.read(render_gauges, container.teams)
        return Response(text, media_type=CONTENT_TYPE_LATEST)

    @router.get("/v1/controls")
    async def get_controls() -> Controls:
        return await store.read(container.rollout.get_controls)

    @router.patch("/v1/controls")
    async def update_controls(body: ControlsBody) -> Controls:
        """Takes effect at once on every replica, and persists across restarts."""
        return await store.write(container.rollout.update_controls, **body.model_dump(exclude_unset=True))

    @router.get("/v1/agreement")
    async def get_agreement(days: Annotated[float, Query(gt=0, le=36_500)] = 30) -> Agreement:
        """How shadow mode's decisions compare with the feedback of the last days."""
        return await store.read(lambda tx: compute_agreement(tx, tx.now - days * SECONDS_PER_DAY))

    @router.get("/v1/model")
    async def get_model() -> ModelView:
        current_router = container.models.router
        return ModelView(
            id=current_router.model.id, routes=current_router.routes, refused=container.models.load_error
        )

    @router.post("/v1/model/reload")
    async def reload_model() -> ModelView:
        """Check the model directory now, as each worker does every second. 422 if it is damaged."""
        await asyncio.to_thread(container.models.reload_if_changed)
        if container.models.load_error:
            raise ModelError(f"{container.models.load_error} The previous model is still serving.")
        return await get_model()

    @router.get("/v1/deliveries/failed", response_model=list[DeliveryView])
    async def list_failed_deliveries(limit: Limit = 100) -> Any:
        """Deliveries whose last attempt failed, newest first."""
        return await store.read(list_deliveries_with_errors, limit)

    @router.post("/v1/deliveries/{id}/retry", status_code=204)
    async def retry_delivery(id: RowId) -> None:
        """Retry an abandoned delivery."""
        await store.write(reset_abandoned_delivery, id)
