"""Clients for external protocols, one module each."""

from turnout.errors import require_extra

require_extra("serve", "aiohttp")
