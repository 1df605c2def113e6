"""The web application."""

import threading
from collections.abc import Collection
from typing import TYPE_CHECKING

from starlette.datastructures import State
from starlette.requests import Request
from starlette.types import Receive, Scope, Send

from howcome.app import Assistant
from howcome.channels.web import paths
from howcome.channels.web.guard import Guard
from howcome.channels.web.lanes import Lanes
from howcome.channels.web.routes.webhook import webhook

if TYPE_CHECKING:
    from fastapi import FastAPI

TURNS_AT_ONCE = 200
TURNS_WAITING = 32
"""For one user."""


class Routes:
    """Hands a turn straight to the webhook. FastAPI, which takes long to load and adds to each call, has the rest."""

    def __init__(self, assistant: Assistant, turns: Lanes) -> None:
        self.state = State({"assistant": assistant, "turns": turns, "warming": None})
        self._api: FastAPI | None = None
        self._building = threading.Lock()

    def api(self) -> "FastAPI":
        with self._building:
            from howcome.channels.web.api import create_api

            self._api = self._api or create_api(self.state)
            return self._api

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and scope["method"] == "POST" and scope["path"] == paths.WEBHOOK:
            response = await webhook(Request({**scope, "app": self}, receive))
            await response(scope, receive, send)
        else:
            await (self._api or await self.state.turns.in_a_thread(self.api))(scope, receive, send)


def create_app(assistant: Assistant, *, hosts: Collection[str] = (), one_of_several: bool = False) -> Guard[Routes]:
    """`hosts` are the names that it answers to, besides localhost. `one_of_several` is for a worker process."""
    turns = Lanes(
        threads=TURNS_AT_ONCE,
        longest=TURNS_WAITING,
        lock_folder=assistant.home / "turns" if one_of_several else None,
        in_file=assistant.database.is_sqlite,
    )
    return Guard(Routes(assistant, turns), assistant, hosts)
