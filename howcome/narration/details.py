"""Phrases for a case's details: their names and values, changes to them, and conditions on them."""

from collections.abc import Mapping

from howcome.core.card import Column, value_key
from howcome.core.case import Cell
from howcome.core.claims.decision import Reason
from howcome.core.question import Change
from howcome.narration.numbers import amount, is_plural, percent, singular, small, written
from howcome.narration.speaker import Speaker, listed, quoted

FAR_FROM_USUAL = 0.2
"""In percentiles from the median. Anything nearer is not worth comparing."""


def column_of(feature: str, speaker: Speaker) -> Column:
    """`feature` is a key of the card's columns, a table column within a one-hot group, or the target."""
    card = speaker.card
    if (key := card.owner.get(feature, feature)) in card.columns:
        return card.columns[key]
    return card.target or Column(name="result")


def name_of(feature: str, speaker: Speaker) -> str:
    column = column_of(feature, speaker)
    if speaker.technical and (key := speaker.card.owner.get(feature, feature)) in speaker.card.columns:
        return key
    return speaker.pick(column.name, column.easy_name) if column.readable else quoted(column.name)


def your(feature: str, speaker: Speaker) -> str:
    """ "your debt", "the number of fireplaces"."""
    column, name = column_of(feature, speaker), name_of(feature, speaker)
    if speaker.technical:
        return name
    if not column.readable:
        return f"the detail called {name}"
    return f"{speaker.your} {'number of ' if column.kind == 'count' else ''}{name}"


def is_or_are(feature: str, speaker: Speaker) -> str:
    column = column_of(feature, speaker)
    many = column.kind != "count" and column.readable and is_plural(name_of(feature, speaker).split()[-1])
    return "are" if many and not speaker.technical else "is"


def value_words(feature: str, value: Cell, speaker: Speaker) -> str:
    """For a one-hot group, `value` is the table column that is set."""
    column = column_of(feature, speaker)
    if value is None:
        return column.otherwise or "not given"
    if column.kind in ("number", "count") and isinstance(value, int | float):
        return written(value, grouped=column.quantity) if speaker.technical else amount(value, column)
    if speaker.technical and column.kind != "one_hot":
        return value_key(value).strip()
    return column.values.get(value_key(value), value_key(value).strip())


def shown_value(reason: Reason, speaker: Speaker) -> Cell:
    """A reason's value as `value_words` takes it."""
    if column_of(reason.feature, speaker).kind == "one_hot":
        return reason.feature if reason.value else None
    return reason.value


def detail(feature: str, value: Cell, speaker: Speaker) -> str:
    """A noun phrase with the value in it: "your 4 late payments", "your debt of $18,400", "the island (Dream)"."""
    column, words = column_of(feature, speaker), value_words(feature, value, speaker)
    if speaker.technical:
        return f"{name_of(feature, speaker)} = {'missing' if value is None and not column.otherwise else words}"
    if value is not None and column.readable:
        if column.kind == "count" and isinstance(value, int | float):
            return f"{speaker.your if value else 'having'} {counted(value, feature, speaker)}"
        if column.phrase:
            return f"{speaker.your} {column.phrase.replace('{value}', words)}"
        if column.kind == "yes_no" and words.casefold() not in ("yes", "no", "true", "false", "0", "1"):
            return words if any(word.endswith("ing") for word in words.split()[:2]) else f"having {words}"
        if column.kind == "number" and column.unit and column.quantity:
            return f"{your(feature, speaker)} of {words}"
    return f"{your(feature, speaker)} ({words})"


def reason_detail(reason: Reason, speaker: Speaker) -> str:
    return detail(reason.feature, shown_value(reason, speaker), speaker)


def counted(number: float, feature: str, speaker: Speaker) -> str:
    name = name_of(feature, speaker)
    return f"{written(number) if number else 'no'} {singular(name) if number == 1 else name}"


