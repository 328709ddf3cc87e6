"""The HTTP service: stored conversations, handoff to teams, and an outbox."""

from turnout.errors import require_extra

require_extra(
    "serve",
    "aiohttp",
    "alembic",
    "fastapi",
    "fastapi_offline",
    "itsdangerous",
    "jinja2",
    "prometheus_client",
    "python_multipart",
    "sqlalchemy",
    "uvicorn",
)
