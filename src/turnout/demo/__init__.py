"""`turnout demo`: a small shop's help desk. Its conversations, examples and bots are model-written."""

from turnout.errors import require_extra

require_extra("all", "aiohttp", "uvicorn")
