"""The page that shows the OpenAPI schema, in the Swagger UI that fastapi-offline bundles.

The page shares its origin with the console and is given the API key, so it may connect only to this service.
"""

from base64 import b64encode
from hashlib import sha256

from fastapi import FastAPI
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles

_INIT_SCRIPT = 'SwaggerUIBundle({url: "openapi.json", dom_id: "#page"})'
_PAGE = f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Turnout's HTTP API</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="docs/static/swagger-ui.css">
<div id="page"></div>
<script src="docs/static/swagger-ui-bundle.js"></script>
<script>{_INIT_SCRIPT}</script>
"""
_CONTENT_SECURITY_POLICY = (
    "default-src 'none'",
    f"script-src 'self' 'sha256-{b64encode(sha256(_INIT_SCRIPT.encode()).digest()).decode()}'",
    "style-src 'self' 'unsafe-inline'",
    "img-src data:",
    "connect-src 'self'",
    "frame-ancestors 'none'",
)


def register_routes(app: FastAPI) -> None:
    @app.get("/docs", include_in_schema=False)
    async def show_reference() -> HTMLResponse:
        return HTMLResponse(_PAGE, headers={"Content-Security-Policy": "; ".join(_CONTENT_SECURITY_POLICY)})

    app.mount("/docs/static", StaticFiles(packages=[("fastapi_offline", "static")]))
