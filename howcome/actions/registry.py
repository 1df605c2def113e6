"""Which function answers which kind of question, for which kind of model."""

import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any

from howcome import actions
from howcome.actions.context import Context
from howcome.actions.reply import Instead, Reply
from howcome.core.question import Ask
from howcome.models.base import Model

Action = Callable[[Ask, Context[Any]], Reply]

SMALL_TALK = frozenset({"greet", "thanks", "goodbye", "help"})
"""Their actions, in talk.py, need no more of a model than its cover."""


@dataclass(frozen=True)
class Registered:
    run: Action
    explains: bool
    """Its answer can be rated and asked for again. Small talk and feedback can't."""

    def reply(self, ask: Ask, context: Context[Any]) -> Reply:
        try:
            return self.run(ask, context)
        except Instead as instead:
            return instead.reply


_registered: dict[tuple[str, str | None], Registered] = {}


def action(*kinds: str, on: str | None = "table", explains: bool = True) -> Callable[[Action], Action]:
    """`on` is a kind of model, or None for all of them."""

    def register(run: Action) -> Action:
        _registered.update({(kind, on): Registered(run, explains) for kind in kinds})
        return run

    return register


def talk(*kinds: str) -> Callable[[Action], Action]:
    return action(*kinds, on=None, explains=False)


def action_for(kind: str, model: Model) -> Registered:
    if kind in SMALL_TALK:
        import_module(f"{actions.__name__}.talk")
    else:
        _load_actions()
    return (
        _registered.get((kind, model.kind)) or _registered.get((kind, None)) or _registered["not_for_this_model", None]
    )


def registered_kinds() -> set[str]:
    _load_actions()
    return {kind for kind, _ in _registered} - {"not_for_this_model"}


@cache
def _load_actions() -> None:
    for module in pkgutil.walk_packages(actions.__path__, f"{actions.__name__}."):
        import_module(module.name)
