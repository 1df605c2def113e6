"""What routes depend on: the assistant, and who is asking."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Query, Request
from pydantic import BaseModel, ConfigDict

from howcome.app import Assistant
from howcome.channels.web.credentials import viewer_for
from howcome.channels.web.lanes import Lanes
from howcome.user_profiles.access import Viewer


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, use_attribute_docstrings=True)


@dataclass
class _Paging:
    offset: Annotated[int, Query(ge=0, le=10**9, description="How many to pass over.")] = 0
    limit: Annotated[int, Query(ge=1, le=200, description="How many to give, of X-Total-Count.")] = 200


async def _assistant(request: Request) -> Assistant:
    return request.app.state.assistant


async def _turns(request: Request) -> Lanes:
    return request.app.state.turns


async def _reader(
    request: Request, user: Annotated[str | None, Query(description="Whom to act for. Default: yourself.")] = None
) -> Viewer:
    return await viewer_for(request, user)


async def operator(request: Request) -> Viewer:
    viewer = await viewer_for(request, None)
    viewer.require_operator()
    return viewer


TheAssistant = Annotated[Assistant, Depends(_assistant)]
Turns = Annotated[Lanes, Depends(_turns)]
Reader = Annotated[Viewer, Depends(_reader)]
Operator = Annotated[Viewer, Depends(operator)]
Paging = Annotated[_Paging, Depends()]
