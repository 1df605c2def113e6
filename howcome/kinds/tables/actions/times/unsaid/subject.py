"""Questions that leave out what they are about, or what is asked of it."""

import re
from dataclasses import replace

from howcome.core.question import SCORE, TIME, TRUE_LABEL, Ask, Change, Doubt, Question, columns_in
from howcome.kinds.tables.actions.times.conditions import taken_apart
from howcome.kinds.tables.actions.times.events import at_rest, event_in
from howcome.kinds.tables.actions.times.unsaid.follow_up import FollowUp
from howcome.kinds.tables.wording.time_amounts import ADDS_UP, KILOWATTS, adds_up, unit_of
from howcome.language.times.topics import having, holding, of_columns
from howcome.language.times.words import home_words

SUPPOSED = re.compile(r".*\bif it (?:was|were|had been|is)(?: set to| at)? (-?\d+(?:\.\d+)?)(?: degrees)?\W*")
A_FRAGMENT = 5
"""In words."""


def supposed(up: FollowUp) -> Question | None:
    """After the thermostat's setting, "what if it was 22?" is about that, as "if I ran it" is after the dryer."""
    question, card, name = up.question, up.context.card, up.last_column
    if (found := SUPPOSED.fullmatch(question.text.lower())) and name in card.columns:
        return replace(up.asking(Ask("prediction")), changes=(Change(str(name), "set", float(found[1])),), doubt=None)
    given = [one for group in up.parts.rest for one in group]
    if given and up.says("but for") and all(one.comparison == "=" and one.column in card.columns for one in given):
        changes = tuple(Change(one.column, "set", one.value) for one in given)  # type: ignore[arg-type]
        return replace(up.asking(Ask("prediction")), changes=changes, where=up.where(rest=()))
    flag = up.last_event[0][0].column if up.last_event else ""
    is_named = any(word in up.text for one in card.columns.values() for word in one.name.split() if word[3:])
    is_switched = re.search(r"\bif (?:i|we) \w+ it\b|\bif it\b", up.text) and up.says("on", "off") and not is_named
    if not (is_switched and question.changes and holding(question.changes[0].column, card)):
        return None
    if not (held := holding(flag, card, denied=up.says("off", "denied"))):
        return replace(question, doubt=Doubt("unclear", "it"))
    return replace(question, changes=(Change(flag, "set", held[0][0].value),))  # type: ignore[arg-type]


def other_end(up: FollowUp) -> Question | None:
    """After the best day, "and the worst?" is a day too. After a peak, "when?" and "where?" were told with it."""
    ranking, last, ask = up.view.listing, up.view.last, up.ask
    ranking = last if last and last.asks[0].by else ranking
    if last is None or not up.question.same_case or up.question.time or up.question.where:
        return None
    is_an_end = ask.order == SCORE and len(up.text.split()) <= A_FRAGMENT and not up.says("when", "all time")
    if ranking and ranking.asks[0].by and is_an_end and (last.asks[0].by or up.says("a sentence") is False):
        return replace(ranking, text=up.question.text, same_case=False)
    was_an_end = last.asks[0].order not in (None, TIME) or last.asks[0].by
    is_asked = (ask.order == TIME and not (up.says("how long", "the last", "the first", "on", "off"))) or (
        ask.by == (up.key,) and up.row is not None and not up.says("more", "the top")
    )
    return up.again() if is_asked and (was_an_end or ask.by) and not (last.asks[0].by and up.says("when")) else None


def as_before(up: FollowUp) -> Question | None:
    """ "And the humidity?" asks of it what was asked of the temperature."""
    last, ask = up.view.last, up.ask
    is_a_state = ask.kind == "prediction" and up.says("on", "off") and len(up.text.split()) < 3
    if last and ask.outcome and is_a_state and not (up.question.time or up.question.where or last.case):
        period, place, rest = taken_apart(last.where, up.context.model)
        where = up.where(period=period, place=place, rest=rest and having(ask.outcome))
        return replace(up.again().with_ask(outcome=None if rest else ask.outcome), where=where)
    if last is None or ask != Ask("show", about=ask.about) or not ask.about or up.says("a sentence"):
        return None
    before, names = last.asks[0], ask.about
    if names[1:] and up.last_column:
        own = set(up.context.card.all_columns[up.last_column].name.split())
        names = (max(names, key=lambda name: len(own & set(up.context.card.all_columns[name].name.split()))),)
    if before.kind in ("importance", "dependence", "tipping_point") and before.features:
        return replace(up.again(), asks=(replace(before, features=names, direction=None),))
    if not up.last_column or up.question.time or before.order == TIME or before.kind == "count":
        return up.asking(replace(ask, about=names))
    asked = replace(before, about=before.about and names, features=before.features and names)
    where = up.where(period=taken_apart(last.where, up.context.model).period)
    return replace(up.question, asks=(replace(asked, order=before.order and names[0]),), where=where)


