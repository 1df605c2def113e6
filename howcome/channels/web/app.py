"""The web application: every route, behind the guard."""

from collections.abc import Collection
from importlib.metadata import version

from fastapi import Depends, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.responses import Response
from starlette.staticfiles import StaticFiles

from howcome.app import Assistant
from howcome.channels.rasa import routes as rasa
from howcome.channels.web import needs
from howcome.channels.web.guard import Guard
from howcome.channels.web.lanes import Lanes
from howcome.channels.web.responses import REFUSALS, Problem, failure, first_fault, problem, refusal
from howcome.channels.web.routes import (
    agents,
    case,
    chat,
    health,
    operator,
    pages,
    profile,
    query,
    sign_in,
    speech,
    uploads,
    webhook,
)

TURNS_AT_ONCE = 200
TURNS_WAITING = 32
"""For one user."""


def create_app(
    assistant: Assistant, *, hosts: Collection[str] = (), origins: Collection[str] = (), one_of_several: bool = False
) -> Guard[FastAPI]:
    """`hosts` are the names that it answers to, besides localhost, and `origins` the sites that may embed it.

    `one_of_several` is for a worker process.
    """
    api = FastAPI(
        title="howcome",
        version=version("howcome"),
        openapi_url=None,
        responses={"4XX": {"model": Problem, "description": "Refused"}},
        exception_handlers=dict.fromkeys((*REFUSALS, RequestValidationError), _refuse),
        # Its spans and logs would carry cases' ids and errors' messages.
        telemetry={"tracing": False, "logs": False, "metrics": False},
    )
    api.add_exception_handler(Exception, _own_up)
    lock_folder = assistant.home / "turns" if one_of_several else None
    api.state.assistant, api.state.ears, api.state.warming = assistant, speech.Ears(assistant), None
    api.state.turns = Lanes(threads=TURNS_AT_ONCE, longest=TURNS_WAITING, lock_folder=lock_folder)
    for part in (webhook, chat, query, case, agents, uploads, profile, speech, health, sign_in, pages, rasa):
        api.include_router(part.router)
    for part in operator.PARTS:
        api.include_router(part.router, prefix="/api", dependencies=[Depends(needs.operator)])
    api.mount("/static", StaticFiles(directory=pages.STATIC))
    return Guard(api, assistant, hosts, origins)


async def _refuse(_request: Request, error: Exception) -> Response:
    return problem(400, first_fault(error)) if isinstance(error, RequestValidationError) else refusal(error)


async def _own_up(_request: Request, _error: Exception) -> Response:
    """Starlette raises the error again afterwards, and the guard logs it."""
    return failure()
