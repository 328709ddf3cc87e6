"""Feedback on conversations, which is the only source of labels."""

from turnout.conversation import OUT_OF_SCOPE
from turnout.errors import InputError
from turnout.service.domain.model_reloader import ModelReloader
from turnout.service.errors import NotFoundError
from turnout.service.store import Transaction
from turnout.service.store.conversations import load_conversation, save_conversation
from turnout.service.store.messages import update_message_labels


class FeedbackService:
    """A later value replaces an earlier one."""

    def __init__(self, models: ModelReloader) -> None:
        self._models = models

    def add_rating(
        self, tx: Transaction, conversation_id: str, rating: float, scale: tuple[float, float] | None = None
    ) -> None:
        """Store a survey rating. It is on the model's scale unless `scale` gives another."""
        conversation = load_conversation(tx, conversation_id)
        if scale is None and (model_scale := self._models.rating_scale):
            scale = model_scale.low, model_scale.high
        if scale and not (scale[0] <= rating <= scale[1] and scale[0] < scale[1]):
            raise InputError(
                f"The rating {rating:g} is outside the scale of {scale[0]:g} to {scale[1]:g}. "
                'If the survey has another scale, send it too, as in "scale": [0, 10].'
            )
        conversation.rating, conversation.rating_scale = rating, list(scale) if scale else None
        conversation.rated_length, conversation.labelled_at = conversation.length, tx.now
        save_conversation(tx, conversation)

    def add_labels(
        self,
        tx: Transaction,
        conversation_id: str,
        message_id: str | None = None,
        route: str | None = None,
        handoff: bool | None = None,
    ) -> None:
        """Store the correct route, or whether a person was needed, for a user message or the conversation."""
        conversation = load_conversation(tx, conversation_id)
        routes = (*self._models.router.routes, OUT_OF_SCOPE)
        if route is not None and route not in routes:
            raise InputError(f"Unknown route {route!r:.60}. Use one of: {', '.join(routes)}.")
        values: dict[str, str | bool | None] = {"route_label": route, "handoff_label": handoff}
        labels = {name: value for name, value in values.items() if value is not None}
        if not labels:
            return
        if message_id is None:
            vars(conversation).update(labels)
        elif not update_message_labels(tx, conversation_id, message_id, labels):
            raise NotFoundError(f"Conversation {conversation_id!r} has no user message {message_id!r:.220}.")
        conversation.labelled_at = tx.now
        save_conversation(tx, conversation)
