"""What a question about a home is about: the result, a figure, or something that holds at times."""

import re
from dataclasses import replace

from howcome.core.card import Card
from howcome.core.question import PREDICTED_LABEL, SCORE, TIME, Ask, Condition, Question, Reference, Where, both
from howcome.language.times.words import home_words


def having(label: str) -> Where:
    return ((Condition(PREDICTED_LABEL, "=", label),),)


def is_generated(card: Card) -> bool:
    """Then more is better, as it is not of what is used."""
    return not home_words("made").isdisjoint(re.findall("[a-z]+", (card.target_column or "").lower()))


def resting(card: Card) -> str | None:
    """The class in which nothing is happening, where its name tells, or failing that its label."""
    names = [(label, one.name) for label, one in card.outcomes.items()] + [(label, label) for label in card.outcomes]
    return next((label for label, name in names if name.lower() in home_words("at rest")), None)


def happening(card: Card, rest: str) -> Where:
    others = [label for label in card.outcomes if label != rest]
    return ((Condition(PREDICTED_LABEL, "!=", rest),),) if others[1:] else having(others[0])


def holding(name: str, card: Card, *, denied: bool = False) -> Where:
    """Of a column that is yes or no, or open or closed, that it is so."""
    column = card.all_columns.get(name)
    if column is None or column.kind not in ("yes_no", "category") or len(column.values) > 2:
        return ()
    active = [column.yes] if column.yes else [one for one in column.values if one.lower() not in home_words("at rest")]
    if len(active) != 1:
        return ()
    value = next((one for one in column.values if one != active[0]), "0") if denied else active[0]
    return ((Condition(name, "=", value),),)


def _of_a_column(condition: Condition, name: str, card: Card) -> Condition:
    """ "Low" is in the lower half of its range."""
    if condition.column != SCORE:
        return condition
    ends = card.all_columns[name].range if isinstance(condition.value, Reference) else None
    return condition._replace(column=name, value=round(sum(ends) / 2, 1) if ends else condition.value)


def of_columns(question: Question, names: tuple[str, ...], card: Card, *, denied: bool = False) -> Question:
    """A question about the result, asked of these instead. Rain is an event while it is above nothing."""
    ask, column = replace(question.asks[0], outcome=None, negated=False), card.all_columns[names[0]]
    if any(one.column == SCORE for group in question.where for one in group):
        where = tuple(tuple(_of_a_column(one, names[0], card) for one in group) for group in question.where)
        return replace(question, asks=(ask,), where=where)
    is_of_runs = ask.kind == "count" or (ask.kind == "show" and ask.order in (None, TIME) and not ask.about)
    event = holding(names[0], card, denied=denied)
    if not event and column.range and column.range[0] == 0 and column.unit != "%" and is_of_runs:
        event = ((Condition(names[0], ">", 0),),)
    if event and is_of_runs:
        return replace(question, asks=(ask,), where=both(question.where, event))
    if ask.kind in ("statistic", "compare"):
        ask = replace(ask, features=names)
    elif ask.by:
        ask = Ask("statistic", names[:1], by=ask.by)
    elif ask.kind == "normal":
        ask = replace(ask, about=names)
    elif ask.kind == "show" and ask.order not in (None, TIME) and column.range:
        ask = replace(ask, order=names[0])
    else:
        ask = Ask("show", about=names)
    return replace(question, asks=(ask,))
