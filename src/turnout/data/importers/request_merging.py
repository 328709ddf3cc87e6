"""Merging of logged API requests into conversations.

Each request repeats the history, so a request that extends an earlier request and its reply replaces it.
"""

from collections import defaultdict
from dataclasses import dataclass

from turnout.conversation import Conversation
from turnout.data.read_report import ReadReport

_RETRY_WINDOW_SECONDS = 120
_SUPERSEDED = "request that a later one repeats"
_IDENTICAL_REQUESTS = (
    "requests with the same messages have no conversation or user id, so they are read as different "
    "customers, although they may be retries. Name the key of an id with --column conversation_id=KEY."
)


@dataclass(slots=True)
class LoggedRequest:
    conversation: Conversation
    location: str
    is_api_call: bool = False  # false for a complete transcript, which is never merged
    has_reply: bool = False  # whether the last message is the response
    is_failed: bool = False
    session_id: str | None = None
    trace_id: str | None = None  # shared by retries, and by a whole conversation only if the client sets it
    user_id: str | None = None
    response_id: object = None
    time: float | None = None
    omitted_count: int = 0
    truncated_count: int = 0
    is_replaced: bool = False


# A history hash, with the trace id or with None for a lookup across traces.
_Key = tuple[int, str | None]


class _RequestIndex:
    """Finds the index of an unreplaced request by history hash, preferring the same trace id."""

    def __init__(self) -> None:
        self._entries: dict[_Key, list[tuple[int, LoggedRequest]]] = defaultdict(list)
        self._start_positions: dict[_Key, int] = {}  # earlier entries have been replaced

    def add_request(self, history_hash: int, index: int, request: LoggedRequest) -> None:
        for trace_id in {request.trace_id, None}:
            self._entries[history_hash, trace_id].append((index, request))

    def find_latest(self, history_hash: int, trace_id: str | None) -> int | None:
        for key in ((history_hash, trace_id), (history_hash, None)):
            entries = self._entries.get(key)
            if entries and not entries[-1][1].is_replaced:
                return entries[-1][0]
        return None

    def find_earliest(self, history_hash: int, trace_id: str | None) -> int | None:
        for key in ((history_hash, trace_id), (history_hash, None)):
            entries = self._entries.get(key, [])
            for position in range(self._start_positions.get(key, 0), len(entries)):
                index, request = entries[position]
                if not request.is_replaced:
                    return index
                self._start_positions[key] = position + 1
        return None


class RequestMerger:
    def __init__(self, report: ReadReport) -> None:
        self.requests: list[LoggedRequest] = []  # the longest request of each conversation
        self._report = report
        self._by_transcript = _RequestIndex()  # with the reply
        self._by_prompt = _RequestIndex()  # without the reply
        # History hash -> times of requests that contain it, for logs that are not in chronological order.
        self._unmatched_prefixes: dict[int, list[float]] = defaultdict(list)

    def add_request(self, request: LoggedRequest) -> None:
        messages = request.conversation.messages
        if not request.is_api_call or len(messages) <= request.has_reply:
            self.requests.append(request)
            return
        prefix = hash((request.session_id, request.user_id))
        hashes = [prefix := hash((prefix, message.role, message.content.strip())) for message in messages]
        prompt_hashes = hashes[: len(hashes) - request.has_reply]
        if self._consume_prefix(hashes[-1], request):
            self._report.record_skip(_SUPERSEDED, request.location)
            return

        index, matched_count = self._find_predecessor(request, prompt_hashes)
        if index is None:
            index = len(self.requests)
            self.requests.append(request)
        else:
            previous = self.requests[index]
            self._report.record_skip(_SUPERSEDED, previous.location)
            request.conversation.id = previous.conversation.id
            # The indexes still refer to `previous`, so release its messages.
            previous.is_replaced, previous.conversation.messages = True, []
            self.requests[index] = request
        self._by_transcript.add_request(hashes[-1], index, request)
        self._by_prompt.add_request(prompt_hashes[-1], index, request)
        if request.time is not None:
            for position in range(matched_count, len(prompt_hashes) - 1):
                self._unmatched_prefixes[hashes[position]].append(request.time)

    def _consume_prefix(self, history_hash: int, request: LoggedRequest) -> bool:
        """Whether a later request that contains this one has already been read."""
        times = self._unmatched_prefixes.get(history_hash)
        if not times or request.time is None or times[-1] < request.time:
            return False
        times.pop()
        return True

    def _find_predecessor(self, request: LoggedRequest, hashes: list[int]) -> tuple[int | None, int]:
        """Return the index of the request that this one retries or extends, and the shared message count."""
        twin_index = self._by_prompt.find_latest(hashes[-1], request.trace_id)
        if twin_index is not None and _is_retry(self.requests[twin_index], request, len(hashes)):
            return twin_index, len(hashes)
        is_identified = request.session_id or request.user_id
        for count in range(len(hashes) - 1, 0, -1):
            index = self._by_transcript.find_earliest(hashes[count - 1], request.trace_id)
            if index is None:
                # The client may have edited the reply. Without an id, that is another customer's reply.
                index = self._by_prompt.find_latest(hashes[count - 1], request.trace_id)
                if index is not None and not (is_identified or _is_same_trace(self.requests[index], request)):
                    index = None
            if index is not None:
                return index, count
        if twin_index is not None and not (is_identified or request.trace_id):
            self._report.record_ambiguity(_IDENTICAL_REQUESTS, request.location)
        return None, 0


def _is_same_trace(first: LoggedRequest, second: LoggedRequest) -> bool:
    return first.trace_id is not None and first.trace_id == second.trace_id


def _is_retry(previous: LoggedRequest, request: LoggedRequest, prompt_length: int) -> bool:
    """Whether a request with the same prompt as `previous` belongs to the same conversation."""
    if request.session_id or _is_same_trace(previous, request):
        return True
    if previous.time and request.time and abs(request.time - previous.time) > _RETRY_WINDOW_SECONDS:
        return False
    if previous.is_failed:
        return True
    if request.trace_id:
        return False
    is_duplicate = request.response_id is not None and request.response_id == previous.response_id
    # Many customers send the same opening, but rarely the same longer history.
    return is_duplicate or request.user_id is not None or prompt_length > 2
