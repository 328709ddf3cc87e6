"""A route's `bot`, and the `gateway` and `chatwoot` sections."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, HttpUrl, PositiveFloat, PositiveInt, model_validator

from turnout.config.secrets import VariableName
from turnout.config.section import Name, Section
from turnout.errors import ConfigError


def _reject_credentials(url: HttpUrl) -> HttpUrl:
    # Not a ValueError, whose report would quote the URL.
    if url.username or url.password:
        raise ConfigError(
            f"The URL for {url.host} contains a user name or password. "
            "Remove it: secrets come from the environment, through `key_env` or `token_env`."
        )
    return url


Url = Annotated[HttpUrl, AfterValidator(_reject_credentials)]


class BotConfig(Section):
    kind: Literal["openai", "rasa", "webhook"]
    url: Url
    key_env: VariableName | None = None

    model: Name | None = None
    instructions: Name | None = None
    handoff_tool: bool = False

    timeout_seconds: PositiveFloat = 30
    idempotent: bool | None = None  # whether a repeated request is harmless; by default, only for `openai`
    concurrency: PositiveInt = 64
    breaker_failures: PositiveInt = 5
    breaker_seconds: PositiveFloat = 30
    fallback: "BotConfig | None" = None

    @model_validator(mode="after")
    def _validate_openai_options(self) -> Self:
        if self.kind != "openai" and (self.model or self.instructions or self.handoff_tool):
            raise ValueError("`model`, `instructions` and `handoff_tool` are only for the kind 'openai'")
        return self


class GatewayTexts(Section):
    """The replies that Turnout itself sends to a customer."""

    clarify: Name = "Sorry, I'm not sure what you need. Could you tell me a little more?"
    handoff: Name = "I'm passing you to a person, who will reply here."
    wait: Name = "Thanks, your message has been passed on."
    nobody_available: Name = "Nobody is available right now. I've left your request for the team."
    still_queued: Name = "Your request is still in the queue. A person will reply here."
    timed_out: Name = (
        "Sorry, nobody has taken your request yet. You keep your place in the queue, "
        "and I can help with other questions meanwhile."
    )
    transferred: Name = "I'm passing you to another team, who will reply here."
    withdrawn: Name = "I've cancelled your request for a person. How can I help?"
    expired: Name = "Sorry, your request for a person has expired. If you still need one, please ask again."
    # Sent before the text that says whether a person will reply.
    emergency: Name = "If anyone is in danger, please contact your local emergency services now."
    # Appended to a text that promises a person. An empty string omits the sentence.
    queue_position: str = "You are number {position} in the queue."
    expected_wait: str = "The wait is about {minutes} min."
    # These two are sent when no handoff was queued, so they must not promise an agent.
    not_queued: Name = "Sorry, I can't help with that in this chat. Please contact our support team directly."
    failed: Name = "Sorry, I can't answer right now. Please try again in a moment."

    @model_validator(mode="before")
    @classmethod
    def _omit_default_suffixes(cls, values: object) -> object:
        """A custom `handoff` text may be in another language than the default sentences that follow it."""
        if isinstance(values, dict) and "handoff" in values:
            return {"queue_position": "", "expected_wait": ""} | values
        return values


class GatewayConfig(Section):
    texts: GatewayTexts = Field(default_factory=GatewayTexts)


class ChatwootConfig(Section):
    url: Url
    account_id: PositiveInt
    teams: dict[Name, PositiveInt] = Field(default_factory=dict)  # Chatwoot's id for each of Turnout's teams
    shadow: bool = False  # listen to an account webhook, and never write to Chatwoot
    burst_seconds: Annotated[float, Field(ge=0, le=30)] = 1  # the wait for a further message before a reply
    resolve_after_minutes: PositiveFloat | None = 60  # of inactivity after a bot's reply; null never resolves
    secret_env: VariableName = "CHATWOOT_WEBHOOK_SECRET"
    token_env: VariableName = "CHATWOOT_BOT_TOKEN"
