"""The `service` section."""

import re
from typing import Annotated

from pydantic import Field, HttpUrl, NonNegativeFloat, PositiveFloat, PositiveInt

from turnout.config.secrets import VariableName
from turnout.config.section import Probability, Section


class WebhookConfig(Section):
    url: HttpUrl
    secret_env: VariableName = "TURNOUT_WEBHOOK_SECRET"
    timeout_seconds: PositiveFloat = 10


class DeliveryConfig(Section):
    """Outbox retries. The backoff doubles after each attempt, up to an hour."""

    attempts: PositiveInt = 30
    first_pause_seconds: PositiveFloat = 2
    # The time after which another process may retry a delivery whose process was killed.
    lease_seconds: Annotated[float, Field(ge=0.5)] = 15


class RedactionConfig(Section):
    """What is redacted before storage, in addition to card numbers and their security codes."""

    emails: bool = False
    phone_numbers: bool = False
    ibans: bool = False
    # A match is stored as its key in square brackets.
    patterns: dict[Annotated[str, Field(pattern=r"^[a-z][a-z_]*$")], re.Pattern[str]] = Field(
        default_factory=dict
    )


class ServiceConfig(Section):
    shadow: bool = False
    automatic_share: Probability = 1.0

    unhappy_head_start_minutes: NonNegativeFloat = 30
    wait_timeout_minutes: PositiveFloat = 5  # until the bots answer a queued customer again
    queued_expiry_hours: PositiveFloat = 72  # longer than a weekend
    accepted_expiry_hours: PositiveFloat = 24
    retention_days: PositiveFloat | None = None
    redaction: RedactionConfig = Field(default_factory=RedactionConfig)
    # In MiB, for a chat completions request with base64 pictures or files.
    max_gateway_body_megabytes: PositiveInt = 25

    webhook: WebhookConfig | None = None
    delivery: DeliveryConfig = Field(default_factory=DeliveryConfig)
