"""Whether the server is ready."""

import asyncio

from fastapi import APIRouter, Request
from sqlalchemy import select

from howcome.channels.web import paths
from howcome.channels.web.lanes import look_up
from howcome.channels.web.needs import TheAssistant

router = APIRouter(tags=["Server"])


@router.get(paths.HEALTH, openapi_extra={"security": []})
async def health(request: Request, assistant: TheAssistant) -> dict[str, str]:
    """Answers once the first model is loaded, and for as long as the database does. It needs no token."""
    while (warming := request.app.state.warming) and warming.is_alive():
        await asyncio.sleep(0.01)
    await look_up(assistant.database, lambda: assistant.database.rows(select(1)))
    return {"status": "ok"}
