"""Template rendering and URL construction for all pages."""

from collections.abc import Callable, Sequence
from hashlib import sha256
from importlib.resources import files
from typing import Annotated, Any
from urllib.parse import quote, urlencode
from uuid import uuid4

from fastapi import Form, Request, Response
from fastapi.responses import HTMLResponse, PlainTextResponse, RedirectResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from turnout.service.auth.sessions import SessionManager
from turnout.service.console import charts
from turnout.service.console.cookies import CONSOLE_PATH, get_time_zone
from turnout.service.console.template_filters import FILTERS
from turnout.service.console.tour import Suggestion
from turnout.service.container import ServiceContainer
from turnout.service.store import Transaction
from turnout.service.store.queries.console import list_queued_emergencies

TemplateContext = dict[str, Any]
FormField = Annotated[str, Form()]
_PACKAGE = "turnout.service.console"


class PageRenderer:
    def __init__(self, container: ServiceContainer, tour: Sequence[Suggestion]) -> None:
        self.container, self.tour = container, tour
        self.sessions = SessionManager(container.api_key)
        self._templates = Environment(
            loader=PackageLoader(_PACKAGE),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._templates.globals.update(
            build_url=build_url,
            charts=charts,
            asset_hash=_compute_asset_hash(),
            generate_id=lambda: uuid4().hex,
        )
        self._templates.filters.update(FILTERS)

    async def render_page(
        self, request: Request, name: str, build_context: Callable[[Transaction], TemplateContext]
    ) -> Response:
        """Read and render on a database thread, so that a long page does not block the event loop."""

        def render_in_transaction(tx: Transaction) -> Response:
            teams = self.container.teams.list_statuses(tx)
            controls = self.container.rollout.get_controls(tx)
            frame = {
                "now": tx.now,
                "teams": teams,
                "shadow": controls.shadow,
                "page": name,
                "time_zone": get_time_zone(request),
                "emergencies": list_queued_emergencies(tx, [team.name for team in teams if team.queued]),
            }
            router = self.container.models.router
            model = {
                "routes": router.routes,
                "scale": router.model.manifest.scale,
                "satisfaction_below": router.rules.satisfaction_below,
                "has_automatic_handoffs": controls.automatic_share > 0,
            }
            return self.render_template(
                name, 200, session=request.state.session, **frame, **model, **build_context(tx)
            )

        return await self.container.store.read(render_in_transaction)

    def render_template(self, template: str, status: int, /, **context: Any) -> Response:
        return HTMLResponse(self._templates.get_template(f"{template}.html").render(context), status)

    def render_error(self, request: Request, status: int, text: str) -> Response:
        if is_from_script(request):
            return PlainTextResponse(text, status)
        return self.render_template("error", status, text=text, status=status)


def build_url(*segments: object, **query: object) -> str:
    path = "".join(f"/{quote(str(segment), safe='')}" for segment in segments)
    fields = urlencode({name: value for name, value in query.items() if value is not None})
    return f"{CONSOLE_PATH}{path}?{fields}" if fields else f"{CONSOLE_PATH}{path}"


def build_redirect(url: str) -> Response:
    return RedirectResponse(url, 303)


def is_from_script(request: Request) -> bool:
    return "x-console-script" in request.headers


def normalize_newlines(text: str) -> str:
    """Convert the CRLF line breaks of a form submission to LF, and strip the text."""
    return text.replace("\r\n", "\n").strip()


def _compute_asset_hash() -> str:
    """A cache-busting hash of the static files."""
    static = sorted((files(_PACKAGE) / "static").iterdir(), key=lambda file: file.name)
    return sha256(b"".join(file.read_bytes() for file in static)).hexdigest()[:8]
