"""MCP over HTTP, behind the same tokens and access rules as the chat."""

from collections.abc import Awaitable, Callable
from functools import partial

from fastapi import APIRouter
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from howcome.channels.web.needs import Reader, TheAssistant, Turns

router = APIRouter(tags=["Asking"])


class HandedOver(Response):
    """Another application reads the request and writes the response."""

    def __init__(self, serve: Callable[[Scope, Receive, Send], Awaitable[None]]) -> None:
        super().__init__()
        self._serve = serve

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._serve(scope, receive, send)


@router.post("/mcp", summary="Call the MCP tools")
async def mcp(assistant: TheAssistant, viewer: Reader, turns: Turns) -> Response:
    """The Model Context Protocol's streamable HTTP transport, with no sessions. It needs the `mcp` extra."""
    from howcome.channels.mcp.server import serve_request

    return HandedOver(partial(serve_request, lambda tool: turns.run(viewer.name, partial(tool.run, assistant, viewer))))