def in_view(up: FollowUp) -> Question | None:
    """After the temperature, "what was it at noon?" is about that. After the oven, so is "when did it go off?"."""
    question, ask, card, name = up.question, up.ask, up.context.card, up.last_column
    if not (question.same_case or ask == Ask("normal")) or ask.kind in ("why", "overlap", "score", "errors", "labels"):
        return None
    if own := next(iter((*ask.about, *ask.features, *{ask.order} & card.columns.keys())), None):
        is_alike = name and card.all_columns[name].name.split()[-1] == card.all_columns[own].name.split()[-1]
        return of_columns(question, (name,), card) if name and is_alike else None
    event, has_a_limit = up.last_event, SCORE in columns_in(up.parts.rest)
    flags = [key for key in columns_in(event) if holding(key, card)]
    is_of_runs = ask.kind == "count" or (ask.kind == "show" and ask.order in (None, TIME) and not ask.about)
    is_of_runs |= (
        ask.kind == "prediction"
        and bool(ask.by)
        and not (name and not flags and up.view.last and not up.view.last.where)
    )
    if (up.says("on", "off", "an alarm") or ask.outcome) and not (has_a_limit or up.says("at a change")):
        states = (
            " ".join([*card.all_columns[flags[0]].values.values(), *card.all_columns[flags[0]].values]) if flags else ""
        )
        is_its_own = flags and (not card.outcomes or "open" not in states or re.search("open|close|shut", up.text))
        if is_its_own and (is_of_runs or not card.outcomes) and len(event[0]) == 1 and not up.says("an alarm"):
            return of_columns(replace(question, where=up.where(rest=())), (flags[0],), card, denied=up.says("off"))
        if card.outcomes or not (event and is_of_runs) or SCORE in columns_in(event):
            return None
    is_an_amount = (up.says("how much") and ask.kind == "prediction") or (ask.statistic == "sum" and not card.outcomes)
    if is_an_amount and not (name and (adds_up(name, card) or unit_of(name, card) in KILOWATTS)):
        meters = tuple(key for key in card.columns if unit_of(key, card) in (*ADDS_UP, *KILOWATTS))
        is_watched = card.outcomes and not card.target_column and meters
        if is_watched and meters[1:]:
            return replace(question, doubt=Doubt("which_column", options=meters))
        return of_columns(question, meters, card) if is_watched else None
    is_a_figure = name or not columns_in(event).isdisjoint((SCORE, TRUE_LABEL))
    if event and is_of_runs and not up.parts.rest and not (is_a_figure and not flags and ask.by):
        is_at_rest = bool(card.outcomes) and event == having(at_rest(up.context.model))
        if is_at_rest and (ask.kind == "count" or ask.by or not card.target_column):
            return None
        return replace(question, where=up.where(rest=event))
    name = name or next(iter(flags), None)
    is_unfit = name and holding(name, card) and (ask.order or ask.statistic or up.says("how much"))
    return of_columns(question, (name,), card) if name and not is_unfit else None


def among(up: FollowUp) -> Question | None:
    """After several alerts, "how much did that lose?" is of them, and not of the whole week."""
    last, names = up.view.last, (*up.ask.about, *up.ask.features)
    is_pointed_at = {"that", "those", "them"} & set(up.text.split()) and up.span and up.row is None
    if not (last and is_pointed_at and up.says("how much", "how many") and names) or up.question.time or up.parts.rest:
        return None
    return replace(up.question, where=up.where(rest=up.last_event)) if not up.last_column else None


def usual_event(up: FollowUp) -> Question | None:
    """With nothing else to go by, "how often?" is of the thing's being on, and a figure is of the result."""
    ask, model, rest = up.ask, up.context.model, up.parts.rest
    is_bare = not (ask.about or ask.features or rest)
    is_of_runs = ask.kind == "count" or (ask.kind == "show" and ask.order in (None, TIME))
    if ask.kind == "statistic" and not ask.features:
        ask, is_of_runs = replace(ask, kind="count" if model.classes else "prediction", statistic=None), True
    if ask.order == SCORE and model.card.subject.decided and not up.says("of the model"):
        return up.asking(Ask("prediction", by=("@day",)))
    if model.classes and SCORE in columns_in(rest) and not up.says("of the model"):
        limit = next(one.value for one in rest[0] if one.column == SCORE)
        if not isinstance(limit, float):
            return replace(up.question, doubt=Doubt("unclear"))
        fitting = [
            key for key, one in model.card.columns.items() if one.range and one.range[0] <= limit <= one.range[1]
        ]
        own = [key for key in fitting if home_words("outside").isdisjoint(model.card.columns[key].name.split())]
        is_plain = len(own) == 1 or (own and "temperature" in model.card.columns[own[0]].name)
        doubt = Doubt("which_column", f"{limit:g}", options=tuple(fitting))
        name = up.last_column if up.last_column in fitting else own[0] if is_plain else None
        if name is None:
            return replace(up.question, doubt=doubt)
        return replace(of_columns(up.question, (name,), model.card), asks=(ask,))
    if not (is_bare and is_of_runs) or (up.says("a row") and ask.kind == "count"):
        return up.asking(ask)
    if model.classes:
        return replace(up.asking(replace(ask, outcome=None)), where=up.where(rest=event_in(ask, up.context)))
    return None if up.says("on", "off") else up.asking(Ask("prediction", by=ask.by))
