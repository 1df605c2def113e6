"""A run of questions from one person at a shell."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from howcome.app import Assistant
from howcome.bot.turn import still_in_force
from howcome.channels.hearing import heard
from howcome.core.answer import Answer, Button

if TYPE_CHECKING:
    from howcome.channels.voice import Transcriber


class Session:
    """The model and the case are where it starts. The level and style hold until the reader asks for others."""

    def __init__(
        self,
        assistant: Assistant,
        *,
        user: str | None,
        model: str | None,
        case: str | None,
        style: str | None = None,
        level: int | None = None,
    ) -> None:
        self.assistant = assistant
        self.viewer = assistant.viewer(user)
        self._start: dict[str, Any] = {"model": model, "case": case}
        self._manner: dict[str, Any] = {"style": style, "level": level}

    def ask(self, message: str | Button) -> Answer:
        answer = self.assistant.ask(message, user=self.viewer, **self._start, **self._manner)
        # Named again, it stays in view though a model is added meanwhile.
        self._start = {"model": answer.model}
        self._manner = still_in_force(self._manner, answer.kind)
        return answer

    def greeting(self) -> Answer:
        """It is no turn: nothing is stored, and a question that waits for its reply still waits."""
        model, state = self.assistant.dialogue.resume(self.viewer, **self._start)
        self._start["model"] = model.card.name
        return self.assistant.dialogue.preview("greet", self.viewer, model, case=state.case)

    def hear(self, audio: Path | bytes) -> str:
        """The question in a recording, or "" where nobody speaks."""
        return heard(self._transcriber, audio, self.assistant, self.viewer, self._start.get("model"))

    @cached_property
    def _transcriber(self) -> "Transcriber":
        from howcome.channels.voice import Transcriber

        return Transcriber(self.assistant.settings.voice.model)
