"""Has a question answered by the version that it names, or else by the one that decided its case."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import cast

from howcome.actions.executor import field_of
from howcome.actions.registry import action_for
from howcome.actions.reply import Reply, Unanswerable, in_turn, saying
from howcome.actions.versions import listed
from howcome.core.answer import Button
from howcome.core.claims.base import Claim, first_of
from howcome.core.claims.decision import Recourse, Supposed, output_of
from howcome.core.claims.versions import VersionResult
from howcome.core.errors import HowcomeError
from howcome.core.question import Ask, Question, Scope
from howcome.core.question_schema import BadQuestion
from howcome.kinds.tables.actions.scope import TableContext
from howcome.kinds.tables.evidence.background import result_of
from howcome.kinds.tables.model.model import TableModel
from howcome.kinds.tables.wording import versions as wording
from howcome.models.versions.history import CURRENT, PREVIOUS, Version
from howcome.narration import buttons
from howcome.narration.messages import say
from howcome.narration.phrases import Topic
from howcome.narration.speaker import Wording

CHANGE = "version_change"
RESULTS = ("prediction", "confidence")
Answering = Callable[[Ask, TableContext], Reply]


def by_its_version(answer: Answering, ask: Ask, context: TableContext) -> Reply:
    question, history = context.question, context.services.catalogue.history(context.card.name)
    if any(scope.version for scope in ask.scopes) or ask.kind == CHANGE:
        return answer(_as_a_change(ask, question), context)
    if ask.kind == "list_versions" or (len(history.uses) == 1 and question.version is None):
        return answer(ask, context)
    if question.version and not question.has_case:
        context.viewer.require_all(history.name)
    deciders = _deciders(ask, context)
    if context.card.time and len(deciders) == 2 and _is_of_two_readings(ask, question):
        return answer(Ask(CHANGE, scopes=ask.scopes), context)
    if question.version:
        version = named(question.version, context)
    else:
        version = next(iter(deciders)) if len(deciders) == 1 else history.in_use
    if version.in_use and deciders <= {version}:
        return answer(ask, replace(context, question=replace(question, version=None)))
    inner = replace(context, model=loaded(version, ask, context), question=replace(question, version=None))
    _require_columns(ask, inner, context, version)
    reply, decided = answer(ask, inner), _did_decide(version, deciders, context)
    opening = partial(wording.answered_by, decided=decided, of_rows=not (deciders or question.has_case))
    claims = [*reply.claims, listed(version, question.case if decided else None)]
    reply = replace(reply, claims=claims, speaker=inner.speaker, version=version.id)
    if not action_for(ask.kind, context.model).explains:
        return replace(reply, claims=claims[:-1])
    if ask.kind in RESULTS and question.version and question.case and not (version.in_use or question.changes):
        return _with_the_change(reply, opening, answer, context)
    if version.in_use or question.case is None:
        return replace(reply, wording=in_turn(opening, reply.wording))
    today = _today(reply.claims, inner, context, decided=history.in_use in deciders)
    return replace(
        reply,
        claims=[*claims, *today],
        wording=in_turn(opening, reply.wording, wording.today),
        follow_ups=(*reply.follow_ups, *(_ask_today(ask, question),) * bool(today)),
    )


def named(words: str, context: TableContext) -> Version:
    """To one whose case was decided by an earlier version, that is the old model."""
    history, case = context.services.catalogue.history(context.card.name), context.question.case
    decision = context.services.decisions.latest(context.model, case) if case and words == PREVIOUS else None
    return decision.version if decision and not decision.version.in_use else history.named(words)


def loaded(version: Version, ask: Ask, context: TableContext) -> TableModel:
    """Where it can't be run, no other version answers in its place."""
    if version.in_use:
        return context.model
    try:
        model = context.services.catalogue.get(context.card.name, version.id)
        model.check_unchanged()
    except HowcomeError as error:
        gone = say("versions.gone", version=version.number, cause=str(error) if context.viewer.operator else None)
        today = _ask_today(Ask("why") if ask.kind == CHANGE else ask, context.question)
        raise Unanswerable(Reply(saying(gone), [listed(version)], (today, buttons.HUMAN))) from error
    if model.kind != "table":
        raise Unanswerable(Reply(saying(say("versions.other_kind", version=version.number)), [listed(version)]))
    return cast(TableModel, model)


