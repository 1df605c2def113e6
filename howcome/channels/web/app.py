"""The web application."""

from collections.abc import Collection
from importlib.metadata import version

from fastapi import Depends, FastAPI, Request
from starlette.responses import Response
from starlette.staticfiles import StaticFiles

from howcome.app import Assistant
from howcome.channels.rasa import routes as rasa
from howcome.channels.web import needs
from howcome.channels.web.guard import Guard
from howcome.channels.web.lanes import Lanes
from howcome.channels.web.responses import REFUSALS, Problem, refusal
from howcome.channels.web.routes import chat, health, operator, pages, pictures, profile, sign_in, speech, webhook

TURNS_AT_ONCE = 200
TURNS_WAITING = 32
"""For one user."""


def create_app(assistant: Assistant, *, hosts: Collection[str] = (), one_of_several: bool = False) -> FastAPI:
    """`hosts` are the names that it answers to, besides localhost. `one_of_several` is for a worker process."""
    app = FastAPI(
        title="howcome",
        version=version("howcome"),
        openapi_url=None,
        responses={"4XX": {"model": Problem, "description": "Refused"}},
        exception_handlers=dict.fromkeys(REFUSALS, _refuse),
        # Its spans and logs would carry cases' ids and errors' messages.
        telemetry={"tracing": False, "logs": False, "metrics": False},
    )
    app.state.assistant = assistant
    lock_folder = assistant.home / "turns" if one_of_several else None
    app.state.turns = Lanes(threads=TURNS_AT_ONCE, longest=TURNS_WAITING, lock_folder=lock_folder)
    app.state.ears = speech.Ears(assistant)
    for part in (webhook, chat, pictures, profile, speech, health, sign_in, pages, rasa):
        app.include_router(part.router)
    for part in operator.PARTS:
        app.include_router(part.router, prefix="/api", dependencies=[Depends(needs.operator)])
    app.mount("/static", StaticFiles(directory=pages.STATIC))
    app.add_middleware(Guard, assistant=assistant, hosts=hosts, open_paths={health.PATH, sign_in.PATH, *rasa.PATHS})
    return app


async def _refuse(_request: Request, error: Exception) -> Response:
    return refusal(error)
