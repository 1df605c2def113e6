"""Each model's reader, which is made again when an operator has labelled a question."""

import time
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary, ref

from howcome.actions.context import Services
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
        self._parsers: WeakKeyDictionary[Model, tuple[list[tuple[str, str]], Parser]] = WeakKeyDictionary()
        self._learned: list[tuple[str, str]] = []
        self._learned_at = float("-inf")

    def of(self, model: Model) -> "Parser":
        if time.monotonic() - self._learned_at > SECONDS_BETWEEN_LESSONS:
            self._learned, self._learned_at = Misunderstood(self._services.database).learned(), time.monotonic()
        learned, parser = self._parsers.get(model, (None, None))
        if parser is None or learned != self._learned:
            from howcome.language.parsing import Parser

            posted, name, ids = PostedCases(self._services.database), model.card.name, ref(model)
            parser = Parser(
                model.card,
                has_case=lambda id: bool((found := ids()) and found.has_case(id)) or posted.get(name, id) is not None,
                encoder_name=self._services.settings.encoder,
                learned=self._learned,
                kind=model.kind,
                models=self._services.catalogue.names(),
            )
            self._parsers[model] = self._learned, parser
        return parser
