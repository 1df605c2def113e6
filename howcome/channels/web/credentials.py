"""Where a request carries its token, whom that speaks for, and the form that asks a browser for one."""

import base64
import hashlib
import re
from html import escape
from pathlib import Path
from string import Template

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from howcome.channels.web import paths
from howcome.channels.web.lanes import look_up
from howcome.user_profiles.access import Viewer

PAGE = (Path(__file__).parent / "sign_in.html").read_text(encoding="utf-8")
# The page's style is inline, because static files need a token too. The content security policy admits it by its hash.
STYLE = PAGE.partition("<style>")[2].partition("</style>")[0]
STYLE_HASH = f"'sha256-{base64.b64encode(hashlib.sha256(STYLE.encode()).digest()).decode()}'"


def token_of(request: Request) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return token
    # Rasa's own client can send a token only in the query.
    if request.scope["path"] == paths.WEBHOOK and "token" in request.query_params:
        return request.query_params["token"]
    return None if other_origin(request) else request.cookies.get(cookie_name(request))


def other_origin(request: Request) -> str | None:
    """That of the page which sent the request, unless it is one of ours."""
    origin = request.headers.get("origin", "").lower()
    return origin if origin and origin.partition("://")[2] != request.headers.get("host", "").lower() else None


async def viewer_for(request: Request, sender: str | None) -> Viewer:
    """Refuses a sender that the request's token can't speak for. None is the token's own user."""
    assistant, bearer = request.app.state.assistant, request.state.bearer
    name = bearer.name if sender is None else sender
    return await look_up(assistant.database, lambda: assistant.accounts.viewer_for(bearer, name))


def form(*, refused: bool) -> Response:
    problem = "That doesn't work, or no longer does. Ask the people who run the model for a new link." * refused
    return HTMLResponse(Template(PAGE).substitute(problem=escape(problem)), 401, {"WWW-Authenticate": "Bearer"})


def cookie_name(request: Request) -> str:
    """Browsers share cookies between the ports of a host, so each server names its own."""
    return "howcome-" + re.sub(r"\W", "-", request.headers["host"])
