"""Shadow mode: decides on an account webhook's messages, and stores the real outcome as feedback."""

from contextlib import suppress

from turnout.config.bots import ChatwootConfig
from turnout.service.channels.chatwoot.events import ChatwootEvent, build_new_message
from turnout.service.channels.chatwoot.sync_state import ChatwootSyncState
from turnout.service.container import ServiceContainer
from turnout.service.errors import ConflictError
from turnout.service.store import Transaction
from turnout.service.store.conversations import load_conversation
from turnout.service.store.outbox import Delivery, delete_leased_delivery


class ShadowRecorder:
    def __init__(self, container: ServiceContainer, config: ChatwootConfig) -> None:
        self._container, self._teams = container, config.teams

    async def handle_event(self, delivery: Delivery) -> None:
        await self._container.store.write(self._record_event, delivery)

    def _record_event(self, tx: Transaction, delivery: Delivery) -> None:
        container, conversation_id = self._container, delivery.conversation_id
        event = ChatwootEvent(**delivery.payload)
        if (
            not delete_leased_delivery(tx, delivery)
            or (sync_state := ChatwootSyncState.load(tx, conversation_id)) is None
        ):
            return
        if event.message_id:
            with suppress(ConflictError):
                container.conversations.append_message(
                    tx, conversation_id, build_new_message(event, shadow=True)
                )
        # Where no bot ever had the conversation, a person's reply does not show that one was needed.
        if sync_state.was_pending and event.author == "human":
            container.feedback.add_labels(tx, conversation_id, handoff=True)
        if event.status == "resolved":
            conversation = load_conversation(tx, conversation_id)
            route = None if conversation.route_label else self._find_only_route(event.team_id)
            is_bot_only = sync_state.was_pending and conversation.handoff_label is None
            container.feedback.add_labels(
                tx, conversation_id, route=route, handoff=False if is_bot_only else None
            )

    def _find_only_route(self, team_id: int | None) -> str | None:
        teams = self._container.models.router.rules.teams
        routes = [route for route, team in teams.items() if team_id and self._teams.get(team) == team_id]
        return routes[0] if len(routes) == 1 else None
