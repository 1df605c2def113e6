"""Each model's reader, which is made again when an operator has labelled a question or added a model."""

import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary, ref

from howcome.actions.context import Services
from howcome.core.case import Cell
from howcome.core.conversation import Conversation
from howcome.core.question import Question
from howcome.models.base import Model
from howcome.store.misunderstood import Misunderstood
from howcome.store.posted_cases import PostedCases

if TYPE_CHECKING:
    from howcome.language.parsing import Parser

SECONDS_BETWEEN_LESSONS = 2.0
"""How long a process may go without looking for questions that an operator has labelled."""


class Readers:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._parsers: WeakKeyDictionary[Model, tuple[object, Parser]] = WeakKeyDictionary()
        self._learned: list[tuple[str, str]] = []
        self._names: list[str] = []
        self._learned_at = float("-inf")

    def of(self, model: Model) -> "Parser":
        if time.monotonic() - self._learned_at > SECONDS_BETWEEN_LESSONS:
            self._learned, self._learned_at = Misunderstood(self._services.database).learned(), time.monotonic()
            self._names = self._services.catalogue.names()
        made_for, parser = self._parsers.get(model, (None, None))
        if parser is None or made_for != (self._learned, self._names):
            from howcome.language.parsing import Parser

            posted, name, ids = PostedCases(self._services.database), model.card.name, ref(model)
            parser = Parser(
                model.card,
                has_case=lambda id: bool((found := ids()) and found.has_case(id)) or posted.get(name, id) is not None,
                encoder_name=self._services.settings.encoder,
                learned=self._learned,
                kind=model.kind,
                models=self._names,
            )
            self._parsers[model] = (self._learned, self._names), parser
        return parser


@dataclass(frozen=True)
class Reader:
    """A model's parser, told what the last turn was about. It is made only if there are words to read."""

    parser: Callable[[], "Parser"]
    state: Conversation

    def parse(self, text: str, kind: str | None = None) -> Question:
        return self.parser().parse(text, after=self._after, recent=self._recent, kind=kind)

    def readings(self, text: str) -> list[Question]:
        return self.parser().readings(text, after=self._after)

    def chances(self, text: str) -> dict[str, float]:
        return defaultdict(float, self.parser().chances(text, after=self._after))

    def find_columns(self, text: str) -> tuple[str, ...]:
        return self.parser().find_columns(text)

    def find_value(self, key: str, text: str) -> Cell:
        return self.parser().find_value(key, text)

    @property
    def _recent(self) -> list[str]:
        asked = filter(None, (self.state.last, self.state.pending.question if self.state.pending else None))
        return [*self.state.columns, *(column for question in asked for column in question.columns)]

    @property
    def _after(self) -> str | None:
        last, kinds = self.state.last, self.state.last_kinds
        if last is None:
            return None
        scopes = [scope for ask in last.asks for scope in ask.scopes]
        if "recourse" in kinds:
            return "advice"
        if kinds & {"dependence", "tipping_point"}:
            return "curve"
        if last.changes or any(scope.changes for scope in scopes):
            return "whatif"
        if last.has_case or any(scope.case for scope in scopes):
            return "case"
        return "list" if self.state.listed else "rows"
