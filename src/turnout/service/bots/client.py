"""One bot, behind its timeout, retries, concurrency limit and circuit breaker."""

import asyncio
import math
from dataclasses import replace

import stamina

from turnout.config.bots import BotConfig
from turnout.connectors.bot import BotRequest, BotResponse
from turnout.connectors.bot_errors import BotError
from turnout.connectors.http_client import HttpClient
from turnout.connectors.openai import OpenAIConnector
from turnout.connectors.rasa import RasaConnector
from turnout.connectors.webhook import WebhookConnector
from turnout.conversation import check_length
from turnout.errors import InputError
from turnout.service.bots.circuit_breaker import CircuitBreaker
from turnout.service.validation import validate_extra

CONNECTORS = {"openai": OpenAIConnector, "rasa": RasaConnector, "webhook": WebhookConnector}
MAX_ATTEMPTS = 3
MAX_BACKOFF_SECONDS = 1.0
_METADATA_PADDING = " " * 2000  # reserves space in `extra` for the rest of `ReplyMetadata`


class BotClient:
    def __init__(self, config: BotConfig, http: HttpClient) -> None:
        self.config = config
        self._http, self._connector = http, CONNECTORS[config.kind](config)
        self._semaphore = asyncio.Semaphore(config.concurrency)
        self._breaker = CircuitBreaker(config.breaker_failures, config.breaker_seconds)
        # A model only proposes tool calls, whereas other bots run their actions themselves.
        self._is_idempotent = config.kind == "openai" if config.idempotent is None else config.idempotent

    async def send_request(self, request: BotRequest, has_fallback: bool) -> BotResponse:
        self._breaker.raise_if_open(has_fallback)
        was_queued, was_called = self._semaphore.locked(), False
        try:
            async with (
                asyncio.timeout(self.config.timeout_seconds) as deadline,
                self._semaphore,
                self._breaker.admit_call(has_fallback),
            ):
                was_called = True
                response = await self._call_with_retries(request, deadline)
        except TimeoutError:
            if was_called and not was_queued:  # a queued call did not get the full timeout
                self._breaker.record_failure(is_timeout=True)
            awaited = "the response" if was_called else f"a slot (concurrency={self.config.concurrency})"
            raise BotError(
                f"timed out after timeout_seconds={self.config.timeout_seconds:g} waiting for {awaited}"
            ) from None
        except BotError as error:
            if was_called and error.is_outage:
                self._breaker.record_failure()
            elif was_called:
                self._breaker.record_success()
            raise
        self._breaker.record_success()
        return _validate_response(response, request)

    async def _call_with_retries(self, request: BotRequest, deadline: asyncio.Timeout) -> BotResponse:
        loop, has_streamed = asyncio.get_running_loop(), False

        def extend_deadline() -> None:
            """A stream gets the full timeout for each chunk, so that a long response is not cut off."""
            nonlocal has_streamed
            has_streamed = True
            deadline.reschedule(loop.time() + self.config.timeout_seconds)

        def get_backoff(error: BaseException) -> bool | float:
            """False for no retry, True for the default backoff, or the seconds to wait."""
            if not isinstance(error, BotError) or has_streamed or self._breaker.is_tripped:
                return False
            if error.retry == "never" or (error.retry == "if_idempotent" and not self._is_idempotent):
                return False
            remaining_seconds = (deadline.when() or math.inf) - loop.time()
            if error.retry_after_seconds:
                return error.retry_after_seconds < remaining_seconds and error.retry_after_seconds
            return remaining_seconds > max_backoff_seconds

        max_backoff_seconds = min(MAX_BACKOFF_SECONDS, self.config.timeout_seconds / 10)
        request = replace(request, on_progress=extend_deadline)
        # Not the decorator, which would log the request's text as an argument.
        async for attempt in stamina.retry_context(
            on=get_backoff,
            attempts=MAX_ATTEMPTS,
            timeout=None,
            wait_initial=max_backoff_seconds / 4,
            wait_jitter=max_backoff_seconds / 4,
            wait_max=max_backoff_seconds,
        ):
            with attempt:
                response = await self._connector.send_request(self._http.session, request)
        return response


def _validate_response(response: BotResponse, request: BotRequest) -> BotResponse:
    if response.is_empty:
        raise BotError("the response is empty")
    if response.tool_calls and not request.can_run_tools:
        raise BotError("the response calls a tool, which only a chat completions client can run")
    try:
        check_length(response.text)
        if response.buttons or response.tool_calls:
            validate_extra(
                {"buttons": response.buttons, "tool_calls": response.tool_calls, "padding": _METADATA_PADDING}
            )
    except InputError:
        raise BotError("the response is too large to store") from None
    return response
