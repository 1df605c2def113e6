"""A browser's token: it arrives by link or form, and is kept in a cookie that scripts can't read."""

import base64
import hashlib
import re
from html import escape
from pathlib import Path
from string import Template
from urllib.parse import parse_qs

from fastapi import APIRouter, Request
from starlette.concurrency import run_in_threadpool
from starlette.responses import HTMLResponse, RedirectResponse, Response

from howcome.channels.web.routes import webhook
from howcome.user_profiles.access import BadToken

PATH = "/sign-in"
DAYS_SIGNED_IN = 30
PAGE = (Path(__file__).parent.parent / "sign_in.html").read_text(encoding="utf-8")
# The page's style is inline, because static files need a token too. The content security policy admits it by its hash.
STYLE = PAGE.partition("<style>")[2].partition("</style>")[0]
STYLE_HASH = f"'sha256-{base64.b64encode(hashlib.sha256(STYLE.encode()).digest()).decode()}'"

router = APIRouter(include_in_schema=False)


def token_of(request: Request) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return token
    # Rasa's own client can send a token only in the query.
    if request.scope["path"] == webhook.PATH and "token" in request.query_params:
        return request.query_params["token"]
    return request.cookies.get(_cookie_name(request))


def form(problem: str) -> Response:
    return HTMLResponse(Template(PAGE).substitute(problem=escape(problem)), 401, {"WWW-Authenticate": "Bearer"})


@router.get(PATH)
async def sign_in_by_link(request: Request, token: str = "") -> Response:
    return await _sign_in(request, token)


@router.post(PATH)
async def sign_in_by_form(request: Request) -> Response:
    typed = parse_qs((await request.body()).decode(errors="replace")).get("token", [""])[0]
    return await _sign_in(request, typed.rpartition("token=")[2])


@router.post("/sign-out")
async def sign_out(request: Request) -> Response:
    response = Response(status_code=204)
    response.delete_cookie(_cookie_name(request))
    return response


async def _sign_in(request: Request, token: str) -> Response:
    try:
        await run_in_threadpool(request.app.state.assistant.accounts.authenticate, token)
    except BadToken as error:
        return form(str(error) if token else "")
    response = RedirectResponse("/", 303)
    seconds, secure = DAYS_SIGNED_IN * 24 * 3600, request.url.scheme == "https"
    response.set_cookie(_cookie_name(request), token.strip(), seconds, secure=secure, httponly=True, samesite="lax")
    return response


def _cookie_name(request: Request) -> str:
    """Browsers share cookies between the ports of a host, so each server names its own."""
    return "howcome-" + re.sub(r"\W", "-", request.headers["host"])
