"""Download of a Chatwoot account through its paginated API. Chatwoot has no bulk export."""

import logging
from collections.abc import Callable, Iterable, Iterator
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any

import httpx
import stamina

from turnout.conversation import Conversation
from turnout.data.chatwoot_payload import ChatwootMessage
from turnout.data.importers.chatwoot import (
    ChatwootConversation,
    SurveyResponse,
    build_conversation,
    build_entry,
)
from turnout.data.importers.output import truncate_messages
from turnout.data.json_files import iter_items
from turnout.data.options import ReadOptions
from turnout.data.read_report import ReadReport
from turnout.data.reading import read_conversations
from turnout.data.writing import write_conversations
from turnout.errors import ConfigError, DataError

TOKEN_VARIABLE = "CHATWOOT_API_TOKEN"
_MAX_ATTEMPTS, _TIMEOUT_SECONDS, _MAX_BACKOFF_SECONDS = 5, 60, 120
_RATE_LIMIT_BACKOFF_SECONDS = 30.0  # Chatwoot's rate limit window is one minute
_logger = logging.getLogger(__name__)


class _AccessDeniedError(DataError):
    """The token lacks permission for the request."""


class _NotFoundError(_AccessDeniedError):
    """The resource was deleted, or the endpoint is disabled."""


def _get_backoff(error: BaseException) -> bool | float:
    """Return False for no retry, True for exponential backoff, or a delay in seconds."""
    if not isinstance(error, httpx.HTTPStatusError):
        return isinstance(error, httpx.TransportError)
    status = error.response.status_code
    if status != 429 and status < 500:
        return False
    if (retry_after := error.response.headers.get("Retry-After", "")).isdecimal():
        return float(min(int(retry_after), _MAX_BACKOFF_SECONDS))
    return _RATE_LIMIT_BACKOFF_SECONDS if status == 429 else True


class ChatwootAccount:
    def __init__(self, url: str, account_id: int, token: str) -> None:
        if not (token and token.isascii() and token.isprintable()):
            raise ConfigError(
                f"Set {TOKEN_VARIABLE} to an administrator's access token (Profile settings in Chatwoot). "
                "A bot's token cannot list messages."
            )
        try:
            base_url = httpx.URL(f"{url.rstrip('/')}/api/v1/accounts/{account_id}")
        except httpx.InvalidURL:
            raise ConfigError("The Chatwoot URL is invalid; expected https://chat.example.com.") from None
        self.url = str(base_url.copy_with(userinfo=b""))  # appears in error messages
        self._client = httpx.Client(
            base_url=base_url,
            headers={"api_access_token": token, "User-Agent": "turnout"},
            timeout=_TIMEOUT_SECONDS,
            follow_redirects=False,  # a redirect would send the token to another host
        )

    def close(self) -> None:
        self._client.close()

    def fetch_conversations(self) -> list[ChatwootConversation]:
        records = self._iter_pages("conversations", status="all", sort_by="created_at_asc")
        conversations = (ChatwootConversation.parse(*record) for record in records)
        return list({conversation.id: conversation for conversation in conversations}.values())

    def fetch_ratings(self) -> dict[str, str | None]:
        try:
            surveys = [SurveyResponse.parse(*record) for record in self._iter_pages("csat_survey_responses")]
        except _AccessDeniedError:
            _logger.warning(
                "The survey report is not available, so ratings come only from messages. If the token is "
                "not an administrator's, conversations outside its agent's inboxes are missing too."
            )
            return {}
        return {survey.conversation_id: survey.rating for survey in surveys}

    def fetch_messages(self, conversation_id: str) -> list[ChatwootMessage]:
        messages: dict[int, ChatwootMessage] = {}
        while True:
            query = {"before": min(messages)} if messages else {}
            records = self._fetch_page(f"conversations/{conversation_id}/messages", query)
            page = {message.id: message for message in (ChatwootMessage.parse(*record) for record in records)}
            if page.keys() <= messages.keys():
                return list(messages.values())
            messages |= page

    def _iter_pages(self, path: str, **query: str) -> Iterator[tuple[str, Any]]:
        previous_records: list[Any] = []
        for page_number in count(1):
            page = self._fetch_page(path, query | {"page": page_number})
            records = [record for _, record in page]
            # A repeated page means that the server ignores `page`.
            if not records or records == previous_records:
                return
            previous_records = records
            yield from page

    def _fetch_page(self, path: str, query: dict[str, Any]) -> list[tuple[str, Any]]:
        url = f"{self.url}/{path}"
        try:
            for attempt in stamina.retry_context(
                on=_get_backoff, attempts=_MAX_ATTEMPTS, timeout=None, wait_initial=0.5
            ):
                with attempt:
                    response = self._client.get(path, params=query).raise_for_status()
            return list(iter_items(url, response.json(), "data", "payload"))
        except httpx.HTTPStatusError as error:
            raise _build_status_error(url, error.response) from None
        except httpx.HTTPError as error:
            raise DataError(f"{url}: {error}. Check the URL, and run the command again to resume.") from None
        except ValueError:
            raise DataError(f"{url}: the response is not JSON. Pass Chatwoot's URL without a path.") from None


def _build_status_error(url: str, response: httpx.Response) -> DataError:
    prefix = f"{url}: Chatwoot returned HTTP {response.status_code}."
    if response.is_redirect:
        target = response.headers.get("Location")
        return DataError(f"{prefix} It redirects to {target!r}; if that is correct, pass that URL.")
    if response.status_code in (401, 403, 404):
        return (_NotFoundError if response.status_code == 404 else _AccessDeniedError)(
            f"{prefix} Check --account, that {TOKEN_VARIABLE} is an administrator's token, and that a proxy "
            "passes the header api_access_token (nginx: underscores_in_headers on)."
        )
    return DataError(f"{prefix} Run the command again later to resume.")


def get_journal_path(account: ChatwootAccount, output_path: Path, options: ReadOptions) -> Path:
    """Return the file for a partial download. It depends on the account and on `team_routes`."""
    key = sha256(repr((account.url, options.team_routes)).encode()).hexdigest()[:8]
    return output_path.with_name(f"{output_path.name}.{key}.partial")


def download_conversations(
    account: ChatwootAccount,
    journal_path: Path,
    options: ReadOptions,
    report: ReadReport,
    track_progress: Callable[[list[ChatwootConversation]], Iterable[ChatwootConversation]] = iter,
) -> Iterator[Conversation]:
    """Yield every conversation. Those already in `journal_path` are not fetched again."""
    sources, ratings = account.fetch_conversations(), account.fetch_ratings()
    if journal_path.exists():
        with journal_path.open("r+b") as journal:  # an interrupted run may leave a partial last line
            journal.truncate(sum(len(line) for line in journal if line.endswith(b"\n")))
    with journal_path.open("a", encoding="utf-8", buffering=1) as file:
        downloaded_ids = {conversation.id for conversation in _read_journal(journal_path)}
        for source in track_progress([source for source in sources if source.id not in downloaded_ids]):
            try:
                entries = map(build_entry, account.fetch_messages(source.id))
            except _NotFoundError:
                report.record_skip("deleted conversation", f"conversation {source.id}")
                continue
            route = source.meta.team.resolve_route(options)
            conversation = build_conversation(source.id, entries, route, ratings.get(source.id), report)
            write_conversations([truncate_messages(conversation, report)], file)
    yield from _read_journal(journal_path)


def _read_journal(path: Path) -> Iterator[Conversation]:
    return read_conversations(path) if path.stat().st_size else iter(())
