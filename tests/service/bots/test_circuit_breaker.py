import asyncio

import pytest

from turnout.connectors.bot_errors import BotError
from turnout.service.bots.circuit_breaker import CircuitBreaker


def count_admitted_calls(breaker, has_fallback, succeeds):
    """How many of three concurrent calls reach the bot."""

    async def call_bot():
        try:
            async with breaker.admit_call(has_fallback):
                await asyncio.sleep(0)
                breaker.record_success() if succeeds else breaker.record_failure()
        except BotError:
            return False
        return True

    async def call_concurrently():
        return sum(await asyncio.gather(*(call_bot() for _ in range(3))))

    return asyncio.run(call_concurrently())


@pytest.mark.parametrize(("has_fallback", "is_timeout"), [(True, False), (False, True)])
def test_one_trial_is_admitted_after_the_open_period(has_fallback, is_timeout):
    now = 0
    breaker = CircuitBreaker(1, 10, lambda: now)
    breaker.record_failure(is_timeout)
    assert count_admitted_calls(breaker, has_fallback, succeeds=True) == 0
    now = 10
    assert count_admitted_calls(breaker, has_fallback, succeeds=False) == 1


def test_calls_without_a_fallback_wait_for_an_immediate_trial():
    breaker = CircuitBreaker(1, 10)
    breaker.record_failure()
    assert count_admitted_calls(breaker, has_fallback=False, succeeds=False) == 1
    assert count_admitted_calls(breaker, has_fallback=False, succeeds=True) == 3
