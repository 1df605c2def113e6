"""Why did a result change: what the case's details did, and what a new version did."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from howcome.actions.registry import action
from howcome.actions.reply import Reply, Unanswerable, saying
from howcome.actions.versions import COMPARE, listed
from howcome.core.case import Case
from howcome.core.claims.base import Claim, all_of
from howcome.core.claims.decision import Logged, Output, output_of
from howcome.core.claims.versions import ChangedDetail, ChangeSplit, Reweighed, VersionResult
from howcome.core.evidence import Result
from howcome.core.question import Ask
from howcome.core.question_schema import BadQuestion
from howcome.kinds.tables.actions.deciding import loaded, named
from howcome.kinds.tables.actions.results import label_asked
from howcome.kinds.tables.actions.scope import TableContext, rows_in_view
from howcome.kinds.tables.evidence import versions as evidence
from howcome.kinds.tables.evidence.background import result_of
from howcome.kinds.tables.model.model import TableModel
from howcome.kinds.tables.wording import versions as wording
from howcome.models.cells import name_key
from howcome.models.versions.history import CURRENT, PREVIOUS, Version
from howcome.narration import buttons
from howcome.narration.messages import say
from howcome.narration.phrases import Outcome, Topic
from howcome.narration.planner import WORTH_SAYING, reasons_wanted
from howcome.narration.speaker import Speaker
from howcome.narration.verdicts import focus
from howcome.user_profiles.decisions import Decision, are_alike, is_same


@dataclass(frozen=True)
class Side:
    version: Version
    model: TableModel
    case: Case
    happened: bool


@action("version_change", uses="case where version scopes")
def version_change(ask: Ask, context: TableContext) -> Reply:
    question = context.question
    if len(ask.scopes) > 2:
        raise BadQuestion("scopes", "I can compare two versions at a time.")
    if len(ask.scopes) == 2 and all(scope.case for scope in ask.scopes):
        return _of_a_case(ask, context, *_as_each_was_decided(ask, context))
    words = [question.within(scope).version or CURRENT for scope in ask.scopes]
    words = words or list(filter(None, [question.version]))
    if not question.has_case:
        context.viewer.require_all(context.card.name)
    elif question.case is not None and not words:
        return _of_a_case(ask, context, *_last_change(ask, context))
    first, second = (named(each, context) for each in [*(words or [PREVIOUS]), CURRENT][:2])
    if first == second:
        raise BadQuestion("version", f"Both of those are version {first.number}. Name another to compare it with.")
    if first.in_use:
        first, second = second, first
    if not question.has_case:
        return _of_rows(ask, context, first, second)
    return _of_a_case(ask, context, _under(first, ask, context), _under(second, ask, context))


def _as_each_was_decided(ask: Ask, context: TableContext) -> list[Side]:
    """Of two readings, the earlier first."""
    context.viewer.require_all(context.card.name)
    decisions = (context.services.decisions.latest(context.model, str(scope.case)) for scope in ask.scopes)
    return [_decided(one, ask, context) for one in sorted(filter(None, decisions), key=lambda one: one.time)]


def _last_change(ask: Ask, context: TableContext) -> tuple[Side, Side]:
    """The last two decisions that differ. Failing that, the one there is beside what another version would give."""
    services, name, id = context.services, context.card.name, str(context.question.case)
    decisions, history = services.decisions.all(context.model, id), services.catalogue.history(name)
    if (latest := next(decisions, None)) is None:
        context.model.case(id)
    assert latest is not None
    now = _decided(latest, ask, context)
    for decision in decisions:
        then = _decided(decision, ask, context)
        if then.version != now.version or not are_alike(then.case.values, now.case.values):
            if now.version.in_use or _result(then).label != _result(now).label:
                return then, now
            break
    if not now.version.in_use:
        return now, _under(history.in_use, ask, context)
    if len(history.uses) == 1:
        raise Unanswerable(Reply(saying(say("versions.nothing_earlier")), [listed(now.version, id)], (buttons.WHY,)))
    return _under(history.named(PREVIOUS), ask, context), now


def _decided(decision: Decision, ask: Ask, context: TableContext) -> Side:
    model = loaded(decision.version, ask, context)
    case = context.services.decisions.details(decision, context.card.name)
    return Side(decision.version, model, model.refitted(case) if decision.posted else case, happened=True)


def _under(version: Version, ask: Ask, context: TableContext) -> Side:
    model, id = loaded(version, ask, context), context.question.case
    decisions = list(context.services.decisions.all(context.model, id)) if id else []
    happened = any(decision.version == version for decision in (decisions[:1] if version.in_use else decisions))
    if decisions and not happened:
        _require_details(decisions[0], model, version, context)
    return Side(version, model, replace(context, model=model).case, happened)


def _require_details(latest: Decision, model: TableModel, version: Version, context: TableContext) -> None:
    given = set(map(name_key, context.services.decisions.details(latest, context.card.name).values))
    if absent := [model.card.owner[name] for name in model.table if name_key(name) not in given]:
        numbers = {"version": latest.version.number, "other": version.number}
        stands = say("versions.cannot_take", name=Topic(absent[0]), **numbers)
        speaker = replace(context, model=model).speaker
        raise Unanswerable(Reply(saying(stands), [listed(latest.version, latest.id)], (buttons.WHY,), speaker=speaker))


def _result(side: Side) -> Result:
    return result_of(side.model, side.case)


def _of_a_case(ask: Ask, context: TableContext, then: Side, now: Side) -> Reply:
    cases = (now.case,) if then.case.id == now.case.id else (now.case, then.case)
    speaker = _speaker(context, then.model, now.model, (then.version, now.version), cases)
    for side in (then, now):
        if side.model.classes and side.case.logged not in (None, _result(side).label):
            differs = say("versions.not_as_logged", version=side.version.number, logged=Outcome(str(side.case.logged)))
            raise Unanswerable(Reply(saying(differs), [Logged(label=str(side.case.logged))], speaker=speaker))
    altered = {
        n: v for n, v in now.case.values.items() if n in then.case.values and not is_same(v, then.case.values[n])
    }
    between = then.model.refitted(then.case.with_values(altered)) if altered else then.case
    label = focus(Output(**output_of(_result(now))), speaker)
    found = evidence.change(then.model, then.case, between, now.model, now.case, label)
    first, middle, last = (evidence.amount(each, label) for each in (found.before, found.between, found.after))
    split = ChangeSplit(case=now.case.id, label=label, total=last - first, details=middle - first, model=last - middle)
    wanted, value = reasons_wanted(context.audience), then.model.card.value_of
    claims: list[Claim] = [_gave("before", then, found.before), _gave("after", now, found.after), split]
    if cases[1:]:
        claims[:2] = (
            replace(one, case=side.case.id)
            for one, side in zip(all_of(VersionResult, claims), (then, now), strict=True)
        )
    if found.details and then.version != now.version:
        claims.append(replace(_gave("between", then, found.between), happened=False))
    claims += (
        ChangedDetail(
            feature=effect.key,
            before=value(effect.key, then.case.values),
            after=value(effect.key, between.values),
            effect=effect.size,
            said=place < wanted and abs(effect.size) >= WORTH_SAYING * abs(found.details[0].size),
        )
        for place, effect in enumerate(found.details)
    )
    towards = sorted(found.reweighed, key=lambda one: one.shift * split.model < 0)
    claims += _marked(towards, 1 if found.details else min(wanted, 2), sign=split.model)
    follow_ups = (buttons.WHY, buttons.RECOURSE, *(COMPARE,) * (context.sees_all and then.version != now.version))
    words = partial(wording.change, is_in_use=now.version.in_use)
    return Reply(words, claims, follow_ups, chart=wording.change_chart(claims, speaker), speaker=speaker)


def _gave(step: str, side: Side, result: Result) -> VersionResult:
    about = {"version": side.version.number, "happened": side.happened, "threshold": side.model.card.threshold}
    return VersionResult(step=step, **about, **output_of(result))  # type: ignore[arg-type]


def _of_rows(ask: Ask, context: TableContext, first: Version, second: Version) -> Reply:
    old, new, rows = loaded(first, ask, context), loaded(second, ask, context), rows_in_view(context)
    speaker, at_hand = _speaker(context, old, new, (first, second)), {*context.model.table, *context.model.unused}
    for version, model in ((first, old), (second, new)):
        if absent := [name for name in model.table if name not in at_hand]:
            lacking = say("versions.lacks_column", version=version.number, column=absent[0])
            raise Unanswerable(Reply(saying(lacking), [listed(version)]))
    label, numbers = label_asked(ask, context), (first.number, second.number)
    found = evidence.compared(old, new, context.model, rows.mask, label, numbers)
    reweighed = () if context.question.where or not found.mean_move else evidence.reweighed_overall(old, new)
    claims = [rows.claim, found, *_marked(reweighed, min(reasons_wanted(context.audience), 2))]
    is_last = second.in_use and first == context.services.catalogue.history(context.card.name).named(PREVIOUS)
    follow_ups = [
        buttons.asking(f"Why did the result for case {id} change?", Ask("version_change"), case=id)
        for id in found.most_moved[: 2 * is_last]
    ]
    chart = wording.weights_chart(claims, speaker)
    return Reply(
        wording.over_rows, claims, follow_ups, chart=chart, speaker=speaker, remember={"listed": found.most_moved}
    )


def _marked(reweighed: Sequence[Reweighed], most: int, sign: float | None = None) -> list[Reweighed]:
    least = WORTH_SAYING * max((abs(size or 0) for one in reweighed for size in (one.before, one.after)), default=0)
    return [
        replace(one, said=place < most and abs(one.shift) > least and (sign is None or one.shift * sign > 0))
        for place, one in enumerate(reweighed)
    ]


def _speaker(
    context: TableContext,
    old: TableModel,
    new: TableModel,
    versions: tuple[Version, Version],
    cases: tuple[Case, ...] = (),
) -> Speaker:
    """With today's words, and those for any column that is no longer used."""
    if not set(old.classes) == set(new.classes) == set(context.model.classes):
        raise Unanswerable(Reply(saying(say("versions.other_results")), list(map(listed, versions))))
    card = context.card
    columns = {**old.card.columns, **new.card.columns, **card.columns}
    unused = {name: column for name, column in card.unused.items() if name not in columns}
    has_figures = not card.outcomes or (old.gives_probabilities and new.gives_probabilities)
    return replace(
        context.speaker, card=card.changed(columns=columns, unused=unused), cases=cases, gives_probabilities=has_figures
    )
