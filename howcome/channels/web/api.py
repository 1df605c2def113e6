"""Every route, as a FastAPI application."""

from importlib.metadata import version

from fastapi import Depends, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.datastructures import State
from starlette.responses import Response
from starlette.staticfiles import StaticFiles

from howcome.channels.rasa import routes as rasa
from howcome.channels.web import needs, paths
from howcome.channels.web.responses import REFUSALS, Problem, failure, first_fault, problem, refusal
from howcome.channels.web.routes import chat, health, operator, pages, pictures, profile, sign_in, speech, webhook


def create_api(state: State) -> FastAPI:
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
    api.state = state
    state.ears = speech.Ears(state.assistant)
    api.post(paths.WEBHOOK, **webhook.DESCRIBED)(webhook.webhook)
    for part in (chat, pictures, profile, speech, health, sign_in, pages, rasa):
        api.include_router(part.router)
    for part in operator.PARTS:
        api.include_router(part.router, prefix="/api", dependencies=[Depends(needs.operator)])
    api.mount("/static", StaticFiles(directory=pages.STATIC))
    return api


async def _refuse(_request: Request, error: Exception) -> Response:
    return problem(400, first_fault(error)) if isinstance(error, RequestValidationError) else refusal(error)


async def _own_up(_request: Request, _error: Exception) -> Response:
    """Starlette raises the error again afterwards, and the guard logs it."""
    return failure()
