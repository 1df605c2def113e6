"""Cases side by side, what-ifs side by side, and a case beside a group."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import pandas as pd

from howcome.actions.registry import action
from howcome.actions.reply import Reply, in_turn
from howcome.core.case import Case, Cell
from howcome.core.claims.base import Claim, first_of
from howcome.core.claims.decision import Output, Premise, Supposed, output_of
from howcome.core.question import Ask, Scope
from howcome.core.question_schema import BadQuestion
from howcome.kinds.tables.actions.groups import compare_groups
from howcome.kinds.tables.actions.scope import TableContext, rows_in_view, supposed_case, within
from howcome.kinds.tables.claims.varying import Difference, Gap, Side
from howcome.kinds.tables.evidence.background import result_of
from howcome.kinds.tables.evidence.contrast import contrast
from howcome.kinds.tables.evidence.summaries import summaries, values_of
from howcome.kinds.tables.wording import compare as wording
from howcome.kinds.tables.wording.beside import which_is_higher
from howcome.models.cells import as_cell
from howcome.narration import buttons
from howcome.narration.numbers import to_figures
from howcome.narration.planner import plan
from howcome.narration.verdicts import focus

MOST_SIDES = 8


@dataclass(frozen=True)
class Compared:
    """A side, with the rows behind it."""

    claim: Side
    setting: list[Claim]
    rows: pd.DataFrame
    outputs: np.ndarray
    case: Case | None = None


@action("compare", uses="case where changes by scopes features")
def compare(ask: Ask, context: TableContext) -> Reply:
    scopes = _scopes(ask, context)
    contexts = [within(context, scope) for scope in scopes]
    if not any(side.question.has_case for side in contexts):
        return compare_groups(ask, context)
    if len(scopes) > MOST_SIDES or sum(not side.question.has_case for side in contexts) > 1 or ask.by:
        raise BadQuestion("scopes", f"I can compare up to {MOST_SIDES} cases with each other, and with one group.")
    cases = [_of_case(side) for side in contexts if side.question.has_case]
    ids = tuple(dict.fromkeys(str(side.claim.case) for side in cases))
    groups = [
        _of_group(side, ids if scope.rest else ())
        for side, scope in zip(contexts, scopes, strict=True)
        if not side.question.has_case
    ]
    sides = [*cases, *groups]
    setting = [claim for side in sides for claim in side.setting if not isinstance(claim, Supposed)]
    if ask.outcome:
        holds = (ask.outcome == cases[0].claim.label) != ask.negated
        setting.append(Premise(label=ask.outcome, negated=ask.negated, holds=holds))
    if len(ids) == 1 and not groups:
        return _what_ifs(next(side for side in contexts if side.question.has_case), cases, setting)
    label = (
        ask.outcome if ask.outcome and context.model.classes[2:] else focus(cases[0].claim, context.speaker, setting)
    )
    claims = [*(side.claim for side in sides), *_gap(ask, context, sides, label), *setting]
    said = tuple(claim.feature for claim in claims if isinstance(claim, Difference) and claim.said)
    unused = [name for name in ask.features if name in context.card.unused]
    stored = [id for id in ids[:2] if context.model.has_case(id) and not groups]
    words = partial(wording.cases, asked=context.keys_of(ask.features), unused=unused)
    has_a_premise = "than" in context.question.text.casefold().split()
    return Reply(
        in_turn(which_is_higher, words) if has_a_premise else words,
        claims,
        [buttons.why_case(id, context.card.subject.one) for id in stored] or [buttons.WHY],
        chart=wording.chart(claims, context.speaker),
        remember={"columns": said[:1]} | ({"listed": ids} if ids[1:] else {}),
    )


def _scopes(ask: Ask, context: TableContext) -> tuple[Scope, ...]:
    """One side is set beside the question's own case, and a case alone beside the table."""
    scopes, has_case = ask.scopes, context.question.has_case
    if len(scopes) > 1 or not (has_case or (scopes and scopes[0].case)):
        return scopes
    if scopes and context.question.within(scopes[0]) != context.question:
        return (Scope(), *scopes)
    return (Scope(), Scope(rest=True))


def _of_case(context: TableContext) -> Compared:
    case, setting = supposed_case(context)
    result, supposed = result_of(context.model, case), first_of(Supposed, setting)
    claim = Side(case=case.id, changes=supposed.changes if supposed else {}, **output_of(result))
    outputs = np.array([list(result.probabilities.values()) or [result.value]])
    return Compared(claim, setting, context.model.frame([case]), outputs, case)


def _of_group(context: TableContext, without: tuple[str, ...]) -> Compared:
    """A member gets the whole table, as the mean of all but one would give that one away."""
    model, rows = context.model, rows_in_view(context)
    table, group = rows.table(), rows.claim
    if context.sees_all and 0 < (kept := ~table.index.isin(without)).sum() < len(table):
        table, group = table[kept], replace(group, count=int(kept.sum()))
    outputs = model.predict(table) if group.changes else model.outputs[model.table.index.get_indexer(table.index)]
    mean = outputs.mean(axis=0) if context.sees_all else np.vectorize(to_figures)(outputs.mean(axis=0), 3)
    claim = Side(case=None, **output_of(model.result_from(mean)))
    return Compared(claim, [group], table, outputs + mean - outputs.mean(axis=0))


def _what_ifs(context: TableContext, sides: list[Compared], setting: list[Claim]) -> Reply:
    real = _of_case(replace(context, question=replace(context.question, changes=())))
    changed = {repr(side.claim.changes): side.claim for side in sides if side.claim.changes}
    claims = [real.claim, *changed.values(), *setting]
    unchanged = sum(not side.claim.changes for side in sides)
    return Reply(partial(wording.what_ifs, some_unchanged=unchanged > 0), claims, (buttons.RECOURSE,))


def _gap(ask: Ask, context: TableContext, sides: list[Compared], label: str | None) -> list[Claim]:
    """Between the two sides, or among more between the highest and the lowest."""
    scores = [_score(side.claim, label) for side in sides]
    ends = sorted({int(np.argmax(scores)), int(np.argmin(scores))})
    pair = (ends[0], ends[1]) if ends[1:] else (0, 1)
    one, other = (sides[place] for place in pair)
    assert one.case is not None
    size, effects = (
        scores[pair[0]] - scores[pair[1]],
        contrast(context.model, one.case, other.rows, other.outputs, label),
    )
    said = context.keys_of(ask.features) or plan(effects, -1 if size < 0 else 1, context.audience)
    differences = [
        Difference(
            feature=effect.key,
            values=(_value(context, one, effect.key), _value(context, other, effect.key)),
            effect=effect.size,
            standard_error=effect.standard_error,
            said=effect.key in said,
        )
        for effect in effects
    ]
    return [Gap(sides=pair, label=label, size=size), *differences]


def _score(result: Output, label: str | None) -> float:
    return result.amount if label is None else result.probabilities[label]


def _value(context: TableContext, side: Compared, key: str) -> Cell:
    if side.case:
        return context.card.value_of(key, side.case.values)
    summary = summaries(context.model)[key]
    if not context.sees_all:
        return summary.rounded(summary.usual)
    values = values_of(context.model, key, side.rows).dropna()
    if values.empty:
        return None
    return as_cell(values.mode().iloc[0] if summary.ordered is None else values.quantile(0.5, interpolation="lower"))
