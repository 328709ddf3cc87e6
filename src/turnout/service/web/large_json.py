"""Parsing of bodies with base64 pictures, in little more memory than their size."""

import re
from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import HTTPException, Request, Response
from fastapi.routing import APIRoute
from pydantic_core import from_json

from turnout.service.validation import MAX_BODY_BYTES

_LONE_SURROGATE = re.compile(rb"\\u(?i:d[89ab]..(?!\\ud[c-f])|(?<!\\ud[89ab]..\\u)d[c-f]..)")


class _LargeJsonRequest(Request):
    async def json(self) -> Any:
        """`json.loads` decodes the whole body first, which takes four times its size if it has one emoji."""
        body = await self.body()
        if len(body) <= MAX_BODY_BYTES:
            return await super().json()
        try:
            return from_json(_LONE_SURROGATE.sub(rb"\\ufffd", body))  # it rejects lone surrogates
        except ValueError as error:
            raise HTTPException(422, f"The body is not JSON: {error}.") from None


class LargeJsonRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handler = super().get_route_handler()

        async def handle_request(request: Request) -> Response:
            return await handler(_LargeJsonRequest(request.scope, request.receive))

        return handle_request
