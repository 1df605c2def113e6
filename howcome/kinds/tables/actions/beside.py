"""What a reader would ask next, and one sentence can give: the others' figure, whose it is, the other mistake."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from howcome.actions.reply import Reply, in_turn
from howcome.core.claims.base import Claim, first_of, the
from howcome.core.claims.decision import Supposed
from howcome.core.claims.table import Counted, Measure, Statistic
from howcome.core.question import CASE, PREDICTED_LABEL, TRUE_LABEL, WRONG, Ask, Condition, Where
from howcome.kinds.tables.actions.conditions import taken_apart
from howcome.kinds.tables.actions.scope import Rows, TableContext, row_claim
from howcome.kinds.tables.claims.beside import Beside, Holders
from howcome.kinds.tables.evidence.operands import Scored
from howcome.kinds.tables.wording import beside as wording

MOST_HOLDERS = 3


def with_the_others(reply: Reply, ask: Ask, rows: Rows, measure: Callable[[Rows], Measure]) -> Reply:
    """A group's figure goes beside that of the rest or, if it was narrowed, that of the group it was narrowed from."""
    named = [one.column for group in rows.claim.where for one in group]
    is_of_results = ask.kind != "statistic" and any(name.startswith("@") for name in named)
    if set(named) <= {CASE} or is_of_results or not _is_one_figure(ask, rows) or rows.context.card.time:
        return reply
    wider, _ = taken_apart(rows.claim.where)
    others = replace(rows, mask=rows.scored.meeting(wider) if wider else ~rows.mask)
    if not others or (others.mask == rows.mask).all():
        return reply
    return _with(reply, Beside(measure=measure(others), where=wider), wording.others)


def with_its_holders(reply: Reply, ask: Ask, rows: Rows) -> Reply:
    """Of a highest or a lowest figure."""
    told = first_of(Statistic, reply.claims)
    if not (told and isinstance(value := told.figures.get(str(ask.statistic)), float) and _is_one_figure(ask, rows)):
        return reply
    ids = rows.values(CASE)[(rows.values(told.feature) == value).to_numpy(dtype=bool, na_value=False)]
    if rows.context.card.time or ids.empty:
        return reply
    holders = Holders(value=value, cases=tuple(map(str, ids.iloc[:MOST_HOLDERS])), count=len(ids))
    listed = {"listed": holders.cases} if holders.count <= MOST_HOLDERS else {}
    return replace(_with(reply, holders, wording.holders), remember={**reply.remember, **listed})


def with_the_other_mistake(reply: Reply, ask: Ask, rows: Rows, where: Where) -> Reply:
    """Of two classes, a count of misses goes beside the false alarms, and the other way round."""
    classes, verdicts = rows.context.model.classes, (TRUE_LABEL, PREDICTED_LABEL, WRONG)
    if len(classes) != 2 or len(where) != 1 or not _is_one_figure(ask, rows) or rows.context.card.time:
        return reply
    said = {one.column: one.value for one in where[0] if one.column in verdicts and one.comparison == "="}
    if len(said) != 2 or not said.get(WRONG, len(set(said.values())) == 2):
        return reply
    real = said[TRUE_LABEL] if TRUE_LABEL in said else classes[said[PREDICTED_LABEL] == classes[0]]
    swapped = Condition(TRUE_LABEL, "=", classes[real == classes[0]]), Condition(PREDICTED_LABEL, "=", real)
    other = ((*(one for one in where[0] if one.column not in said), *swapped),)
    facts = Scored.of(rows.context.model)
    counted = Counted(count=int(facts.meeting(other).sum()), conditions=facts.in_figures(other), rows=len(facts.table))
    return _with(reply, Beside(measure=counted), wording.other_mistake)


def with_what_is_so(reply: Reply, context: TableContext) -> Reply:
    """A what-if tells only of what it changes, so the part of it that the case has already is said first."""
    changed = context.keys_of(tuple(the(Supposed, reply.claims).changes))
    named = context.keys_of(tuple(change.column for change in context.state.news or context.question.changes))
    if context.question.case is None or not (same := [key for key in named if key not in changed]):
        return reply
    claims = [*reply.claims, row_claim(context, context.case, same)]
    return replace(reply, claims=claims, wording=in_turn(wording.so_already, reply.wording))


def _is_one_figure(ask: Ask, rows: Rows) -> bool:
    return rows.context.sees_all and not (ask.by or ask.scopes or rows.is_changed)


def _with(reply: Reply, claim: Claim, words: wording.Aside) -> Reply:
    return replace(reply, claims=[*reply.claims, claim], wording=partial(wording.with_an_aside, reply.wording, words))
