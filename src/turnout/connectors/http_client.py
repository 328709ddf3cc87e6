"""The connection pool that all outgoing requests share."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp


class HttpClient:
    """An aiohttp session needs a running event loop, so components get this wrapper at construction."""

    session: aiohttp.ClientSession  # set inside `open_session`

    @asynccontextmanager
    async def open_session(self) -> AsyncIterator[None]:
        # No pool limit: each caller limits its own concurrency, so one slow server cannot block the others.
        connector = aiohttp.TCPConnector(limit=0)
        async with aiohttp.ClientSession(
            connector=connector, cookie_jar=aiohttp.DummyCookieJar()
        ) as self.session:
            yield
