"""A conversation as a structured array with one row per message: its text id and its labels."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray

from turnout.conversation import OUT_OF_SCOPE, Conversation
from turnout.data.routes import iter_usable_labels
from turnout.data.transfer_detection import get_label_leakage_index
from turnout.network.loss import Targets
from turnout.runtime.manifest import Manifest
from turnout.training.dataset.text_cache import IndexArray, TokenizedTextCache

# Each field of Targets is a field here. A missing class is -1, and a missing float is NaN.
MESSAGE_DTYPE = np.dtype(
    [
        ("text_id", np.int64),
        ("is_reply", np.bool_),
        ("route", np.int64),
        ("out_of_scope", np.float32),
        ("rating", np.float32),  # z-scored
        ("raw_rating", np.float64),  # on the original scale
        ("handoff", np.float32),
        ("intent", np.int64),
        ("is_routable", np.bool_),  # precedes any reply that leaks the route label
        ("ticket_route", np.int64),  # the conversation's route, set on the last routable user message
    ],
    align=True,  # PyTorch accepts a column only if its stride is a multiple of its item size.
)
MessageArray = NDArray[np.void]


def build_unlabelled_messages(text_ids: IndexArray | Sequence[int]) -> MessageArray:
    """Return one user message per text id."""
    rows = [(text_id, False, -1, np.nan, np.nan, np.nan, np.nan, -1, True, -1) for text_id in text_ids]
    return np.array(rows, MESSAGE_DTYPE)


def encode_conversations(
    conversations: Sequence[Conversation], texts: TokenizedTextCache, manifest: Manifest
) -> list[MessageArray]:
    route_indices = {route: index for index, route in enumerate(manifest.routes)}
    intent_indices = {intent: index for index, intent in enumerate(manifest.intents)}
    mean, deviation = (manifest.scale.mean, manifest.scale.deviation) if manifest.scale else (np.nan, 1.0)
    dialogs = []
    for conversation in conversations:
        message_indices, messages = zip(*conversation.iter_model_inputs(), strict=True)
        rows = build_unlabelled_messages(texts.add_texts(message.content for message in messages))
        rows["is_reply"] = [message.role != "user" for message in messages]
        rows["is_routable"] = np.array(message_indices) < get_label_leakage_index(conversation)
        rows["intent"] = [intent_indices.get(message.intent or "", -1) for message in messages]
        rows["handoff"] = [np.nan if message.handoff is None else message.handoff for message in messages]

        ratings = np.array([message.satisfaction for message in messages], np.float64)
        if conversation.satisfaction is not None:
            ratings[np.isnan(ratings) & ~rows["is_reply"]] = conversation.satisfaction
        rows["raw_rating"], rows["rating"] = ratings, (ratings - mean) / deviation

        _set_route_labels(rows, conversation, route_indices)
        dialogs.append(rows)
    return dialogs


def apply_ticket_route(rows: MessageArray) -> MessageArray:
    """Return a copy in which a ticket's route labels its last routable user message."""
    rows = rows.copy()
    rows["route"] = np.maximum(rows["route"], rows["ticket_route"])
    return rows


def build_targets(rows: MessageArray, device: torch.device) -> Targets:
    return Targets(*(torch.tensor(rows[name], device=device) for name in Targets._fields))


def _set_route_labels(rows: MessageArray, conversation: Conversation, route_indices: dict[str, int]) -> None:
    user_indices = np.flatnonzero(~rows["is_reply"])
    for label in iter_usable_labels(conversation):
        index, route = user_indices[label.turn], route_indices.get(label.route, -1)
        is_out_of_scope = label.route == OUT_OF_SCOPE
        if label.kind == "tickets" and len(rows) > 1 and not is_out_of_scope:
            rows["ticket_route"][index] = route
        else:
            rows["route"][index], rows["out_of_scope"][index] = route, is_out_of_scope
