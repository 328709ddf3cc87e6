"""Values that are set at run time and shared by all replicas. Setting one to None removes it."""

from collections.abc import Mapping
from typing import Any, TypedDict

from sqlalchemy import select

from turnout.service.store.schema import settings
from turnout.service.store.transaction import Transaction
from turnout.service.store.upsert import build_upsert

_SELECT_ALL = select(settings.c.name, settings.c.value)
_REVOKED_SESSIONS = "console signed out"
_DEMO_SAMPLES = "demo samples"


class RolloutOverrides(TypedDict, total=False):
    shadow: bool | None
    automatic_share: float | None


class TeamOverrides(TypedDict, total=False):
    available: bool | None
    capacity: int | None


def load_settings(tx: Transaction) -> Mapping[str, Any]:
    if tx.cached_settings is None:
        tx.cached_settings = {row["name"]: row["value"] for row in tx.fetch_compiled(_SELECT_ALL, {})}
    return tx.cached_settings


def get_rollout_overrides(tx: Transaction) -> RolloutOverrides:
    stored = load_settings(tx)
    return {"shadow": stored.get("shadow"), "automatic_share": stored.get("automatic_share")}


def set_rollout_overrides(tx: Transaction, overrides: RolloutOverrides) -> None:
    for name, value in overrides.items():
        _save_setting(tx, name, value)


def get_team_overrides(tx: Transaction, team: str) -> TeamOverrides:
    stored = load_settings(tx)
    return {"available": stored.get(f"available {team}"), "capacity": stored.get(f"capacity {team}")}


def set_team_overrides(tx: Transaction, team: str, overrides: TeamOverrides) -> None:
    for name, value in overrides.items():
        _save_setting(tx, f"{name} {team}", value)


def is_session_revoked(tx: Transaction, token: str) -> bool:
    return token in load_settings(tx).get(_REVOKED_SESSIONS, ())


def add_revoked_session(tx: Transaction, token: str, expires_at: int) -> None:
    tx.acquire_lock(_REVOKED_SESSIONS)
    revoked = load_settings(tx).get(_REVOKED_SESSIONS, {})
    unexpired = {other: expiry for other, expiry in revoked.items() if expiry > tx.now}
    _save_setting(tx, _REVOKED_SESSIONS, unexpired | {token: expires_at})


def has_demo_samples(tx: Transaction) -> bool:
    return bool(load_settings(tx).get(_DEMO_SAMPLES))


def mark_demo_samples_stored(tx: Transaction) -> None:
    _save_setting(tx, _DEMO_SAMPLES, True)


def _save_setting(tx: Transaction, name: str, value: object) -> None:
    if value is None:
        tx.execute(settings.delete().where(settings.c.name == name))
    else:
        tx.execute(build_upsert(settings, tx.is_sqlite), {"name": name, "value": value})
    tx.cached_settings = None
