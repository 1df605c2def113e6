"""Which questions about a table of moments have answers of their own."""

from dataclasses import replace
from functools import partial

from howcome.actions.handling import Action
from howcome.actions.reply import Reply, in_turn
from howcome.core.claims.base import first_of
from howcome.core.claims.decision import Logged, Prediction, Reason
from howcome.core.claims.table import Row, Statistic
from howcome.core.periods import A_MOMENT, Period, iso
from howcome.core.question import CALENDAR, TIME, TRUE_LABEL, Ask, Question
from howcome.kinds.tables.actions.scope import TableContext, within
from howcome.kinds.tables.actions.times.conditions import Conditions, put_together, taken_apart, timeline_of
from howcome.kinds.tables.actions.times.patterns import pattern
from howcome.kinds.tables.actions.times.reasons import compare_spans, why_then
from howcome.kinds.tables.actions.times.spans import column_over_time, episodes, extremes, summary
from howcome.kinds.tables.actions.times.stretch import Stretch
from howcome.kinds.tables.claims.times import Moment
from howcome.kinds.tables.model.drafting.times import CYCLES
from howcome.kinds.tables.model.growth import Growth
from howcome.kinds.tables.wording import time_runs
from howcome.kinds.tables.wording import times as wording
from howcome.language.times.topics import having
from howcome.models.cells import as_cell


def over_time(ask: Ask, context: TableContext) -> Action | None:
    """What answers the ask where the rows are moments, if that is not its usual action."""
    question = context.question
    if question.has_case or question.changes or ask.threshold or ask.kind == "overlap" or not context.sees_all:
        return None
    if ask.by:
        return pattern if _is_a_pattern(ask, context) else None
    if ask.scopes:
        are_spans = all(taken_apart(one.where, context.model).period and not one.changes for one in ask.scopes)
        return compare_spans if are_spans and ask.kind == "compare" and len(ask.scopes) == 2 else None
    period, _, rest = taken_apart(question.where, context.model)
    if ask.kind == "show" and ask.order not in (None, TIME):
        return extremes
    if (ask.kind == "count" and rest) or (ask.kind == "show" and rest and not (ask.about or ask.features)):
        return episodes
    is_of_columns = ask.kind in ("show", "statistic") and (ask.about or ask.features)
    if ask.order or (period is None and not (is_of_columns and question.text)):
        return None
    if is_of_columns:
        return column_over_time
    return {"why": why_then, "prediction": summary, "show": summary}.get(ask.kind)


def _is_a_pattern(ask: Ask, context: TableContext) -> bool:
    (by, *others), place = ask.by, context.card.time and context.card.time.place
    is_plain = not (others or ask.scopes or ask.features[1:]) and (by in CALENDAR or by == place)
    if ask.kind == "count":
        return is_plain and bool(taken_apart(context.question.where, context.model).rest)
    is_a_mean = ask.kind == "statistic" and ask.statistic in (None, "mean")
    return is_plain and (ask.kind == "prediction" or (is_a_mean and bool(ask.features)))


def with_moments(reply: Reply, ask: Ask, context: TableContext) -> Reply:
    """With the time of each reading that the answer names."""
    if ask.kind in ("contest", "about_data") and context.sees_all:
        reply = replace(reply, wording=partial(wording.with_the_time, said=reply.wording, of_all=ask.kind != "contest"))
    reply = _with_the_real(reply, context) if ask.kind in ("prediction", "show") and not ask.about else reply
    reply = _with_the_values(reply, ask, context) if ask.kind == "compare" and len(ask.features) == 1 else reply
    reply = _with_its_run(reply, context) if ask.kind == "prediction" and context.question.text else reply
    reply = _in_its_room(reply, ask, context) if ask.kind == "show" and len(ask.about) == 1 else reply
    reply = _without_codes(reply, context) if ask.kind == "show" and not (ask.about or ask.features) else reply
    reply = _with_the_record(reply, context) if ask.kind in ("why", "prediction", "show") and not ask.about else reply
    clock, named = context.speaker.clock, (getattr(claim, "case", None) for claim in reply.claims)
    cases = dict.fromkeys(filter(None, (context.question.case, *named))) if reply.claims else {}
    whens = {case: when for case in cases if clock and (when := clock.when(case))}
    moments = (Moment(case=case, time=iso(when.moment), place=when.place) for case, when in whens.items())  # type: ignore[arg-type]
    return replace(reply, claims=[*reply.claims, *moments])


