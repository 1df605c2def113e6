"""A span of readings: what the model gave over it, when something held, and for how long."""

from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property, partial

import numpy as np

from howcome.actions.registry import Action, action_for
from howcome.actions.reply import Reply
from howcome.actions.tables.lists import MOST_ROWS_SHOWN, listing, with_list
from howcome.actions.tables.results import label_asked, predicted_split
from howcome.actions.tables.scope import Rows, TableContext, rows_in_view
from howcome.actions.times.conditions import AsRecorded, Conditions, put_together, rows_of, taken_apart, timeline_of
from howcome.core import periods
from howcome.core.claims.base import Claim
from howcome.core.claims.table import Statistic
from howcome.core.claims.times import Episode, Extreme, Moment, Series, Span, Spells, Typical
from howcome.core.periods import iso
from howcome.core.question import PREDICTED_LABEL, SCORE, TIME, Ask, Condition, Where, score_of
from howcome.explainers.background import background_of
from howcome.explainers.importance import group_effects
from howcome.explainers.series import series_of
from howcome.explainers.summaries import summaries
from howcome.models.cells import as_cell
from howcome.models.tabular.model import TableModel
from howcome.narration import buttons
from howcome.narration.planner import WORTH_SAYING, reasons_wanted
from howcome.narration.time_charts import chart_over_time
from howcome.narration.wording import times as wording

EPISODES_SHOWN = 5
MOST_LINES = 4
COVERED = 0.9


def over_time(ask: Ask, context: TableContext) -> Action | None:
    """What answers the ask where the rows are moments, if that is not its usual action."""
    question = context.question
    if question.has_case or question.changes or ask.by or ask.scopes or ask.threshold or not context.sees_all:
        return None
    period, _, rest = taken_apart(question.where, context.model)
    if ask.kind == "show" and ask.order not in (None, TIME):
        return extremes
    if (ask.kind == "count" and rest) or (ask.kind == "show" and rest and not (ask.about or ask.features)):
        return episodes
    if period is None or ask.order:
        return None
    if ask.kind in ("show", "statistic") and (ask.about or ask.features):
        return column_over_time
    return {"why": why_then, "prediction": None if rest else summary, "show": summary}.get(ask.kind)


def with_moments(reply: Reply, context: TableContext) -> Reply:
    """With the time of each reading that the answer names."""
    clock, named = context.speaker.clock, (getattr(claim, "case", None) for claim in reply.claims)
    cases = dict.fromkeys(filter(None, (context.question.case, *named))) if reply.claims else {}
    whens = {case: when for case in cases if clock and (when := clock.when(case))}
    moments = (Moment(case=case, time=iso(when.moment), place=when.place) for case, when in whens.items())  # type: ignore[arg-type]
    return replace(reply, claims=[*reply.claims, *moments])


