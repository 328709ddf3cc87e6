"""Outgoing events, signed as the Standard Webhooks specification describes."""

import base64
import hmac
import time
from contextlib import suppress

import aiohttp

from turnout.config.secrets import read_secret
from turnout.config.service import WebhookConfig
from turnout.connectors.bot_errors import parse_retry_after
from turnout.errors import ConfigError

_BASE64_PREFIX = "whsec_"
# These describe the receiver's state or configuration. Any other 4xx rejects the event itself.
_RETRYABLE_CLIENT_ERRORS = (401, 403, 404, 405, 407, 408, 421, 423, 425, 429)


class EventRejectedError(Exception):
    """The message is logged, so it must contain neither the URL nor the body."""

    def __init__(self, text: str, status: int = 0, retry_after: float | None = None) -> None:
        super().__init__(text)
        self.status, self.retry_after = status, retry_after

    @property
    def is_permanent(self) -> bool:
        return 400 <= self.status < 500 and self.status not in _RETRYABLE_CLIENT_ERRORS


class SignedEventClient:
    def __init__(self, config: WebhookConfig) -> None:
        self._url, self._timeout = str(config.url), aiohttp.ClientTimeout(config.timeout_seconds)
        self._keys = _read_signing_keys(config.secret_env)

    async def post_event(self, http: aiohttp.ClientSession, event_id: str, body: bytes) -> None:
        timestamp = str(int(time.time()))
        digests = (
            hmac.digest(key, f"{event_id}.{timestamp}.".encode() + body, "sha256") for key in self._keys
        )
        headers = {
            "content-type": "application/json",
            "webhook-id": event_id,
            "webhook-timestamp": timestamp,
            "webhook-signature": " ".join(f"v1,{base64.b64encode(digest).decode()}" for digest in digests),
        }
        try:
            async with http.post(
                self._url, data=body, headers=headers, timeout=self._timeout, allow_redirects=False
            ) as response:
                if (status := response.status) >= 300:
                    raise EventRejectedError(f"HTTP {status}", status, parse_retry_after(response.headers))
        except (aiohttp.ClientError, TimeoutError) as error:
            # The error's message may contain a token from the URL.
            raise EventRejectedError(type(error).__name__) from None


def _read_signing_keys(variable: str) -> list[bytes]:
    purpose = "a signing secret for service.webhook, such as whsec_$(openssl rand -base64 32)"
    secret = read_secret(variable, purpose)
    if not secret.startswith(_BASE64_PREFIX):
        # Such a secret is ambiguous: a receiver may use its bytes, while the libraries decode it as Base64.
        return list(filter(None, [secret.encode(), _decode_base64(secret, validate=True)]))
    if key := _decode_base64(secret.removeprefix(_BASE64_PREFIX), validate=False):
        return [key]
    raise ConfigError(f"The text after '{_BASE64_PREFIX}' in {variable} is not Base64. Set it to {purpose}.")


def _decode_base64(text: str, validate: bool) -> bytes | None:
    """The padding is optional. With `validate=False`, characters outside the alphabet are skipped."""
    with suppress(ValueError):
        return base64.b64decode(text + ("=" * (-len(text) % 4) if validate else "=="), validate=validate)
    return None