def _with_the_record(reply: Reply, context: TableContext) -> Reply:
    """Where the table has the heating on, the model's "off" is never told as what happened."""
    question, given = context.question, first_of(Prediction, reply.claims)
    if not (given and context.card.subject.decided and context.sees_all) or question.changes or question.case is None:
        return reply
    labels = context.model.labels
    real = None if labels is None or context.case.logged else as_cell(labels.get(question.case))
    if real in (None, given.label):
        return reply
    differs = partial(wording.not_as_recorded, real=str(real))
    if not any(isinstance(claim, Reason) for claim in reply.claims):
        return replace(reply, claims=[*reply.claims, Logged(label=str(real))], wording=differs)
    return replace(
        reply,
        claims=[*reply.claims, Logged(label=str(real))],
        wording=in_turn(differs, wording.as_the_model_has_it, reply.wording),
    )


def _with_its_run(reply: Reply, context: TableContext) -> Reply:
    """One who asks whether it is on may well mean since when."""
    question, timeline, decided = context.question, timeline_of(context.model), first_of(Prediction, reply.claims)
    row = timeline.row(question.case) if question.case and context.sees_all and not question.changes else None
    if row is None or not (decided and context.card.subject.decided) or first_of(Logged, reply.claims):
        return reply
    until = Conditions(Period(None, timeline.time(row) + A_MOMENT), timeline.place(row))
    stretch = Stretch(replace(context, question=Question((), where=put_together(until, context.model))))
    where = having(context.model.classes[stretch.scored.decided[row]])
    run = stretch.episodes(where, Ask("show", order=TIME, descending=True))[-1]
    is_told = (
        where == having(str(decided.label))
        and context.speaker.clock
        and context.speaker.clock.now >= timeline.time(row)
    )
    return replace(reply, claims=[*reply.claims, run], wording=time_runs.state_then) if is_told else reply


def _without_codes(reply: Reply, context: TableContext) -> Reply:
    """A reading's room and its hour's sine and cosine only repeat where and when it was."""
    card = context.card
    spare = {card.time and card.time.place, *(key for cycle in CYCLES for key in card.joint.get(cycle, ()))}

    def told(row: Row) -> Row:
        return replace(row, values={key: value for key, value in row.values.items() if key not in spare} or row.values)

    is_of_one = context.question.has_case
    return replace(reply, claims=[told(one) if isinstance(one, Row) and is_of_one else one for one in reply.claims])


def _in_its_room(reply: Reply, ask: Ask, context: TableContext) -> Reply:
    """What is usual over all the places says nothing of one: a freezer is always colder than that."""
    question, key = context.question, ask.about[0]
    column = context.card.columns.get(key)
    if question.case is None or question.changes or column is None or column.kind not in ("number", "count"):
        return reply
    value, timeline = context.card.value_of(key, context.case.values), timeline_of(context.model)
    if value is None or len(timeline.place_names) < 2 or context.speaker.who(question.case).when is None:
        return reply
    return replace(reply, wording=partial(wording.value_then, key=key, value=value))


def _with_the_values(reply: Reply, ask: Ask, context: TableContext) -> Reply:
    """ "Is it colder now than at noon?" is first of all about the two temperatures."""
    sides, key = [within(context, scope) for scope in ask.scopes], context.card.owner.get(ask.features[0])
    if key is None or len(sides) != 2 or any(side.question.case is None or side.question.changes for side in sides):
        return reply
    values = {side.case.id: context.card.value_of(key, side.case.values) for side in sides}
    is_timed = len(values) == 2 and all(context.speaker.who(case).when for case in values)
    beside = partial(wording.beside, key=key, values=values)
    said = (
        in_turn(beside, reply.wording)
        if "why" in context.question.text.lower() or not context.question.text
        else beside
    )
    return replace(reply, wording=said) if is_timed else reply


def _with_the_real(reply: Reply, context: TableContext) -> Reply:
    """One who asks what was used at some time wants the meter's figure beside the forecast."""
    question = context.question
    if question.case is None or question.changes or context.model.classes or not context.sees_all:
        return reply
    labels = context.services.one(Growth).grown(context.model).labels
    if labels is None or not isinstance(real := as_cell(labels.get(question.case)), int | float):
        return reply
    claim = Statistic(feature=TRUE_LABEL, figures={"mean": real}, rows=1)
    return replace(
        reply, claims=[*reply.claims, claim], wording=partial(wording.with_the_real, said=reply.wording, real=real)
    )