@dataclass(frozen=True)
class Stretch:
    """The readings in a question's time and place. With no time, all up to now."""

    context: TableContext

    @cached_property
    def conditions(self) -> Conditions:
        return taken_apart(self.context.question.where, self.context.model)

    @cached_property
    def mask(self) -> np.ndarray:
        period, place, _ = self.conditions
        past = rows_of(Conditions(period or periods.Period(None, self._now + periods.A_MOMENT), place), self._model)
        return past if past.any() else rows_of(Conditions(None, place), self._model)

    @cached_property
    def scored(self) -> AsRecorded:
        return AsRecorded.of(self._model)

    @property
    def rows(self) -> Rows:
        where = put_together(self.conditions._replace(rest=()), self._model)
        rows = rows_in_view(replace(self.context, question=replace(self.context.question, where=where)))
        return replace(rows, scored=self.scored)

    @property
    def is_one_moment(self) -> bool:
        """In several places."""
        places = timeline_of(self._model).places
        return places is not None and self.mask.sum() == len(set(places[self.mask]))

    @cached_property
    def claim(self) -> Span:
        timeline, (period, place, _) = timeline_of(self._model), self.conditions
        rows = np.flatnonzero(self.mask)
        first, last = (int(rows[pick(timeline.seconds[rows])]) for pick in (np.argmin, np.argmax))
        seconds, is_covered = self.seconds(self.mask), True
        if period and period.start and period.end and not period.recurs:
            passed = (min(period.end, max(self._now, timeline.end(last))) - period.start).total_seconds()
            is_covered = timeline.lasts[rows].sum() >= COVERED * passed
        return Span(
            period=period and str(period),
            place=place,
            rows=len(rows),
            first=iso(timeline.time(first)),
            last=iso(timeline.time(last)),
            seconds=seconds,
            is_covered=bool(is_covered),
        )

    def seconds(self, mask: np.ndarray) -> float:
        """The latest reading has held only until now."""
        timeline = timeline_of(self._model)
        lasts, age = timeline.lasts[mask], self._now.timestamp() - timeline.seconds[mask]
        return float(np.where(age >= 0, np.minimum(lasts, age), lasts).sum())

    def episodes(self, where: Where, ask: Ask) -> list[Claim]:
        """In order of time, or as the ask has it. One that began before the span is its first."""
        timeline, meets = timeline_of(self._model), self.scored.meeting(where)
        runs, inside = timeline.runs(meets), timeline.runs(meets & self.mask)
        whole = self._wholes(runs.first, inside.first)
        starts = runs.first[whole] == inside.first
        spells = Spells(
            rows=int((meets & self.mask).sum()),
            starts=int((starts & runs.begins[whole]).sum()),
            seconds=self.seconds(meets & self.mask),
            episodes=len(whole),
        )
        whole = whole[starts] if ask.order and starts.any() else whole
        most = min(ask.top or (1 if ask.order else EPISODES_SHOWN), MOST_ROWS_SHOWN)
        from_the_end = ask.descending or (ask.order is None and self.conditions.period is None)
        return [
            spells,
            *(self._episode(*(part[at] for part in runs)) for at in whole[:: -1 if from_the_end else 1][:most]),
        ]

    def _wholes(self, firsts: np.ndarray, rows: np.ndarray) -> np.ndarray:
        """For each row, the run that it is in, once each."""
        timeline, found = timeline_of(self._model), np.zeros(len(rows), dtype=int)
        for place in timeline.place_names:
            own, mine = (
                np.flatnonzero(timeline.places[some] == place) if place else np.arange(len(some))
                for some in (firsts, rows)
            )
            found[mine] = own[timeline.seconds[firsts[own]].searchsorted(timeline.seconds[rows[mine]], "right") - 1]
        return found

    def _episode(self, first: int, last: int, begins: bool, ends: bool) -> Episode:
        timeline = timeline_of(self._model)
        return Episode(
            case=timeline.ids[first],
            place=timeline.place(first),
            start=iso(timeline.time(first)),
            end=iso(timeline.end(last) if ends else timeline.time(last)),
            begins=bool(begins),
            ends=bool(ends),
            is_lone=bool(first == last),
        )

    def extreme(self, name: str, *, highest: bool) -> list[Claim]:
        rows = np.flatnonzero(self.mask & self.scored.meeting(self.conditions.rest))
        values = self.scored.values(name).iloc[rows]
        if values.dtype.kind not in "iuf" or not values.count():
            return []
        at = int(values.argmax() if highest else values.argmin())
        case = timeline_of(self._model).ids[rows[at]]
        return [Extreme(feature=name, value=as_cell(values.iloc[at]), highest=highest, case=case)]

    def charted(self, reply: Reply, name: str, shaded: Where = ()) -> Reply:
        timeline, values = timeline_of(self._model), self.scored.values(name)
        if values.dtype.kind not in "iufb" or self.conditions.period is None or self.is_one_moment:
            return reply
        places = timeline.place_names if self.conditions.place is None else [self.conditions.place]
        lines = series_of(timeline, values.to_numpy(float, na_value=np.nan), self.mask, places[:MOST_LINES])
        claims = [Series(feature=name, place=place, points=points) for place, points in lines.items()]
        runs = timeline.runs(self.scored.meeting(shaded) & self.mask) if shaded and len(places) == 1 else None
        starts, lasts = (runs.first, runs.last) if runs else ((), ())
        spans = [
            (timeline.seconds[a], timeline.seconds[b] + timeline.lasts[b]) for a, b in zip(starts, lasts, strict=True)
        ]
        chart = chart_over_time(claims, self.claim, spans, shaded, self.context.speaker)
        return replace(reply, claims=[*reply.claims, *claims], chart=chart)

    @property
    def _model(self) -> TableModel:
        return self.context.model

    @cached_property
    def _now(self) -> datetime:
        return periods.now()


def episodes(ask: Ask, context: TableContext) -> Reply:
    stretch = Stretch(context)
    where = stretch.scored.in_figures(stretch.conditions.rest)
    if stretch.is_one_moment:
        return action_for(ask.kind, context.model).run(ask, context)
    claims = [stretch.claim, *stretch.episodes(where, ask)]
    words = partial(wording.episodes, where=where, ask=ask)
    first = next((one.column for one in where[0] if not one.column.startswith("@")), None)
    return stretch.charted(_listing(Reply(words, claims)), first or _score(ask, context, where), where)


