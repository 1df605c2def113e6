"""A recorded question as text."""

import threading
from typing import TYPE_CHECKING

from fastapi import APIRouter, Request

from howcome.app import Assistant
from howcome.channels.hearing import heard
from howcome.channels.web.lanes import Lanes
from howcome.channels.web.needs import Reader
from howcome.channels.web.paths import TRANSCRIBE
from howcome.user_profiles.access import Viewer

if TYPE_CHECKING:
    from howcome.channels.voice import Transcriber

RECORDINGS_AT_ONCE = 4
RECORDINGS_WAITING = 8
"""For one user."""
AUDIO = {"required": True, "content": {"audio/*": {"schema": {"type": "string", "format": "binary"}}}}

router = APIRouter(tags=["Speech"])


class Ears:
    """Whisper, loaded when it is first wanted. It has threads of its own, so no chat waits behind a recording."""

    def __init__(self, assistant: Assistant) -> None:
        self._assistant = assistant
        self._lanes = Lanes(threads=RECORDINGS_AT_ONCE, longest=RECORDINGS_WAITING)
        self._loading = threading.Lock()
        self._loaded: Transcriber | None = None

    def transcriber(self) -> "Transcriber":
        with self._loading:
            if self._loaded is None:
                from howcome.channels.voice import Transcriber

                self._loaded = Transcriber(self._assistant.settings.voice.model)
            return self._loaded

    async def hear(self, request: Request, viewer: Viewer, model: str | None) -> str:
        """The body is read only in its turn, so a user has one recording in memory however many they send."""
        async with self._lanes.turn_of(viewer.name):
            audio = await request.body()
            return await self._lanes.in_a_thread(
                lambda: heard(self.transcriber(), audio, self._assistant, viewer, model)
            )


@router.put("/api/transcriber", status_code=204, summary="Get ready to transcribe")
def get_ready(request: Request) -> None:
    """Loads the speech model, so that it is ready when the speaker stops. 501 without the `voice` extra."""
    request.app.state.ears.transcriber()


@router.post(TRANSCRIBE, summary="Transcribe a question", openapi_extra={"requestBody": AUDIO})
async def transcribe(request: Request, viewer: Reader, model: str | None = None) -> dict[str, str]:
    """The body is the recording itself, which is never written to disk. `text` is "" where nobody speaks."""
    return {"text": await request.app.state.ears.hear(request, viewer, model)}