def beside_usual(reason: Reason, speaker: Speaker) -> str | None:
    """How the value compares: "about twice the usual $9,000". None where there is nothing to remark on."""
    value, usual, column = reason.value, reason.usual, column_of(reason.feature, speaker)
    if not reason.seen_before:
        return f"a value that {speaker.the_model} has not seen before"
    if reason.percentile is None or not isinstance(value, int | float) or not isinstance(usual, int | float):
        return None
    if value == usual or abs(reason.percentile - 0.5) < FAR_FROM_USUAL:
        return None
    if speaker.young:
        return f"{_direction(value > usual, column)} than usual"
    if usual == 0 and reason.usual_share > 0.5 and column.quantity:
        return f"where most {speaker.card.subject.many} have none"
    typical = value_words(reason.feature, usual, speaker)
    if column.quantity and column.unit != "°C" and column.range and column.range[0] >= 0 and usual > 0:
        if 0.45 <= value / usual <= 0.55:
            return f"about half the usual {typical}"
        if (times := round(value / usual)) >= 2 and abs(value / usual - times) <= 0.125 * times:
            return f"about {'twice' if times == 2 else f'{small(times)} times'} the usual {typical}"
    far = "well " if abs(reason.percentile - 0.5) > 0.4 and column.quantity else ""
    return f"{far}{'above' if value > usual else 'below'} the usual {typical}"


def _direction(up: bool, column: Column) -> str:
    return ("more" if up else "fewer") if column.kind == "count" else ("higher" if up else "lower")


def by_column(changes: Mapping[str, Cell], speaker: Speaker) -> dict[str, Cell]:
    """Values of table columns as values of the card's: a one-hot group becomes the one column that is set."""
    card, values = speaker.card, dict[str, Cell]()
    for source, value in changes.items():
        key = card.owner[source]
        one_hot = card.columns[key].kind == "one_hot"
        values[key] = (source if value else values.get(key)) if one_hot else value
    return values


def supposing(changes: Mapping[str, Cell], speaker: Speaker) -> str:
    """Fits "With …": "your debt at $9,000 and 2 late payments"."""
    return listed(_supposed(key, value, speaker) for key, value in by_column(changes, speaker).items())


def _supposed(key: str, value: Cell, speaker: Speaker) -> str:
    column, words = column_of(key, speaker), value_words(key, value, speaker)
    if speaker.technical:
        return detail(key, value, speaker)
    if value is None and not column.otherwise:
        return f"{your(key, speaker)} not given"
    if column.kind == "count" and column.readable and isinstance(value, int | float):
        return counted(value, key, speaker)
    if column.phrase:
        return column.phrase.replace("{value}", words)
    return f"{your(key, speaker)} {f'at {words}' if column.kind in ('number', 'count') else f'as {quoted(words)}'}"


def moving(key: str, old: Cell, new: Cell, speaker: Speaker) -> str:
    """A change as something to do: "lowering your debt from $18,400 to $9,000"."""
    was, becomes = value_words(key, old, speaker), value_words(key, new, speaker)
    if speaker.technical:
        return f"{name_of(key, speaker)} {was} → {becomes}"
    if column_of(key, speaker).kind not in ("number", "count"):
        return f"changing {your(key, speaker)} from {quoted(was)} to {quoted(becomes)}"
    if not (isinstance(old, int | float) and isinstance(new, int | float)):
        return f"setting {your(key, speaker)} to {becomes}"
    if speaker.young:
        return f"getting {your(key, speaker)} {'up' if new > old else 'down'} to {becomes}"
    return f"{'raising' if new > old else 'lowering'} {your(key, speaker)} from {was} to {becomes}"


def change_for_all(change: Change, speaker: Speaker) -> str:
    """Fits "With …": "debt $500 lower"."""
    feature, operation, value = change
    column, name = column_of(feature, speaker), name_of(feature, speaker)
    if operation == "set" or not isinstance(value, int | float):
        if column.kind == "one_hot":
            return f"{name} {'set to' if value else 'no longer'} {quoted(value_words(feature, feature, speaker))}"
        return f"{name} set to {value_words(feature, value, speaker)}"
    step, up = (amount(abs(value), column), value > 0) if operation == "add" else (percent(abs(value - 1)), value > 1)
    return f"{name} {step} {'higher' if up else 'lower'}"
