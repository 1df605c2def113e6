"""What every request passes through: the Host and Origin checks, the token, and the limits of size and rate."""

import traceback
from collections.abc import Collection
from functools import lru_cache
from ipaddress import ip_address
from typing import Generic, TypeVar
from urllib.parse import urlsplit

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from howcome.app import Assistant
from howcome.channels.web import credentials, embedding, limits, paths
from howcome.channels.web.lanes import look_up
from howcome.channels.web.responses import REFUSALS, failure, log, refusal
from howcome.user_profiles.access import BadToken, Role

POLICY = (
    f"default-src 'none'; script-src 'self'; style-src 'self' {credentials.STYLE_HASH}; img-src 'self' data:; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; require-trusted-types-for 'script'"
)
HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]

Guarded = TypeVar("Guarded", bound=ASGIApp)


class Guard(Generic[Guarded]):
    """A path needs a user's token unless `paths` says otherwise, so a new route is closed from the start."""

    def __init__(
        self, routes: Guarded, assistant: Assistant, hosts: Collection[str], origins: Collection[str] = ()
    ) -> None:
        self.routes = routes
        self._assistant = assistant
        self._hosts = {"localhost", *(host.lower() for host in hosts)}
        self._is_ours = lru_cache(maxsize=16)(self._names_us)
        self._people = limits.RateLimit(limits.PERSON_A_MINUTE)
        self._services = limits.RateLimit(limits.SERVICE_A_MINUTE)
        self._origins = list(map(embedding.checked_origin, origins))
        self._entrance = embedding.open_to(self._origins, self._guarded) if origins else self._guarded

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._entrance(scope, receive, send)

    async def _guarded(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.routes(scope, receive, send)
            return
        request, started = Request(scope), False
        caching = b"private, no-cache" if scope["path"].startswith("/static/") else b"no-store"
        framers = " ".join(self._origins) if scope["path"] == paths.EMBED and self._origins else "'none'"
        policy = b"content-security-policy", f"{POLICY}; frame-ancestors {framers}".encode()

        async def send_with_headers(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started = True
                message["headers"] = [*message["headers"], *HEADERS, policy, (b"cache-control", caching)]
            await send(message)

        try:
            self._check_site(request)
            await self._admit(request)
            most = limits.MOST_FILE_BYTES if scope["path"] in paths.TAKE_FILES else limits.MOST_BYTES
            body = limits.capped(receive, request.headers.get("content-length"), most)
            await self.routes(scope, body, send_with_headers)
        except ClientDisconnect:
            pass
        except Exception as error:
            response = _response_to(error, request)
            if not started:
                await response(scope, receive, send_with_headers)

    def _check_site(self, request: Request) -> None:
        if not self._is_ours(request.headers.get("host", "").lower()):
            raise HTTPException(400, "The server doesn't answer to that host name. Start it with --allow-host NAME.")
        if credentials.other_origin(request) not in (None, *self._origins):
            raise HTTPException(403, "Pages from that site may not call this server. Start it with --allow-origin.")

    def _names_us(self, host: str) -> bool:
        """Another site can point a name of its own at this server, but not a bare address."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._hosts or bool(ip_address(name))
        except ValueError:
            return False

    async def _admit(self, request: Request) -> None:
        path = paths.EMBED if request.scope["path"].startswith("/static/") else request.scope["path"]
        # In another site's frame a browser sends no cookie, so the chat's own files must come without one.
        if path in paths.NEED_NO_USER or (path == paths.EMBED and self._origins):
            self._services.spend(f"{path}\n{request.client and request.client.host}")
            return
        assistant, token = self._assistant, credentials.token_of(request)
        bearer = await look_up(assistant.database, lambda: assistant.accounts.authenticate(token))
        (self._services if bearer.role is Role.OPERATOR else self._people).spend(bearer.name)
        request.state.bearer = bearer


def _response_to(error: Exception, request: Request) -> Response:
    if isinstance(error, BadToken) and "text/html" in request.headers.get("accept", ""):
        return credentials.form(refused=bool(credentials.token_of(request)))
    if isinstance(error, REFUSALS):
        return refusal(error)
    # An error's own message may quote a case, so the log gets only its type and where it was raised.
    log.error("%s was raised at:\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
    return failure()
