"""The page that holds the chat and the dashboard, and the API's description."""

from functools import cache
from pathlib import Path
from typing import Any

from fastapi import APIRouter, FastAPI, Request
from starlette.responses import FileResponse, RedirectResponse, Response

from howcome.channels.web import paths
from howcome.channels.web.responses import Json
from howcome.channels.web.routes.webhook import Message

STATIC = Path(__file__).parent.parent / "static"

router = APIRouter(include_in_schema=False)


@router.get("/")
async def page() -> Response:
    return FileResponse(STATIC / "index.html")


@router.get(paths.EMBED)
async def embedded_chat() -> Response:
    return FileResponse(STATIC / "embed.html")


@router.get("/docs")
async def docs() -> Response:
    return RedirectResponse("/#/api")


@router.get("/openapi.json")
def openapi(request: Request) -> Response:
    return Json(_described(request.app))


@cache
def _described(app: FastAPI) -> dict[str, Any]:
    """With what FastAPI can't see: the guard's token, and the body that the webhook reads by itself."""
    described = app.openapi()
    message = Message.model_json_schema(ref_template="#/components/schemas/{model}")
    described["components"]["schemas"] |= message.pop("$defs") | {"Message": message}
    described["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    return described | {"security": [{"token": []}]}
