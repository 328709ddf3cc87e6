"""The console's cookies."""

from datetime import UTC, tzinfo
from urllib.parse import unquote
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from fastapi import Request, Response

from turnout.service.auth.sessions import SESSION_LIFETIME_SECONDS

CONSOLE_PATH = "/console"


def get_cookie(request: Request, name: str) -> str:
    return request.cookies.get(_build_cookie_name(request, name), "")


def get_time_zone(request: Request) -> tzinfo:
    """The viewer's time zone, which static/time_zone.js stores."""
    try:
        return ZoneInfo(unquote(request.cookies.get("turnout_time_zone", "UTC"))[:64])
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return UTC


def set_cookie(request: Request, response: Response, name: str, value: str) -> None:
    # The Origin header shows HTTPS even if a proxy does not forward the scheme.
    secure = request.url.scheme == "https" or request.headers.get("origin", "").startswith("https:")
    response.set_cookie(
        _build_cookie_name(request, name),
        value,
        SESSION_LIFETIME_SECONDS,
        path=CONSOLE_PATH,
        secure=secure,
        httponly=True,
    )


def _build_cookie_name(request: Request, name: str) -> str:
    """Browsers share cookies between ports, so two consoles on one host need different names."""
    port = request.headers.get("host", "").rpartition(":")[-1]
    return f"turnout_{name}_{port}" if port.isascii() and port.isdigit() else f"turnout_{name}"
