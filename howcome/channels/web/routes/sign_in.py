"""A browser's token: it arrives by link or form, and is kept in a cookie that scripts can't read."""

from urllib.parse import parse_qs

from fastapi import APIRouter, Request
from starlette.concurrency import run_in_threadpool
from starlette.responses import RedirectResponse, Response

from howcome.channels.web import paths
from howcome.channels.web.credentials import cookie_name, form
from howcome.user_profiles.access import BadToken

DAYS_SIGNED_IN = 30

router = APIRouter(include_in_schema=False)


@router.get(paths.SIGN_IN)
async def sign_in_by_link(request: Request, token: str = "") -> Response:
    return await _sign_in(request, token)


@router.post(paths.SIGN_IN)
async def sign_in_by_form(request: Request) -> Response:
    typed = parse_qs((await request.body()).decode(errors="replace")).get("token", [""])[0]
    return await _sign_in(request, typed.rpartition("token=")[2])


@router.post("/sign-out")
async def sign_out(request: Request) -> Response:
    response = Response(status_code=204)
    response.delete_cookie(cookie_name(request))
    return response


async def _sign_in(request: Request, token: str) -> Response:
    try:
        await run_in_threadpool(request.app.state.assistant.accounts.authenticate, token)
    except BadToken:
        return form(refused=bool(token))
    response = RedirectResponse("/", 303)
    seconds, secure = DAYS_SIGNED_IN * 24 * 3600, request.url.scheme == "https"
    response.set_cookie(cookie_name(request), token.strip(), seconds, secure=secure, httponly=True, samesite="lax")
    return response
