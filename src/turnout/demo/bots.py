"""Example webhook bots. They only match keywords, so that handoffs are easy to trigger."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from socket import socket

from aiohttp import web

# For each route, the first pattern that is found in the message chooses the reply.
_REPLIES = {
    "billing": {
        r"\d{4,}": "Thanks. I found the duplicate charge and have refunded it.",
        r"twice|double|wrong amount": "Sorry about that. Which order was it?",
        r"refund|money back": "Refunds reach your card within five working days.",
        r"invoice|receipt": "I have e-mailed you a copy of the invoice.",
        r"card|pay": "You can change how you pay under Account, then Payments.",
        r"cancel|subscription": "You can cancel under Account, then Subscriptions.",
        r"": "Your charges and invoices are listed in your account.",
    },
    "shipping": {
        r"\d{4,}": "That order left our warehouse on Monday.",
        r"address": "You can change the address until the order is dispatched.",
        r"return|label": "I have e-mailed you a return label.",
        r"damaged|broken": "Sorry about that. Send us a photo and we will replace it.",
        r"where|late|when": "You can follow your parcel on the tracking page.",
        r"": "Have you tried the tracking page?",
    },
    "technical": {
        r"wi-?fi|connect|pair": "Hold the pairing button for five seconds, then add the device again.",
        r"battery|charg": "Try another cable, and let it charge for half an hour.",
        r"sound|volume": "Check that the right output is selected in the sound settings.",
        r"update|app\b": "Install the latest update from Settings, then restart.",
        r"": "Have you tried turning it off and on again?",
    },
}
_SMALL_TALK_REPLIES = {
    r"\b(thank|cheers)[^?]*$": "You're welcome. Anything else?",
    r"^\W*(hi|hello|hey)\W*$": "Hello! How can I help?",
}


def select_reply(route: str, text: str) -> str:
    replies = _SMALL_TALK_REPLIES | _REPLIES.get(route, {"": "This route has no example answers."})
    return next(answer for pattern, answer in replies.items() if re.search(pattern, text, re.IGNORECASE))


@asynccontextmanager
async def serve_bots(listener: socket) -> AsyncIterator[None]:
    async def handle_request(request: web.Request) -> web.Response:
        body = await request.json()
        return web.json_response({"text": select_reply(body["route"], body["text"])})

    app = web.Application(client_max_size=0)  # the body holds the whole history, which Turnout limits
    app.router.add_post("/", handle_request)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        await web.SockSite(runner, listener).start()
        yield
    finally:
        await runner.cleanup()
