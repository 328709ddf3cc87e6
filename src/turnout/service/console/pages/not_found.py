from fastapi import APIRouter, Request, Response

from turnout.service.console.rendering import PageRenderer, build_redirect, build_url


def add_routes(router: APIRouter, renderer: PageRenderer) -> None:
    """The route matches every path, so it must be added last."""

    @router.get("/{path:path}")
    async def show_not_found(request: Request, path: str) -> Response:
        if not path or path.endswith("/"):
            return build_redirect(build_url(*filter(None, path.split("/"))))
        return renderer.render_error(request, 404, "The console has no such page.")
