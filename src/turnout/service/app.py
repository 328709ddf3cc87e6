"""The ASGI application: its routes, event subscriptions and background tasks."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, nullcontext
from functools import partial
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from starlette.types import ASGIApp

from turnout.config.bots import ChatwootConfig
from turnout.config.service import WebhookConfig
from turnout.service import api, console
from turnout.service.channels import gateway
from turnout.service.channels.chatwoot.agent_bot import MAX_CONCURRENT_EVENTS, AgentBot
from turnout.service.channels.chatwoot.auto_resolve import AutoResolver
from turnout.service.channels.chatwoot.events import CHATWOOT_EVENT_KIND
from turnout.service.channels.chatwoot.original_texts import OriginalTextCache
from turnout.service.channels.chatwoot.sender import ChatwootSender
from turnout.service.channels.chatwoot.shadow_recorder import ShadowRecorder
from turnout.service.channels.chatwoot.step_scheduler import StepScheduler
from turnout.service.channels.chatwoot.steps import CHATWOOT_STEP_KIND
from turnout.service.channels.chatwoot.webhook import WebhookHandler
from turnout.service.channels.gateway.routes import ChatCompletionsHandler
from turnout.service.console.cookies import CONSOLE_PATH
from turnout.service.console.tour import Suggestion
from turnout.service.container import ServiceContainer
from turnout.service.delivery.webhooks import WEBHOOK_KIND, WebhookPublisher
from turnout.service.jobs import apply_retention, refresh_due_handoffs, retry_wal_truncation, run_periodically
from turnout.service.model_checks import register_model_checks
from turnout.service.observability.handoff_events import record_handoff_event
from turnout.service.observability.metrics import count_decision
from turnout.service.store import Transaction
from turnout.service.store.handoffs import Handoff
from turnout.service.store.messages import StoredMessage
from turnout.service.web.error_handlers import register_error_handlers
from turnout.service.web.middleware import RequestMiddleware

Job = Callable[[], Awaitable[None]]
Lifespan = Callable[[], AbstractAsyncContextManager[Any]]

# These paths, and all beneath them, need no API key. The console checks its own sessions.
PUBLIC_PATHS = ("/healthz", "/docs", "/openapi.json", CONSOLE_PATH)


class _AuthenticatedApi(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """Declare the API key, which FastAPI cannot see because the middleware checks it."""
        schema = super().openapi()
        schema["components"]["securitySchemes"] = {"key": {"type": "http", "scheme": "bearer"}}
        return schema | {"security": [{"key": []}]}


def create_app(
    container: ServiceContainer, tour: Sequence[Suggestion] = (), lifespan: Lifespan = nullcontext
) -> ASGIApp:
    """`lifespan` is entered before the first request and left after the last."""
    register_model_checks(container)
    completions = ChatCompletionsHandler(container)
    channel_jobs: list[Job] = []
    app = _AuthenticatedApi(
        title="Turnout",
        version=version("turnout"),
        summary="Who should answer, how satisfied the user is, and when a person should take over.",
        lifespan=lambda _: _run_service(
            container, [completions.drain_streams_on_exit, lifespan], channel_jobs
        ),
        docs_url=None,
        redoc_url=None,
    )
    container.conversations.subscribe(_count_committed_decision)
    container.handoffs.subscribe(record_handoff_event)
    if webhook_config := container.deployment_config.service.webhook:
        _connect_webhooks(container, webhook_config)
    public_paths = list(PUBLIC_PATHS)
    api.register_routes(app, container)
    gateway.register_routes(app, completions)
    if chatwoot_config := container.deployment_config.chatwoot:
        public_paths.append(
            _connect_chatwoot(app, container, chatwoot_config, channel_jobs)
        )  # it checks a signature
    console.register_routes(app, container, tour)
    register_error_handlers(app)
    max_body_megabytes = container.deployment_config.service.max_gateway_body_megabytes
    return RequestMiddleware(app, container.api_key, public_paths, max_body_megabytes)


def _count_committed_decision(tx: Transaction, message: StoredMessage, _: Handoff | None) -> None:
    if message.decision:
        tx.call_after_commit(partial(count_decision, message.decision))


def _connect_webhooks(container: ServiceContainer, config: WebhookConfig) -> None:
    publisher = WebhookPublisher(config, container.store, container.outbox, container.http)
    container.handoffs.subscribe(publisher.publish_handoff_event)
    container.conversations.subscribe(publisher.publish_message_event)
    container.notices.subscribe(publisher.publish_notice)
    container.outbox.register_handler(WEBHOOK_KIND, publisher.deliver_event)


def _connect_chatwoot(
    app: FastAPI, container: ServiceContainer, config: ChatwootConfig, jobs: list[Job]
) -> str:
    """Append the channel's periodic job to `jobs`, and return the path that Chatwoot posts to."""
    # Two paths, so that a webhook that is meant only to listen can never make Turnout answer.
    if config.shadow:
        path, handler = "/chatwoot/shadow", WebhookHandler(container, config)
        container.outbox.register_handler(CHATWOOT_EVENT_KIND, ShadowRecorder(container, config).handle_event)
    else:
        original_texts = OriginalTextCache()
        path, handler = "/chatwoot/bot", WebhookHandler(container, config, original_texts)
        sender, scheduler = ChatwootSender(container, config), StepScheduler(container.outbox, config.teams)
        container.conversations.subscribe(scheduler.enqueue_reply)
        container.notices.subscribe(scheduler.enqueue_notice)
        container.handoffs.subscribe(scheduler.enqueue_handoff_steps)
        container.outbox.register_handler(CHATWOOT_STEP_KIND, sender.deliver_step)
        agent_bot = AgentBot(container, config, sender, scheduler, original_texts)
        container.outbox.register_handler(CHATWOOT_EVENT_KIND, agent_bot.handle_event, MAX_CONCURRENT_EVENTS)
        if minutes := config.resolve_after_minutes:
            jobs.append(AutoResolver(container.store, scheduler, minutes).resolve_inactive_conversations)
    app.post(path, include_in_schema=False)(handler.receive_event)
    return path


@asynccontextmanager
async def _run_service(
    container: ServiceContainer, lifespans: Sequence[Lifespan], channel_jobs: Sequence[Job]
) -> AsyncIterator[None]:
    store = container.store
    jobs: list[Job] = [
        partial(asyncio.to_thread, container.models.reload_if_changed),
        partial(refresh_due_handoffs, store, container.handoffs, container.teams),
        partial(apply_retention, store, container.deployment_config.service.retention_days),
        partial(retry_wal_truncation, store),
        *channel_jobs,
    ]
    async with AsyncExitStack() as stack:
        stack.push_async_callback(store.close)
        await stack.enter_async_context(container.http.open_session())
        for lifespan in lifespans:
            await stack.enter_async_context(lifespan())
        tasks = [asyncio.create_task(run_periodically(job)) for job in jobs]
        tasks.append(asyncio.create_task(container.outbox.run_workers()))
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
