"""What the model gave over a span, when something held, and for how long."""

from dataclasses import replace
from functools import partial

from howcome.actions.registry import action_for
from howcome.actions.reply import Reply
from howcome.core import periods
from howcome.core.claims.base import Claim
from howcome.core.claims.table import Statistic
from howcome.core.question import PREDICTED_LABEL, SCORE, TRUE_LABEL, Ask, Where, both, score_of
from howcome.kinds.tables.actions.lists import MOST_ROWS_SHOWN, listing, with_list
from howcome.kinds.tables.actions.results import predicted_split
from howcome.kinds.tables.actions.scope import TableContext, rows_in_view
from howcome.kinds.tables.actions.times.conditions import put_together, taken_apart, timeline_of
from howcome.kinds.tables.actions.times.events import event_in
from howcome.kinds.tables.actions.times.finding import MOST_PLACES
from howcome.kinds.tables.actions.times.stretch import Stretch
from howcome.kinds.tables.claims.times import Episode, Extreme, SoFar
from howcome.kinds.tables.wording import time_amounts, time_runs
from howcome.kinds.tables.wording import times as wording
from howcome.kinds.tables.wording.time_amounts import adds_up
from howcome.language.times.topics import holding
from howcome.language.times.words import home_words
from howcome.models.cells import as_cell
from howcome.narration import buttons


def episodes(ask: Ask, context: TableContext) -> Reply:
    period, _, rest = conditions = taken_apart(context.question.where, context.model)
    if (
        period
        and period.start
        and period.end
        and period.start < periods.now() < period.end
        and "so far" in context.question.text
    ):
        where = put_together(conditions._replace(period=replace(period, end=periods.now())), context.model)
        context = replace(context, question=replace(context.question, where=where))
    stretch = Stretch(context, named := tuple(dict.fromkeys(one.column for group in rest for one in group)))
    where = stretch.scored.in_figures(_as_metered(rest, stretch))
    if stretch.is_one_moment:
        return each_place(Ask("prediction", about=named), _with_rest(context, ()))
    claims = [stretch.claim, *stretch.episodes(where, ask), *([] if ask.order else stretch.by_place(where))]
    words = partial(time_runs.episodes, where=where, ask=ask)
    first = next((one.column for one in where[0] if not one.column.startswith("@")), None)
    return stretch.charted(_listing(Reply(words, claims)), first or _score(context, where), where)


def _is_of_the_meter(stretch: Stretch) -> bool:
    """Where that is known, and the words speak of no forecast."""
    text = stretch.context.question.text.lower()
    return bool(text) and stretch.known == TRUE_LABEL and not any(word in text for word in home_words("of a forecast"))


def _as_metered(where: Where, stretch: Stretch) -> Where:
    if stretch.context.model.classes or not _is_of_the_meter(stretch) or stretch.past.sum() < stretch.mask.sum():
        return where
    return tuple(
        tuple(one._replace(column=TRUE_LABEL) if one.column == SCORE else one for one in group) for group in where
    )


def summary(ask: Ask, context: TableContext) -> Reply:
    stretch = Stretch(context)
    if stretch.is_one_moment:
        return each_place(ask, context)
    if rest := stretch.conditions.rest:
        if not context.model.classes:
            return column_over_time(Ask("show", about=(stretch.known,)), context)
        is_of_results = any(one.column == PREDICTED_LABEL for group in rest for one in group)
        return episodes(ask, _with_rest(context, rest if is_of_results else both(event_in(ask, context), rest)))
    if not context.model.classes:
        return stretch.charted(Reply(time_amounts.estimates, _amounts(stretch), (buttons.WHY, buttons.NORMAL)), SCORE)
    where, period = event_in(ask, context), stretch.conditions.period
    if period and period.recurs and period.start is None:
        return episodes(Ask("count", statistic="share"), _with_rest(context, where))
    split = predicted_split(stretch.rows, str(where[0][0].value))
    claims = [stretch.claim, *stretch.episodes(where, Ask("show")), *stretch.by_place(where), split]
    reply = Reply(partial(time_runs.episodes, where=where, ask=Ask("prediction")), claims)
    return stretch.charted(_listing(reply), _score(context, where), where)


def _amounts(stretch: Stretch) -> list[Claim]:
    """The estimates, and what was really measured where all of that is known. The ends are then the real ones."""
    known, past, claims = stretch.known, stretch.past, [stretch.claim, measured(SCORE, stretch)]
    is_over = past.sum() == stretch.mask.sum()
    if is_over and known == TRUE_LABEL:
        claims.append(measured(TRUE_LABEL, stretch))
    elif past.any() and not is_over:
        figures, rest = stretch.figures(known, past), stretch.figures(SCORE, stretch.mask & ~past)
        whole = {"whole": figures["total"] + rest["total"]} if "total" in rest else {}
        claims.append(SoFar(feature=known, figures=figures, rest=rest | whole))
    for pick in (max, min):
        parts = ((known, past), (SCORE, stretch.mask & ~past))
        ends = [
            one for name, rows in parts if rows.any() for one in stretch.extreme(name, highest=pick is max, among=rows)
        ]
        claims += [pick(ends, key=lambda end: float(end.value or 0))] if ends else []
    return claims


def measured(name: str, stretch: Stretch) -> Statistic:
    return Statistic(feature=name, figures=stretch.figures(name, stretch.mask), rows=int(stretch.mask.sum()))


def is_an_amount(name: str, stretch: Stretch) -> bool:
    """And known at some time in the span."""
    values, column = stretch.scored.values(name), stretch.context.card.all_columns.get(name)
    is_a_figure = column.kind in ("number", "count") if column else not stretch.context.model.classes
    return is_a_figure and values.dtype.kind in "iuf" and bool(values[stretch.mask].count())


