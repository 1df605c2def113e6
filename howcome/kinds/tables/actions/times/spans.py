"""What the model gave over a span, when something held, and for how long."""

from dataclasses import replace
from functools import partial

import numpy as np

from howcome.actions.registry import action_for
from howcome.actions.reply import Reply
from howcome.core.claims.table import Statistic
from howcome.core.question import PREDICTED_LABEL, SCORE, TRUE_LABEL, Ask, Condition, Where, score_of
from howcome.kinds.tables.actions.lists import MOST_ROWS_SHOWN, listing, with_list
from howcome.kinds.tables.actions.results import predicted_split
from howcome.kinds.tables.actions.scope import TableContext, rows_in_view
from howcome.kinds.tables.actions.times.conditions import AsRecorded
from howcome.kinds.tables.actions.times.stretch import Stretch
from howcome.kinds.tables.claims.times import Episode, Extreme
from howcome.kinds.tables.wording import times as wording
from howcome.narration import buttons


def episodes(ask: Ask, context: TableContext) -> Reply:
    stretch = Stretch(context)
    where = stretch.scored.in_figures(stretch.conditions.rest)
    if stretch.is_one_moment:
        return action_for(ask.kind, context.model).run(ask, context)
    claims = [stretch.claim, *stretch.episodes(where, ask)]
    words = partial(wording.episodes, where=where, ask=ask)
    first = next((one.column for one in where[0] if not one.column.startswith("@")), None)
    return stretch.charted(_listing(Reply(words, claims)), first or _score(context, where), where)


def summary(ask: Ask, context: TableContext) -> Reply:
    stretch = Stretch(context)
    rows = stretch.rows
    if stretch.is_one_moment:
        return each_place(ask, context)
    if not context.model.classes:
        figures = {"mean": float(rows.values(SCORE).mean()), "sum": float(rows.values(SCORE).sum())}
        ends = [*stretch.extreme(SCORE, highest=True), *stretch.extreme(SCORE, highest=False)]
        claims = [stretch.claim, Statistic(feature=SCORE, figures=figures, rows=len(rows)), *ends]
        if context.model.labels is not None and not (real := rows.values(TRUE_LABEL)).hasnans:
            claims.append(
                Statistic(feature=TRUE_LABEL, figures={"mean": real.mean(), "sum": real.sum()}, rows=len(rows))
            )
        return stretch.charted(Reply(wording.estimates, claims, (buttons.WHY, buttons.NORMAL)), SCORE)
    where = having(event_of(ask, context))
    claims = [stretch.claim, *stretch.episodes(where, Ask("show")), predicted_split(rows, str(where[0][0].value))]
    reply = Reply(partial(wording.episodes, where=where, ask=Ask("prediction")), claims)
    return stretch.charted(_listing(reply), _score(context, where), where)


def each_place(ask: Ask, context: TableContext) -> Reply:
    rows = rows_in_view(context)
    real = [TRUE_LABEL] if context.model.labels is not None and not context.model.classes else []
    claims = listing(rows, Ask("show", top=MOST_ROWS_SHOWN, outcome=ask.outcome), (*ask.about, *ask.features, *real))
    return with_list(Reply(wording.each_place, [rows.claim, *claims]))


def extremes(ask: Ask, context: TableContext) -> Reply:
    stretch = Stretch(context)
    if (ask.top or 1) > 1 or ask.skip or not (found := stretch.extreme(str(ask.order), highest=ask.descending)):
        return action_for("show", context.model).run(ask, context)
    words = partial(wording.extreme, where=stretch.conditions.rest)
    return stretch.charted(_listing(Reply(words, [stretch.claim, *found])), str(ask.order))


def column_over_time(ask: Ask, context: TableContext) -> Reply:
    stretch, names = Stretch(context), ask.features or ask.about
    if stretch.is_one_moment and not ask.statistic:
        return each_place(ask, context)
    if names == (SCORE,) and ask.statistic in (None, "mean") and not stretch.conditions.rest:
        return summary(ask, context)
    if ask.statistic in ("min", "max") and len(names) == 1:
        return extremes(Ask("show", order=names[0], descending=ask.statistic == "max"), context)
    reply = action_for("statistic", context.model).run(Ask("statistic", names, statistic=ask.statistic), context)
    reply = replace(
        reply, claims=[*reply.claims, stretch.claim], wording=partial(wording.with_gaps, said=reply.wording)
    )
    return stretch.charted(reply, names[0])


def having(label: str) -> Where:
    return ((Condition(PREDICTED_LABEL, "=", label),),)


def event_of(ask: Ask, context: TableContext) -> str:
    """The class that is asked about. Or else the event, which is the rarer unless the card calls one "on"."""
    model, card = context.model, context.card
    if ask.outcome:
        return ask.outcome
    switched = (label for label, outcome in card.outcomes.items() if outcome.name.split()[-1] == "on")
    counts = np.bincount(AsRecorded.of(model).decided, minlength=len(model.classes))
    return next(switched, model.classes[int(np.where(counts, counts, counts.sum() + 1).argmin())])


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
