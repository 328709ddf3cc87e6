"""POST /v1/chat/completions."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any

from fastapi import Request, Response
from fastapi.responses import StreamingResponse

from turnout.connectors.bot import BotRequest, Json
from turnout.errors import InputError
from turnout.policy.decision import Decision
from turnout.service.bots.reply_policy import append_not_queued_text, select_reply_without_bot
from turnout.service.bots.tool_call_ids import untag_tool_call_ids
from turnout.service.bots.turn_result import TurnResult
from turnout.service.channels.gateway.bot_history import build_bot_messages
from turnout.service.channels.gateway.headers import parse_headers
from turnout.service.channels.gateway.replies import GatewayReply, build_task_reply, build_turn_reply
from turnout.service.channels.gateway.request_history import RequestHistory
from turnout.service.channels.gateway.schemas import CompletionBody
from turnout.service.channels.gateway.serialization import StreamEncoder, encode_completion
from turnout.service.channels.gateway.stored_turns import TurnStarter, set_disconnected
from turnout.service.container import ServiceContainer
from turnout.service.errors import UnavailableError

SHUTDOWN_SECONDS = 5
_NO_BOTS_MESSAGE = (
    "No route has a bot to answer. In turnout.yaml, give a route one, such as "
    "`bot: {kind: openai, url: ...}`, and serve with --config. For a decision alone, use /v1/route."
)


class ChatCompletionsHandler:
    def __init__(self, container: ServiceContainer) -> None:
        self._store, self._bots, self._turns = container.store, container.bots, container.turns
        self._stateless_router, self._redactor = container.stateless_router, container.conversations.redactor
        self._starter = TurnStarter(container.conversations, container.turns)
        self._texts = container.deployment_config.gateway.texts
        self._stream_tasks: set[asyncio.Task[TurnResult]] = set()

    async def chat_completions(self, body: CompletionBody, request: Request) -> Response:
        """Route the conversation, call the chosen bot and return its answer, in OpenAI's protocol."""
        if not self._bots.has_bots:
            raise InputError(_NO_BOTS_MESSAGE)
        headers = parse_headers(request.headers)
        history = RequestHistory(
            body.messages, self._redactor, is_structured=body.is_structured, is_task=headers.is_task
        )
        if history.task:
            return _build_response(body, build_task_reply(history.task, body))
        first_bot_index = untag_tool_call_ids(body.messages)
        if headers.conversation_id is None:
            decision = await self._stateless_router.route_messages(history.routed_messages)
            return await self._answer_stateless(body, history, decision, first_bot_index)
        turn = await self._store.write(self._starter.begin_turn, headers.conversation_id, history, headers)
        if result := turn.result or await self._turns.wait_for_previous_attempt(turn):
            return _build_response(body, build_turn_reply(result, body))

        async def complete_turn(bot_request: BotRequest) -> TurnResult:
            result = await self._turns.complete_turn(turn, bot_request, first_bot_index)
            if await request.is_disconnected():
                await self._store.write(set_disconnected, turn.conversation_id, turn.message.id, True)
            return result

        bot_request = turn.build_bot_request()
        bot_request.messages = build_bot_messages(history, turn.earlier_messages, self._redactor)
        return await self._call_bot(body, bot_request, complete_turn)

    @asynccontextmanager
    async def drain_streams_on_exit(self) -> AsyncIterator[None]:
        yield
        if self._stream_tasks:
            await asyncio.wait(self._stream_tasks, timeout=SHUTDOWN_SECONDS)
        for task in self._stream_tasks:
            task.cancel()

    async def _answer_stateless(
        self, body: CompletionBody, history: RequestHistory, decision: Decision, first_bot_index: int
    ) -> Response:
        in_tool_loop, has_bot = history.in_tool_loop, self._bots.has_bot(decision.route)
        # The mode matters only for a handoff, so other requests work without the database.
        needs_mode = decision.action == "handoff" and not in_tool_loop
        shadow = needs_mode and (await self._stateless_router.resolve_mode()).shadow
        if result := select_reply_without_bot(
            decision, self._texts, has_bot=has_bot, shadow=shadow, in_tool_loop=in_tool_loop
        ):
            return _build_response(body, build_turn_reply(append_not_queued_text(result, self._texts), body))

        async def complete_turn(bot_request: BotRequest) -> TurnResult:
            dispatch = await self._bots.dispatch_request(decision.route, bot_request, first_bot_index)
            return append_not_queued_text(TurnResult.from_dispatch(decision, dispatch), self._texts)

        return await self._call_bot(
            body, BotRequest(history.bot_messages, history.last_message.content, decision), complete_turn
        )

    async def _call_bot(
        self,
        body: CompletionBody,
        bot_request: BotRequest,
        complete_turn: Callable[[BotRequest], Coroutine[Any, Any, TurnResult]],
    ) -> Response:
        bot_request.options, bot_request.can_run_tools = body.get_bot_options(), True
        if not body.stream:
            return _build_response(body, build_turn_reply(await complete_turn(bot_request), body))
        chunks: asyncio.Queue[Json | None] = asyncio.Queue()
        # A separate task, so that a stored turn is completed even if the client disconnects.
        task = asyncio.create_task(complete_turn(replace(bot_request, on_chunk=chunks.put_nowait)))
        self._stream_tasks.add(task)
        task.add_done_callback(self._stream_tasks.discard)
        task.add_done_callback(lambda _: chunks.put_nowait(None))
        # The headers wait for the first chunk, so that they can report a handoff after a failure.
        if (first_chunk := await chunks.get()) is None:
            return _build_response(body, build_turn_reply(await task, body))
        decision = bot_request.decision

        async def generate_events() -> AsyncIterator[bytes]:
            encoder, buffer = _create_encoder(body, decision.route), b""
            chunk: Json | None = first_chunk
            try:
                while chunk is not None:
                    buffer += encoder.encode_chunk(chunk)
                    if chunks.empty():  # chunks that arrived together are sent together
                        yield buffer
                        buffer = b""
                    chunk = await chunks.get()
                yield buffer + b"".join(encoder.encode_ending(build_turn_reply(await task, body)))
            except UnavailableError as error:
                yield buffer + encoder.encode_error(str(error))
            finally:
                if bot_request.conversation_id is None:
                    task.cancel()

        headers = build_turn_reply(TurnResult(decision, "route", decision.reasons), body).build_headers()
        headers |= {"Cache-Control": "no-cache", "X-Accel-Buffering": "no"}
        return StreamingResponse(generate_events(), headers=headers, media_type="text/event-stream")


def _create_encoder(body: CompletionBody, model: str) -> StreamEncoder:
    return StreamEncoder(model, bool((body.stream_options or {}).get("include_usage")))


def _build_response(body: CompletionBody, reply: GatewayReply) -> Response:
    if not body.stream:
        return Response(
            encode_completion(reply), headers=reply.build_headers(), media_type="application/json"
        )
    events = b"".join(_create_encoder(body, reply.model).encode_ending(reply))
    return Response(events, headers=reply.build_headers(), media_type="text/event-stream")