def each_place(ask: Ask, context: TableContext) -> Reply:
    rows, model, named = rows_in_view(context), context.model, (*ask.about, *ask.features)
    real = [TRUE_LABEL] if model.labels is not None and not model.classes else []
    columns = [name for name in named if name in context.card.owner]
    claims = listing(rows, Ask("show", top=MOST_ROWS_SHOWN, outcome=ask.outcome), (*columns, *real))
    if ask.kind == "confidence" or len(rows) > MOST_PLACES or (ask.kind == "show" and not named):
        return with_list(Reply(wording.each_place, [rows.claim, *claims]))
    stretch = Stretch(context)
    result = (
        PREDICTED_LABEL if model.classes else TRUE_LABEL if real and not stretch.rows.values(*real).hasnans else SCORE
    )
    places = timeline_of(model).places
    assert places is not None
    values = {
        key: dict(zip(places[stretch.mask], map(as_cell, stretch.rows.values(key)), strict=True))
        for key in dict.fromkeys(context.card.owner.get(name, name) for name in named or [result])
    }
    reply = with_list(Reply(partial(wording.by_place, values=values), [rows.claim, stretch.claim, *claims]))
    event = holding(named[0], context.card) if named else event_in(ask, context) if model.classes else ()
    meeting = timeline_of(model).ids[stretch.mask & stretch.scored.meeting(event)] if event else ()
    return replace(reply, remember={"listed": tuple(meeting)}) if len(meeting) == 1 else reply


def extremes(ask: Ask, context: TableContext) -> Reply:
    rest = taken_apart(context.question.where, context.model).rest
    whole, text = Stretch(context), context.question.text.lower()
    if ask.order == SCORE and not context.model.classes and _is_of_the_meter(whole) and whole.past.any():
        is_past = whole.past.sum() == whole.mask.sum() or not home_words("past tense").isdisjoint(text.split())
        ask = replace(ask, order=TRUE_LABEL) if is_past else ask
    stretch = Stretch(context, (str(ask.order), *(one.column for group in rest for one in group)))
    if (ask.top or 1) > 1 or ask.skip or not (found := stretch.extreme(str(ask.order), highest=ask.descending)):
        return action_for("show", context.model).run(ask, context)
    words = partial(wording.extreme, where=stretch.conditions.rest)
    return stretch.charted(_listing(Reply(words, [stretch.claim, *found])), str(ask.order))


def column_over_time(ask: Ask, context: TableContext) -> Reply:
    stretch = Stretch(context, names := ask.features or ask.about)
    if Stretch(context).is_one_moment and not ask.statistic:
        return each_place(ask, context)
    rest, card = stretch.conditions.rest, context.card
    if len(names) == 1 and (flag := holding(names[0], card)):
        asked = Ask("count", statistic="share") if ask.statistic else Ask("show")
        return episodes(asked, _with_rest(context, both(flag, rest)))
    if names in ((SCORE,), (TRUE_LABEL,)) and not rest and ask.statistic in (None, "mean", "sum"):
        return summary(ask, context)
    if ask.statistic in ("min", "max") and len(names) == 1:
        return extremes(Ask("show", order=names[0], descending=ask.statistic == "max"), context)
    mask = stretch.mask & stretch.scored.meeting(rest)
    if not mask.any():
        return episodes(Ask("show"), context)
    if ask.statistic in (None, "mean", "sum") and all(is_an_amount(name, stretch) for name in names):
        sides = [stretch, *stretch.in_each_place(names[0])]
        sides = sides if adds_up(names[0], card) else sides[1:] or sides
        told = [_level(name, side) for name in names for side in sides]
        if any(told):
            words = partial(time_amounts.levels, sides=told, statistic=ask.statistic, among=rest)
            return stretch.charted(Reply(words, [claim for one in told for claim in one]), names[0])
    reply = action_for("statistic", context.model).run(Ask("statistic", names, statistic=ask.statistic), context)
    reply = replace(
        reply, claims=[*reply.claims, stretch.claim], wording=partial(wording.with_gaps, said=reply.wording)
    )
    return stretch.charted(reply, names[0])


def _level(name: str, stretch: Stretch) -> list[Claim]:
    mask = stretch.mask & stretch.scored.meeting(stretch.conditions.rest)
    if not stretch.scored.values(name)[mask].count():
        return []
    figure = Statistic(feature=name, figures=stretch.figures(name, mask), rows=int(mask.sum()))
    return [stretch.claim, figure, *stretch.extreme(name, highest=True), *stretch.extreme(name, highest=False)]


def _with_rest(context: TableContext, rest: Where) -> TableContext:
    conditions = taken_apart(context.question.where, context.model)._replace(rest=rest)
    return replace(context, question=replace(context.question, where=put_together(conditions, context.model)))


def _score(context: TableContext, where: Where) -> str:
    named = (str(one.value) for one in where[0] if one.column == PREDICTED_LABEL)
    return score_of(next(named, context.model.classes[-1])) if context.model.classes else SCORE


def _listing(reply: Reply) -> Reply:
    """The readings that it names are then in view, for "why?" and "the second one"."""
    ids = tuple(claim.case for claim in reply.claims if isinstance(claim, Episode | Extreme))
    follow_ups = (
        (buttons.WHY, buttons.NORMAL) if len(ids) < 2 else (buttons.asking("Why the first?", Ask("why"), case=ids[0]),)
    )
    return replace(reply, follow_ups=follow_ups, remember={"listed": ids, "about_rows": True})
