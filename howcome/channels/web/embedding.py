"""Other sites that may show the chat in a frame, and call the API from their pages."""

import re

from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp

from howcome.core.errors import HowcomeError

ORIGIN = re.compile(r"(https?)://([a-z0-9-]+(?:\.[a-z0-9-]+)*)(?::(\d{1,5}))?/?")
USUAL_PORTS = {"http": "80", "https": "443"}


def checked_origin(given: str) -> str:
    """As a browser writes it."""
    if not (found := ORIGIN.fullmatch(given.strip().lower())):
        raise HowcomeError(
            f'"{given}" is not an origin. Give a scheme, a host and perhaps a port, with no path and no wildcard, '
            "as in https://shop.example.org."
        )
    scheme, host, port = found.groups()
    return f"{scheme}://{host}" + ("" if port in (None, USUAL_PORTS[scheme]) else f":{port}")


def open_to(origins: list[str], app: ASGIApp) -> ASGIApp:
    """Their pages may read its replies. They must send a token themselves, as no cookie counts."""
    return CORSMiddleware(
        app,
        allow_origins=origins,
        allow_methods=["*"],
        allow_headers=["Authorization"],
        expose_headers=["Retry-After", "X-Total-Count"],
    )
