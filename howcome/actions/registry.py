"""Which function answers which kind of question, for which kind of model."""

import pkgutil
from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import cache
from importlib import import_module

from howcome import actions
from howcome.actions.handling import Action
from howcome.core.question import Ask
from howcome.models.base import Model
from howcome.models.kinds import PACKAGES

SCOPE_PARTS = ("case", "where", "changes", "time", "version")
USABLE = frozenset({*SCOPE_PARTS, *(field.name for field in fields(Ask))})


@dataclass(frozen=True)
class Registered:
    run: Action
    explains: bool
    """Its answer can be rated and asked for again. Small talk and feedback can't."""
    uses: frozenset[str] | None
    """The parts of the scope and the fields of the Ask that it reads. With None, nothing is refused."""


_registered: dict[tuple[str, str | None], Registered] = {}


def action(
    *kinds: str, on: str | None = "table", explains: bool = True, uses: str | None = None
) -> Callable[[Action], Action]:
    """`on` is a kind of model, or None for all. `uses` names all that the action reads: "case changes top"."""
    used = None if uses is None else frozenset(uses.split())
    if used and not used <= USABLE:
        raise ValueError(f"A Question has no {', '.join(used - USABLE)}.")

    def register(run: Action) -> Action:
        _registered.update({(kind, on): Registered(run, explains, used) for kind in kinds})
        return run

    return register


def talk(*kinds: str) -> Callable[[Action], Action]:
    return action(*kinds, on=None, explains=False)


def action_for(kind: str, model: Model) -> Registered:
    load_actions()
    return (
        _registered.get((kind, model.kind)) or _registered.get((kind, None)) or _registered["not_for_this_model", None]
    )


def registered_kinds(*, explaining: bool = False) -> set[str]:
    """With `explaining`, without those that are about the talk."""
    load_actions()
    kinds = {kind for (kind, _), registered in _registered.items() if registered.explains or not explaining}
    return kinds - {"not_for_this_model"}


@cache
def load_actions() -> None:
    for package in (actions, *(import_module(f"{kind.__name__}.actions") for kind in PACKAGES)):
        for module in pkgutil.walk_packages(getattr(package, "__path__", ()), f"{package.__name__}."):
            import_module(module.name)
