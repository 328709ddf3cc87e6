from fastapi import APIRouter, Request, Response

from turnout.errors import InputError
from turnout.service.auth.sessions import SessionManager, compare_secrets
from turnout.service.console.cookies import set_cookie
from turnout.service.console.rendering import FormField, PageRenderer, build_redirect, build_url
from turnout.service.validation import validate_id


def build_sign_in_link(api_key: str, name: str) -> str:
    """A path that signs in as `name`."""
    return build_url("enter", ticket=SessionManager(api_key).create_ticket(name))


def add_routes(router: APIRouter, renderer: PageRenderer) -> None:
    sessions = renderer.sessions

    def render_form(status: int, next: str, name: str = "", error: str = "") -> Response:
        secret = "Password" if sessions.has_password else "API key"
        return renderer.render_template("sign_in", status, next=next, name=name, error=error, secret=secret)

    def start_session(request: Request, name: str, next: str) -> Response:
        response = build_redirect(
            next if next.startswith((f"{build_url()}/", f"{build_url()}?")) else build_url()
        )
        set_cookie(request, response, "session", sessions.create_session_cookie(name))
        return response

    @router.get("/sign-in")
    async def show_sign_in(next: str = "") -> Response:
        return render_form(200, next)

    @router.post("/sign-in")
    async def sign_in(
        request: Request, name: FormField = "", password: FormField = "", next: FormField = ""
    ) -> Response:
        if not sessions.verify_password(password):
            return render_form(
                401, next, name, "That is not the key or the password. Check it and try again."
            )
        try:
            return start_session(request, validate_id(" ".join(name.split()), "Your name"), next)
        except InputError as error:
            return render_form(422, next, name, str(error))

    @router.get("/enter")
    async def redeem_ticket(request: Request, ticket: str = "") -> Response:
        """The link that `turnout demo` prints."""
        if request.state.session:
            return build_redirect(build_url("playground"))
        if name := sessions.verify_ticket(ticket):
            return start_session(request, name, build_url("playground"))
        return render_form(
            401, "", error="This link is cut short or has expired. Start the demo again for a new one."
        )

    @router.post("/sign-out")
    async def sign_out(request: Request, csrf: FormField = "") -> Response:
        if session := request.state.session:
            if not compare_secrets(csrf, session.token):
                return renderer.render_error(
                    request, 403, "You are still signed in. Reload the page and try again."
                )
            await renderer.container.store.write(sessions.revoke_session, session)
        return build_redirect(build_url("sign-in"))
