"""A chat completions server that answers at once, with the reply that the request scripts for it."""

import asyncio
import json
import sys

from aiohttp import web

COMMON_FIELDS = {"id": "chatcmpl-1", "created": 1, "model": "stand-in"}


def encode_event(delta: dict[str, str], finish_reason: str | None = None) -> bytes:
    choices = [{"index": 0, "delta": delta, "finish_reason": finish_reason}]
    chunk = COMMON_FIELDS | {"object": "chat.completion.chunk", "choices": choices}
    return f"data: {json.dumps(chunk)}\n\n".encode()


async def handle_completion(request: web.Request) -> web.StreamResponse:
    body = await request.json()
    reply, pause = body["script"]["reply"], body["script"]["pause"]
    if not body.get("stream"):
        choice = {"index": 0, "message": {"role": "assistant", "content": reply}, "finish_reason": "stop"}
        return web.json_response(COMMON_FIELDS | {"object": "chat.completion", "choices": [choice]})
    response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
    await response.prepare(request)
    loop = asyncio.get_running_loop()
    started = loop.time()
    for index, word in enumerate(reply.split()):
        await asyncio.sleep(started + index * pause - loop.time())
        await response.write(encode_event({"content": f" {word}" if index else word}))
    await response.write_eof(encode_event({}, "stop") + b"data: [DONE]\n\n")
    return response


if __name__ == "__main__":
    app = web.Application()
    app.router.add_post("/v1/chat/completions", handle_completion)
    web.run_app(app, host="127.0.0.1", port=int(sys.argv[1]), access_log=None, print=None)