def _as_a_change(ask: Ask, question: Question) -> Ask:
    is_plain = not (ask.by or ask.features or ask.threshold) and ask.metric in (None, "accuracy", "mae")
    differ_in_version_only = all(scope == Scope(version=scope.version) for scope in ask.scopes)
    if ask.kind in (CHANGE, "compare", "score", *RESULTS) and is_plain and differ_in_version_only:
        return Ask(CHANGE, scopes=ask.scopes, outcome=ask.outcome)
    raise BadQuestion(
        f"{field_of(ask, question)}.scopes",
        "I can compare two versions on a case or a group. Ask the rest of each in turn.",
    )


def _is_of_two_readings(ask: Ask, question: Question) -> bool:
    is_plain = ask.kind == "compare" and not (ask.features or question.changes or question.version)
    return is_plain and len(ask.scopes) == 2 and all(one.case and one == Scope(case=one.case) for one in ask.scopes)


def _deciders(ask: Ask, context: TableContext) -> set[Version]:
    if "case" not in (action_for(ask.kind, context.model).uses or ()):
        return set()
    cases = {context.question.case, *(scope.case for scope in ask.scopes)}
    found = (context.services.decisions.latest(context.model, case) for case in cases if case is not None)
    return {decision.version for decision in found if decision}


def _did_decide(version: Version, deciders: set[Version], context: TableContext) -> bool:
    case = context.question.case
    if deciders == {version} or version.in_use or case is None:
        return deciders == {version}
    return any(decision.version == version for decision in context.services.decisions.all(context.model, case))


def _require_columns(ask: Ask, inner: TableContext, context: TableContext, version: Version) -> None:
    changes = (*context.question.changes, *(change for scope in ask.scopes for change in scope.changes))
    names = (*ask.features, *(change.column for change in changes))
    known = {*inner.card.owner, *inner.card.all_columns}
    if later := context.keys_of(tuple(name for name in names if name not in known)):
        unused = say("versions.did_not_use", version=version.number, names=[Topic(key) for key in later])
        raise Unanswerable(Reply(saying(unused), [listed(version)], (_ask_today(ask, context.question),)))


def _with_the_change(reply: Reply, opening: Wording, answer: Answering, context: TableContext) -> Reply:
    """What an earlier version said is told beside what has changed since, where the two can be compared."""
    with suppress(HowcomeError, Unanswerable):
        change = answer(Ask(CHANGE), context)
        return replace(change, claims=[*reply.claims, *change.claims], version=reply.version)
    return replace(reply, wording=in_turn(opening, reply.wording))


def _today(
    claims: Sequence[Claim], inner: TableContext, context: TableContext, *, decided: bool
) -> list[VersionResult]:
    """What the version in use would give, with any changes that were just supposed or advised."""
    model, supposed = context.model, [one for kind in (Supposed, Recourse) if (one := first_of(kind, claims))]
    changes = {name: value for one in supposed for name, value in one.changes.items()}  # type: ignore[attr-defined]
    if set(model.classes) != set(inner.model.classes):
        return []
    try:
        case = model.refitted(context.case.with_values(changes))
    except HowcomeError:  # It takes a column that the case came without.
        return []
    number, output = (
        context.services.catalogue.history(model.card.name).in_use.number,
        output_of(result_of(model, case)),
    )
    return [
        VersionResult(
            step="in_use",
            version=number,
            threshold=model.card.threshold,
            supposed=bool(changes),
            happened=decided and not changes,
            **output,
        )
    ]


def _ask_today(ask: Ask, question: Question) -> Button:
    scope = {"case": question.case, "where": question.where, "changes": question.changes}
    return buttons.asking("Ask the version that is in use now", ask, version=CURRENT, supposing="drop", **scope)
