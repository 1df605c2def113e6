"""Which function answers which kind of question, for which kind of model."""

import pkgutil
from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from functools import cache
from importlib import import_module
from typing import Any

from howcome import actions
from howcome.actions.context import Context, NoCaseInView
from howcome.actions.reply import Instead, Reply
from howcome.core.question import Ask, Condition
from howcome.models.base import Model

Action = Callable[[Ask, Context[Any]], Reply]

SMALL_TALK = frozenset({"greet", "thanks", "goodbye", "help"})
"""Their actions, in talk.py, need no more of a model than its cover."""

SCOPE_PARTS = ("case", "where", "changes", "time", "version")
USABLE = frozenset({*SCOPE_PARTS, *(field.name for field in fields(Ask))})


@dataclass(frozen=True)
class Registered:
    run: Action
    explains: bool
    """Its answer can be rated and asked for again. Small talk and feedback can't."""
    uses: frozenset[str] | None
    """The parts of the scope and the fields of the Ask that it reads. With None, nothing is refused."""

    def reply(self, ask: Ask, context: Context[Any]) -> Reply:
        """Makes the question whole from the conversation."""
        from howcome.actions.executor import execute

        state, asked, uses = context.state, context.question, self.uses or frozenset(SCOPE_PARTS)
        if context.model.kind != "table" or not (self.explains or self.uses):
            return self._as_it_is(
                ask,
                replace(
                    context,
                    question=replace(asked, case=asked.case or state.case)
                    if context.model.kind == "table"
                    or ask.kind != "importance"
                    or ask.term
                    or ask.features
                    or asked.first_person
                    else asked,
                ),
            )
        named = asked.case or (asked.first_person and not asked.everyone and not asked.where)
        case = state.case if "case" in uses and not (state.about_rows or ask.by or ask.order) else None
        if not named and (
            ask.kind in ("statistic", "labels", "score", "errors")
            or (ask.kind == "importance" and not (ask.features or ask.side))
        ):
            case = None
        if ask.kind in ("score", "errors") and not asked.case:
            case = None
        where = state.where if state.about_rows else ()
        changes = (
            state.changes if "changes" in uses and (case or ask.kind in ("prediction", "confidence", "why")) else ()
        )
        if ask.kind == "importance" and not (case or where) and ask.outcome and len(context.card.outcomes) > 2:
            where = ((Condition("@prediction", "=", ask.outcome),),)
        if ask.kind == "contest":
            case, where, changes = state.case, (), asked.changes
        if ask.kind in ("prediction", "confidence", "why", "show") and not (
            case or state.about_rows or changes or ask.by or ask.kind == "show"
        ):
            raise NoCaseInView
        whole = replace(asked, asks=(ask,), case=case, where=where if "where" in uses else (), changes=changes)
        return execute(ask, replace(context, question=whole))

    def _as_it_is(self, ask: Ask, context: Context[Any]) -> Reply:
        try:
            return self.run(ask, context)
        except Instead as instead:
            return instead.reply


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
    if kind in SMALL_TALK:
        import_module(f"{actions.__name__}.talk")
    else:
        _load_actions()
    return (
        _registered.get((kind, model.kind)) or _registered.get((kind, None)) or _registered["not_for_this_model", None]
    )


def registered_kinds(*, explaining: bool = False) -> set[str]:
    """With `explaining`, without those that are about the talk."""
    _load_actions()
    kinds = {kind for (kind, _), registered in _registered.items() if registered.explains or not explaining}
    return kinds - {"not_for_this_model"}


@cache
def _load_actions() -> None:
    for module in pkgutil.walk_packages(actions.__path__, f"{actions.__name__}."):
        import_module(module.name)
