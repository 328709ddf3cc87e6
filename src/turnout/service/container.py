"""Constructs the service's components. Only app.py and the HTTP entry points see this container."""

from functools import cached_property
from pathlib import Path

from turnout.config import Config
from turnout.connectors.http_client import HttpClient
from turnout.service.bots.dispatcher import BotDispatcher
from turnout.service.bots.turn_processor import TurnProcessor
from turnout.service.delivery.outbox import Outbox
from turnout.service.domain.conversations import ConversationService
from turnout.service.domain.decisions import DecisionService
from turnout.service.domain.feedback import FeedbackService
from turnout.service.domain.handoff_notices import NoticeService
from turnout.service.domain.handoff_queue import HandoffQueue
from turnout.service.domain.handoffs import HandoffService
from turnout.service.domain.message_batcher import MessageBatcher
from turnout.service.domain.model_reloader import ModelReloader
from turnout.service.domain.rollout import RolloutService
from turnout.service.domain.stateless_routing import StatelessRouter
from turnout.service.domain.teams import TeamService
from turnout.service.redaction import Redactor
from turnout.service.store import Store


class ServiceContainer:
    def __init__(self, model_directory: Path, config: Config | None, database: str, api_key: str) -> None:
        self.api_key = api_key
        self.models = ModelReloader(model_directory, config)
        # As given. `router.rules` has the merged teams and policy.
        self.deployment_config = config or Config()
        service_config = self.deployment_config.service
        self.store = Store(database)
        self.http = HttpClient()
        self.outbox = Outbox(self.store, service_config.delivery)
        self.rollout = RolloutService(service_config)
        self.teams = TeamService(self.deployment_config, self.models)
        texts = self.deployment_config.gateway.texts
        self.queue = HandoffQueue(service_config, texts, self.models, self.teams)
        self.redactor = Redactor(service_config.redaction)
        self.notices = NoticeService(self.models)
        self.handoffs = HandoffService(
            service_config, texts, self.models, self.teams, self.queue, self.notices, self.redactor
        )
        self.conversations = ConversationService(
            self.models, self.rollout, self.handoffs, DecisionService(self.handoffs), self.redactor
        )
        self.message_batcher = MessageBatcher(self.store, self.conversations, self.models)
        self.stateless_router = StatelessRouter(self.store, self.models, self.rollout)
        self.feedback = FeedbackService(self.models)

    @cached_property
    def bots(self) -> BotDispatcher:
        """Built on first use: it reads the bots' secrets, which storing messages does not need."""
        return BotDispatcher(self.deployment_config, self.http)

    @cached_property
    def turns(self) -> TurnProcessor:
        return TurnProcessor(
            store=self.store,
            models=self.models,
            conversations=self.conversations,
            handoffs=self.handoffs,
            queue=self.queue,
            teams=self.teams,
            bots=self.bots,
            texts=self.deployment_config.gateway.texts,
        )
