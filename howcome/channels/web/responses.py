"""JSON responses, and the one that each error gets."""

import logging
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, ValidationError
from pydantic_core import to_json
from starlette.exceptions import HTTPException
from starlette.responses import Response

from howcome.core.errors import Forbidden, HowcomeError, MissingExtra, NotFound
from howcome.store.database import Unavailable
from howcome.user_profiles.access import BadToken

if TYPE_CHECKING:
    from fastapi.exceptions import RequestValidationError

log = logging.getLogger("howcome")

LONGEST_DETAIL = 600
STATUSES = {BadToken: 401, Forbidden: 403, NotFound: 404, MissingExtra: 501, HowcomeError: 400}
REFUSALS = (HowcomeError, HTTPException)


class Problem(BaseModel):
    detail: str
    """The cause and the fix."""


class Json(Response):
    """Takes dataclasses and dates as they are. A route that returns one is not validated again."""

    media_type = "application/json"

    def render(self, content: Any) -> bytes:
        return json_bytes(content)


def page_of(items: Any, total: int) -> Response:
    return Json(items, headers={"X-Total-Count": str(total)})


def json_bytes(content: Any) -> bytes:
    return to_json(content, inf_nan_mode="null")


def refusal(error: Exception) -> Response:
    """The response to one of REFUSALS."""
    if isinstance(error, Unavailable):
        log.error("%s", error)
        return problem(503, "The database can't be reached just now. Try again in a moment.", {"Retry-After": "5"})
    if isinstance(error, HTTPException):
        return problem(error.status_code, error.detail, error.headers)
    status = next(status for kind, status in STATUSES.items() if isinstance(error, kind))
    return problem(status, str(error), {"WWW-Authenticate": "Bearer"} if status == 401 else None)


def failure() -> Response:
    return problem(500, "Something went wrong on our side. The server's log says where.")


def problem(status: int, detail: str, headers: Mapping[str, str] | None = None) -> Response:
    return Json({"detail": detail[:LONGEST_DETAIL].encode(errors="replace").decode()}, status, headers)


def first_fault(error: "RequestValidationError | ValidationError") -> str:
    fault = error.errors()[0]
    field = ".".join(str(part) for part in fault["loc"] if part not in ("body", "query", "path"))
    if fault["type"] == "json_invalid":
        return f"The body is not valid JSON ({fault['ctx']['error']}). Send one JSON object."
    if not field:
        return "The body must be one JSON object, sent with Content-Type: application/json."
    if fault["type"] == "missing":
        return f'"{field}" is missing. Add it to the request.'
    if fault["type"] == "extra_forbidden":
        return f'There is no field "{field}". /docs lists the fields.'
    return f'"{field}" is wrong. {fault["msg"]}.'
