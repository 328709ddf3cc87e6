"""Each route's chain of bots: its own, then the fallbacks."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from turnout.config import Config
from turnout.config.bots import BotConfig
from turnout.connectors.bot import BotRequest, BotResponse, Json
from turnout.connectors.bot_errors import BotError
from turnout.connectors.http_client import HttpClient
from turnout.conversation import OUT_OF_SCOPE
from turnout.errors import ConfigError
from turnout.policy.rules import Rules
from turnout.service.bots.client import BotClient
from turnout.service.bots.tool_call_ids import tag_tool_call_id
from turnout.service.observability import metrics

log = logging.getLogger(__name__)


@dataclass(slots=True)
class DispatchResult:
    response: BotResponse | None  # None if every bot failed
    bot_index: int = 0  # in the route's chain
    streamed_text: str | None = None  # what the caller already has, if any chunk was forwarded


class BotDispatcher:
    def __init__(self, config: Config, http: HttpClient) -> None:
        self._chains: dict[str, list[BotClient]] = {}
        # Routes that share a bot share its concurrency limit and circuit breaker.
        clients: dict[BotConfig, BotClient] = {}
        for name, route in config.routes.items():
            bot_config = route.bot
            while bot_config:
                key = bot_config.model_copy(update={"fallback": None})
                self._chains.setdefault(name, []).append(clients.setdefault(key, BotClient(key, http)))
                bot_config = bot_config.fallback

    @property
    def has_bots(self) -> bool:
        return bool(self._chains)

    def has_bot(self, route: str) -> bool:
        return route in self._chains

    def get_total_timeout(self, route: str) -> float:
        """The seconds after which all of a route's bots have answered or timed out."""
        return sum(bot.config.timeout_seconds for bot in self._chains.get(route, ()))

    async def dispatch_request(
        self, route: str, request: BotRequest, first_bot_index: int = 0
    ) -> DispatchResult:
        """Try each bot in turn, until one answers or the caller has been sent part of an answer."""
        chain = self._chains.get(route, [])
        for index, bot in enumerate(chain[first_bot_index:], first_bot_index):
            relay = _ChunkRelay(request.on_chunk, index)
            started = time.perf_counter()
            try:
                response = await bot.send_request(
                    replace(request, on_chunk=request.on_chunk and relay.forward_chunk),
                    has_fallback=index < len(chain) - 1,
                )
            except BotError as error:
                metrics.BOT_CALLS.labels(route, index, "failed").inc()
                log.warning("bot failed", extra={"route": route, "bot": index, "cause": str(error)})
                if relay.has_visible_output:
                    return DispatchResult(None, index, relay.text)
            else:
                metrics.BOT_CALLS.labels(route, index, "answered").inc()
                metrics.BOT_LATENCY.labels(route, index).observe(time.perf_counter() - started)
                for call in response.tool_calls:
                    tag_tool_call_id(call, index)
                return DispatchResult(response, index, relay.text if relay.has_forwarded else None)
        return DispatchResult(None)


class _ChunkRelay:
    def __init__(self, on_chunk: Callable[[Json], None] | None, bot_index: int) -> None:
        self.text = ""
        self.has_forwarded = False
        self.has_visible_output = False  # after whitespace alone, a fallback can still answer
        self._on_chunk, self._bot_index = on_chunk, bot_index

    def forward_chunk(self, chunk: Json) -> None:
        delta = chunk["choices"][0]["delta"]
        text = delta.get("content") or delta.get("refusal") or ""
        for fragment in delta.get("tool_calls", ()):
            tag_tool_call_id(fragment, self._bot_index)
        self.text, self.has_forwarded = self.text + text, True
        self.has_visible_output = self.has_visible_output or bool(text.strip()) or "tool_calls" in delta
        if self._on_chunk:
            self._on_chunk(chunk)


def validate_bot_coverage(config: Config, rules: Rules) -> None:
    """If any route has a bot, every route needs a bot or a team."""
    bot_routes = {name for name, route in config.routes.items() if route.bot}
    if OUT_OF_SCOPE in bot_routes:
        raise ConfigError(
            f"The route '{OUT_OF_SCOPE}' cannot have a bot: such messages get gateway.texts.clarify. "
            "For a catch-all bot, train a route of its own."
        )
    team_routes = {*config.teams, *(name for name, route in config.routes.items() if route.team)}
    unserved = [name for name in rules.routes if name not in bot_routes | team_routes]
    if bot_routes and unserved and not rules.default_team:
        raise ConfigError(
            f"Nobody would answer these routes, which have neither a bot nor a team: {', '.join(unserved)}. "
            "Give each a `bot` or a `team` under `routes`, or set policy.default_team."
        )
