"""What the dialogue's rules know of the model and the asker."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from howcome.actions.context import Context
from howcome.actions.executor import NEVER_REFUSED
from howcome.actions.registry import action_for
from howcome.core.card import Card
from howcome.core.question import Ask, Where, given_fields


@dataclass(frozen=True)
class Setting:
    card: Card
    uses: Callable[[str], frozenset[str] | None]
    """For a kind of question, the fields that its action reads. None where it may read any."""
    own_cases: tuple[str, ...] = ()
    sees_all: bool = True
    has_cases: bool = True
    """False for a network, whose changes are findings: they last until they are taken back."""

    def takes(self, ask: Ask, field: str) -> bool:
        used = self.uses(ask.kind)
        return used is None or field in used

    def any_takes(self, asks: Iterable[Ask], field: str) -> bool:
        return any(self.takes(ask, field) for ask in asks)

    def fitted(self, ask: Ask) -> Ask:
        """Without the fields that its action would refuse."""
        given = given_fields(ask)
        return Ask(**{name: given[name] for name in given if name in NEVER_REFUSED or self.takes(ask, name)})

    def key_of(self, column: str) -> str:
        """The members of a one-hot group are one column to a reader."""
        return self.card.owner.get(column, column)

    def keys_in(self, where: Where) -> set[str]:
        return {self.key_of(condition.column) for group in where for condition in group}

    def is_numeric(self, column: str) -> bool:
        described = self.card.all_columns.get(self.key_of(column))
        return described is not None and described.kind in ("number", "count")


def setting_of(context: Context[Any]) -> Setting:
    model = context.model
    own_cases = context.viewer.own_cases(model.card.name)
    return Setting(model.card, lambda kind: action_for(kind, model).uses, own_cases, context.sees_all, model.has_cases)
