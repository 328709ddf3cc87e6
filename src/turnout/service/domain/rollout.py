"""Shadow mode and `automatic_share`. A change applies at once on every replica, and persists."""

from dataclasses import dataclass
from hashlib import blake2b
from typing import NamedTuple, Unpack

from turnout.config.service import ServiceConfig
from turnout.service.store import Transaction
from turnout.service.store.settings import RolloutOverrides, get_rollout_overrides, set_rollout_overrides


@dataclass(slots=True)
class Controls:
    shadow: bool
    automatic_share: float


class RolloutMode(NamedTuple):
    """How one turn is handled."""

    shadow: bool  # decisions are recorded, but nothing is queued and no bot is silenced
    automatic: bool  # False: only the policy's `EXPLICIT_TRIGGERS` cause a handoff


class RolloutService:
    def __init__(self, config: ServiceConfig) -> None:
        self._config = config

    def get_controls(self, tx: Transaction) -> Controls:
        overrides = get_rollout_overrides(tx)
        shadow, automatic_share = overrides["shadow"], overrides["automatic_share"]
        return Controls(
            self._config.shadow if shadow is None else shadow,
            self._config.automatic_share if automatic_share is None else automatic_share,
        )

    def update_controls(self, tx: Transaction, **overrides: Unpack[RolloutOverrides]) -> Controls:
        """None restores the value in turnout.yaml."""
        set_rollout_overrides(tx, overrides)
        return self.get_controls(tx)

    def resolve_mode(
        self, tx: Transaction, conversation_id: str | None, force_shadow: bool = False
    ) -> RolloutMode:
        controls = self.get_controls(tx)
        return RolloutMode(
            controls.shadow or force_shadow, _is_in_rollout(conversation_id, controls.automatic_share)
        )


def _is_in_rollout(conversation_id: str | None, automatic_share: float) -> bool:
    """Monotonic in `automatic_share`. A stateless request has no id to hash, so it needs a value of 1."""
    if automatic_share == 1 or conversation_id is None:
        return automatic_share == 1
    return int.from_bytes(blake2b(conversation_id.encode(), digest_size=4).digest()) < automatic_share * 2**32
