"""The one way from a Question to an action: it enforces access, checks the card, and lets nothing be ignored."""

from dataclasses import replace
from typing import Any

from howcome.actions.context import Context
from howcome.actions.handling import handling_of
from howcome.actions.registry import SCOPE_PARTS, action_for, registered_kinds
from howcome.actions.reply import Reply, Unanswerable
from howcome.core.errors import suggest
from howcome.core.question import Ask, Question, given_fields
from howcome.core.question_schema import BadQuestion

NEVER_REFUSED = frozenset({"kind", "outcome", "negated", "about"})
"""The class that the words name is only the terms to put the answer in."""
NOT_YET = {
    "time": "I can't tell when things happened. Ask about a case, or name a column of dates.",
    "version": "I can only speak for the model as it is now, and not for an earlier version.",
}
"""An action takes one of these by naming it in its `uses`."""
BESIDE_A_CASE = frozenset({"compare", "prediction", "confidence", "fairness", "version_change"})
"""The kinds whose scopes may be laid over a case."""
CALLED = {
    "case": "for one case",
    "described": "for a described case",
    "where": "for a group",
    "changes": "under a what-if",
    "by": "group by group",
    "scopes": "side by side",
    "threshold": "for another threshold",
}


def execute(ask: Ask, context: Context[Any]) -> Reply:
    """Answers one of the asks of `context.question`, in which the pointers have been filled in."""
    registered = action_for(ask.kind, context.model)
    try:
        if not registered.explains and registered.uses is None:
            _require_kind(ask, context.question)
            return registered.run(ask, context)
        context = replace(context, question=_as_used(ask, context))
        _require_access(ask, context)
        return handling_of(context.model.kind).answer(_run, ask, context, field_of(ask, context.question))
    except Unanswerable as unanswerable:
        return unanswerable.reply


def _run(ask: Ask, context: Context[Any]) -> Reply:
    return action_for(ask.kind, context.model).run(ask, context)


def field_of(ask: Ask, question: Question) -> str:
    return f"asks[{question.asks.index(ask) if ask in question.asks else 0}]"


def _require_kind(ask: Ask, question: Question) -> None:
    if ask.kind not in registered_kinds():
        choices = suggest(ask.kind, sorted(registered_kinds(explaining=True)))
        raise BadQuestion(f"{field_of(ask, question)}.kind", f'There is no kind of question "{ask.kind}". {choices}')


def _require_access(ask: Ask, context: Context[Any]) -> None:
    """A member gets their own cases, and figures about the whole table that no question can narrow."""
    viewer, question, name = context.viewer, context.question, context.card.name
    sides = [question, *map(question.within, ask.scopes)]
    for case in {side.case for side in sides if side.case is not None}:
        viewer.require_case(name, case)
    splits_rows = (ask.by or ask.order) and not question.has_case
    if splits_rows or any(side.where for side in sides) or any(scope.rest for scope in ask.scopes):
        viewer.require_all(name)


def _as_used(ask: Ask, context: Context[Any]) -> Question:
    """The question without the parts of its scope that are for its other asks."""
    question, uses = context.question, _uses(ask, context)
    field = field_of(ask, question)
    for name, problem in NOT_YET.items():
        if name not in (uses or ()) and any(getattr(scope, name) for scope in (question, *ask.scopes)):
            raise BadQuestion(name if getattr(question, name) else f"{field}.scopes", problem)
    if uses is None:
        return question
    if question.case is not None and question.described:
        raise BadQuestion("described", "Give a case or describe one, but not both. To alter a case, give changes.")
    for name in given_fields(ask).keys() - uses - NEVER_REFUSED:
        raise BadQuestion(f"{field}.{name}", _ignored(name, ask, uses))
    given = {name: "case" if name == "described" else name for name in given_fields(question)}
    spare = {name: part for name, part in given.items() if part in set(SCOPE_PARTS) - _scope_used(ask, context)}
    for name, part in spare.items():
        if not any(part in _scope_used(other, context) for other in question.asks if _explains(other, context)):
            raise BadQuestion(name, _ignored(name, ask, _scope_used(ask, context) | (uses - set(SCOPE_PARTS))))
    return replace(question, **{name: getattr(Question, name) for name in spare})


def _uses(ask: Ask, context: Context[Any]) -> frozenset[str] | None:
    uses = action_for(ask.kind, context.model).uses
    return uses | {"version"} if uses is not None and context.model.earlier_versions_answer else uses


def _explains(ask: Ask, context: Context[Any]) -> bool:
    registered = action_for(ask.kind, context.model)
    return registered.explains or registered.uses is not None


def _scope_used(ask: Ask, context: Context[Any]) -> frozenset[str]:
    """An ask is about a case or about rows. Only its scopes can set one beside the other."""
    uses = _uses(ask, context)
    parts = frozenset(SCOPE_PARTS) if uses is None else uses.intersection(SCOPE_PARTS)
    if ask.order or (ask.by and ask.kind != "fairness") or (ask.scopes and ask.kind not in BESIDE_A_CASE):
        return parts - {"case"}
    return parts - {"where"} if "case" in parts and context.question.has_case and not ask.scopes else parts


def _ignored(name: str, ask: Ask, uses: frozenset[str]) -> str:
    if name in CALLED:
        return f"I can't answer that {CALLED[name]}. Ask it without, or ask the two things one at a time."
    return (
        f'A question of the kind "{ask.kind}" has no use for "{name}". It takes {", ".join(sorted(uses)) or "nothing"}.'
    )
