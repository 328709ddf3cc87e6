"""The route class of every page: session and CSRF checks, security headers and error pages."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute

from turnout.service.auth.sessions import compare_secrets
from turnout.service.console.cookies import get_cookie
from turnout.service.console.rendering import PageRenderer, build_redirect, build_url, is_from_script
from turnout.service.web.error_handlers import HANDLED_ERRORS, get_status_code

Handler = Callable[[Request], Coroutine[Any, Any, Response]]

SECURITY_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def build_secured_route_class(renderer: PageRenderer, public: bool) -> type[APIRoute]:
    class SecuredRoute(APIRoute):
        def get_route_handler(self) -> Handler:
            handler = super().get_route_handler()

            async def handle_request(request: Request) -> Response:
                try:
                    response = await _check_access(renderer, request, public) or await handler(request)
                except HANDLED_ERRORS as error:
                    response = renderer.render_error(request, get_status_code(error), str(error))
                except RequestValidationError as error:
                    parameter = error.errors()[0]["loc"][-1]
                    response = renderer.render_error(
                        request, 422, f"The value of '{parameter}' is missing or invalid."
                    )
                response.headers.update(SECURITY_HEADERS)
                return response

            return handle_request

    return SecuredRoute


async def _check_access(renderer: PageRenderer, request: Request, public: bool) -> Response | None:
    session = request.state.session = await renderer.container.store.read(
        renderer.sessions.find_session, get_cookie(request, "session")
    )
    is_post = request.method == "POST"
    if is_post and request.headers.get("sec-fetch-site", "none") not in ("same-origin", "none"):
        return renderer.render_error(
            request, 403, "This form came from another site, so nothing was changed."
        )
    if public:
        return None
    if session is None:
        if is_post or is_from_script(request):
            return renderer.render_error(request, 401, "You are signed out.")
        return build_redirect(build_url("sign-in", next=f"{build_url()}{_get_relative_url(request)}"))
    if is_post and not compare_secrets(str((await request.form()).get("csrf")), session.token):
        return renderer.render_error(request, 403, "This form is from an earlier sign-in. Reload the page.")
    return None


def _get_relative_url(request: Request) -> str:
    """The URL relative to `CONSOLE_PATH`, with its original percent-encoding."""
    path, query = (str(request.scope[part], "latin-1") for part in ("raw_path", "query_string"))
    return path.removeprefix(build_url()) + (f"?{query}" if query else "")