def summary(ask: Ask, context: TableContext) -> Reply:
    stretch = Stretch(context)
    rows = stretch.rows
    if stretch.is_one_moment:
        return each_place(ask, context)
    if not context.model.classes:
        figures = {"mean": float(rows.values(SCORE).mean()), "sum": float(rows.values(SCORE).sum())}
        ends = [*stretch.extreme(SCORE, highest=True), *stretch.extreme(SCORE, highest=False)]
        claims = [stretch.claim, Statistic(feature=SCORE, figures=figures, rows=len(rows)), *ends]
        return stretch.charted(Reply(wording.estimates, claims, (buttons.WHY, buttons.NORMAL)), SCORE)
    where = _having(event_of(ask, context))
    claims = [stretch.claim, *stretch.episodes(where, Ask("show")), predicted_split(rows, str(where[0][0].value))]
    reply = Reply(partial(wording.episodes, where=where, ask=Ask("prediction")), claims)
    return stretch.charted(_listing(reply), _score(ask, context, where), where)


def each_place(ask: Ask, context: TableContext) -> Reply:
    rows = rows_in_view(context)
    claims = listing(rows, Ask("show", top=MOST_ROWS_SHOWN, outcome=ask.outcome), (*ask.about, *ask.features))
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


def why_then(ask: Ask, context: TableContext) -> Reply:
    """The reasons for the result asked about, over the readings that had it. If none had, for the commonest."""
    stretch, model = Stretch(context), context.model
    mask = stretch.mask & stretch.scored.meeting(stretch.conditions.rest)
    if not mask.any() or ask.side or stretch.is_one_moment:
        return action_for("why", model).run(ask, context)
    label, told = None, summary(ask, context)
    if model.classes:
        counts = np.bincount(stretch.scored.decided[mask], minlength=len(model.classes))
        asked = label_asked(ask, context) if ask.outcome else None
        label = asked if asked and counts[model.classes.index(asked)] else model.classes[int(counts.argmax())]
        mask &= stretch.scored.decided == model.classes.index(label)
    usual = None if model.classes else float(background_of(model).mean[0])
    reasons = _typical(stretch, mask, label, ask.top or reasons_wanted(context.audience), usual)
    words = partial(wording.why_then, result=told.wording, label=label, usual=usual)
    columns = next((reason.features[:1] for reason in reasons if reason.said), ())
    claims = [claim for claim in (*told.claims, *reasons) if not isinstance(claim, Episode)]
    return Reply(words, claims, (buttons.RECOURSE, buttons.NORMAL), chart=told.chart, remember={"columns": columns})


def _typical(stretch: Stretch, mask: np.ndarray, label: str | None, most: int, usual: float | None) -> list[Typical]:
    model, card = stretch.context.model, stretch.context.card
    sizes = {effect.key: effect.size for effect in group_effects(model.as_added, model.table[mask], label)}
    joined = {key for keys in card.joint.values() for key in keys}
    groups = [*card.joint.values(), *((key,) for key in sizes if key not in joined)]
    effects = sorted(((keys, sum(map(sizes.__getitem__, keys))) for keys in groups), key=lambda pair: -abs(pair[1]))
    way = 1 if usual is None or sum(sizes.values()) > 0 else -1
    along = [(keys, size) for keys, size in effects if size * way > 0]
    said = [keys for keys, size in along[:most] if abs(size) >= WORTH_SAYING * abs(along[0][1])]
    reasons = []
    for keys, size in effects:
        values = stretch.scored.values(keys[0])[mask].dropna() if keys in said else ()
        is_amount = summaries(model)[keys[0]].ordered is not None
        typical = (
            None if not len(values) else values.quantile(0.5, interpolation="lower") if is_amount else values.mode()[0]
        )
        usual_value = summaries(model)[keys[0]].usual
        reasons.append(
            Typical(features=keys, effect=size, value=as_cell(typical), usual=usual_value, said=keys in said)
        )
    return reasons


def _having(label: str) -> Where:
    return ((Condition(PREDICTED_LABEL, "=", label),),)


def event_of(ask: Ask, context: TableContext) -> str:
    """The class that is asked about. Or else the event, which is the rarer unless the card calls one "on"."""
    model, card = context.model, context.card
    if ask.outcome:
        return ask.outcome
    switched = (label for label, outcome in card.outcomes.items() if outcome.name.split()[-1] == "on")
    counts = np.bincount(AsRecorded.of(model).decided, minlength=len(model.classes))
    return next(switched, model.classes[int(np.where(counts, counts, counts.sum() + 1).argmin())])


def _score(ask: Ask, context: TableContext, where: Where) -> str:
    named = (str(one.value) for one in where[0] if one.column == PREDICTED_LABEL)
    return score_of(next(named, context.model.classes[-1])) if context.model.classes else SCORE


def _listing(reply: Reply) -> Reply:
    """The readings that it names are then in view, for "why?" and "the second one"."""
    ids = tuple(claim.case for claim in reply.claims if isinstance(claim, Episode | Extreme))
    follow_ups = (
        (buttons.WHY, buttons.NORMAL) if len(ids) < 2 else (buttons.asking("Why the first?", Ask("why"), case=ids[0]),)
    )
    return replace(reply, follow_ups=follow_ups, remember={"listed": ids, "about_rows": True})
