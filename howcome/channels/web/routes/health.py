"""Whether the server is ready."""

from fastapi import APIRouter
from sqlalchemy import select

from howcome.channels.web.lanes import look_up
from howcome.channels.web.needs import TheAssistant

PATH = "/health"

router = APIRouter(tags=["Server"])


@router.get(PATH, openapi_extra={"security": []})
async def health(assistant: TheAssistant) -> dict[str, str]:
    """Answers once the first model is loaded, and for as long as the database does. It needs no token."""
    await look_up(assistant.database, lambda: assistant.database.rows(select(1)))
    return {"status": "ok"}
