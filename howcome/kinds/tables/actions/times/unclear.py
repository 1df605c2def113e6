"""A time that has no reading, or may mean several."""

from collections.abc import Sequence
from typing import NamedTuple

from howcome.core.question_schema import BadQuestion
from howcome.narration.messages import Message, render
from howcome.narration.speaker import Speaker


class Choice(NamedTuple):
    title: str
    time: str | None = None
    place: str | None = None


class UnclearTime(BadQuestion):
    """No reading is meant, or several may be."""

    def __init__(
        self, message: Message, speaker: Speaker, words: str, choices: Sequence[Choice], *, asks: bool
    ) -> None:
        super().__init__("time", render(message, speaker))
        self.view: dict[str, str | None] = {}
        """The time and the place that were asked for, which a follow-up is reckoned from."""
        self.message, self.words, self.choices, self.asks = message, words, tuple(choices), asks
