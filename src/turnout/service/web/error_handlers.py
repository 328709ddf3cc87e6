"""Conversion of exceptions to error responses."""

import json
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from turnout.errors import InputError, ModelError
from turnout.service.errors import ConflictError, NotFoundError, UnavailableError

_STATUS_CODES = {
    NotFoundError: 404,
    ConflictError: 409,
    InputError: 422,
    ModelError: 422,
    UnavailableError: 503,
}
HANDLED_ERRORS = tuple(_STATUS_CODES)


class ErrorDetail(BaseModel):
    message: str
    type: str


class ErrorBody(BaseModel):
    error: ErrorDetail


ERROR_RESPONSES: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": ErrorBody, "description": "Refused, and nothing changed."},
    503: {"model": ErrorBody, "description": "The database is unavailable. Send the request again."},
}


def register_error_handlers(app: FastAPI) -> None:
    for error_class in (*HANDLED_ERRORS, HTTPException, RequestValidationError, Exception):
        app.add_exception_handler(error_class, _handle_error)


def get_status_code(error: Exception) -> int:
    """`error` is one of `HANDLED_ERRORS`."""
    return next(status for error_class, status in _STATUS_CODES.items() if isinstance(error, error_class))


def build_status_response(status: int, text: str, headers: Mapping[str, str] | None = None) -> Response:
    """In OpenAI's shape, so that its clients show the message too."""
    error_type = "invalid_request_error" if status < 500 else "server_error"
    return Response(
        json.dumps({"error": {"message": text, "type": error_type}}), status, headers, "application/json"
    )


def build_error_response(error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return build_status_response(error.status_code, error.detail, error.headers)
    if not isinstance(error, HANDLED_ERRORS):
        return build_status_response(500, "Turnout failed on this request. See its log.")
    status = get_status_code(error)
    return build_status_response(status, str(error), {"Retry-After": "1"} if status == 503 else None)


async def _handle_error(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException) and error.status_code == 404 and "endpoint" not in request.scope:
        return build_status_response(404, "There is no such path; see /docs. An id cannot contain '/'.")
    if isinstance(error, RequestValidationError):
        return build_status_response(422, _describe_validation_error(error))
    return build_error_response(error)


def _describe_validation_error(error: RequestValidationError) -> str:
    first_error = error.errors()[0]
    if isinstance(error.body, bytes):
        return "The body must be JSON. Send the header 'Content-Type: application/json'."
    if first_error["type"] == "json_invalid":
        return f"The body is not JSON: {first_error['ctx']['error']} at character {first_error['loc'][-1]}."
    location = ".".join(map(str, first_error["loc"]))
    return f"{location:.200}: {first_error['msg'].removeprefix('Value error, ').rstrip('.')}."
