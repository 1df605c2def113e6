"""Phrases for a case's details: their names and values, changes to them, and conditions on them."""

import re
from collections.abc import Mapping

from howcome.core.card import Column, value_key
from howcome.core.case import Cell
from howcome.core.claims.decision import Reason
from howcome.core.question import Change
from howcome.language.english import is_plural, singular
from howcome.narration.numbers import amount, percent, small, spoken_amount, written
from howcome.narration.speaker import Noun, Speaker, Who, listed, quoted, sentence

BARE_WORDS = ("yes", "no", "true", "false", "0", "1", "not given")
LONGEST_RANK = 31
FAR_FROM_USUAL = 0.12
FIRST_LEVEL_WITH_COMPARED_FIGURES = 8


def column_of(feature: str, speaker: Speaker) -> Column:
    """`feature` is a key of the card's columns, a table column within a one-hot group, or the target."""
    card = speaker.card
    if (key := card.owner.get(feature, feature)) in card.all_columns:
        return card.all_columns[key]
    return card.target or Column(name="result")


def name_of(feature: str, speaker: Speaker) -> str:
    column = column_of(feature, speaker)
    if speaker.technical and (key := speaker.card.owner.get(feature, feature)) in speaker.card.all_columns:
        return key
    return speaker.name(column.name, column.easy_name) if column.readable else quoted(column.name)


def their(feature: str, who: Who, speaker: Speaker, *, named: bool = False) -> Noun:
    """ "your debt", "the number of fireplaces"."""
    column, name = column_of(feature, speaker), name_of(feature, speaker)
    whose = who.whose if named else who.their if speaker.card.subject.personal else "the"
    if speaker.technical:
        return Noun(name)
    if not column.readable:
        return Noun(f"{whose} {name} value")
    if name.endswith("ed") and not name.endswith("eed") and " " not in name:
        return Noun(f"{whose} {quoted(name)} entry")
    if column.kind == "count":
        return Noun(f"{whose} number of {name}")
    return Noun(f"{whose} {name}", is_plural(name.split()[-1]) and is_plural(name))


def your(feature: str, speaker: Speaker) -> str:
    return their(feature, speaker.who(), speaker).text


def is_or_are(feature: str, speaker: Speaker) -> str:
    return their(feature, speaker.who(), speaker).verb("is")


def down_as(feature: str, value: Cell, speaker: Speaker) -> str:
    words = value_words(feature, value, speaker)
    words = words if column_of(feature, speaker).range or value is None else quoted(words)
    return sentence(f"{your(feature, speaker)} {is_or_are(feature, speaker)} down as {words}")


def value_words(feature: str, value: Cell, speaker: Speaker, *, exact: bool = True) -> str:
    """For a one-hot group, `value` is the table column that is set."""
    column = column_of(feature, speaker)
    if value is None:
        return column.otherwise or "not given"
    if column.is_missing(value):
        return "missing" if speaker.technical else "not given"
    if column.kind in ("number", "count") and isinstance(value, int | float):
        if speaker.aloud:
            return spoken_amount(value, column, exact=exact)
        return written(value, grouped=column.quantity) if speaker.technical else amount(value, column)
    if speaker.technical and column.kind != "one_hot":
        return value_key(value).strip()
    return column.values.get(value_key(value), value_key(value).strip())


def entry(feature: str, value: Cell, speaker: Speaker) -> str:
    """For a list or a chart: "debt: $18,400", "guarantor: no"."""
    column = column_of(feature, speaker)
    is_yes_no = column.kind == "yes_no" and column.yes is not None and value is not None and not speaker.technical
    words = ("yes" if value_key(value) == column.yes else "no") if is_yes_no else value_words(feature, value, speaker)
    return f"{name_of(feature, speaker)}: {beside_its_name(words, feature, speaker)}"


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
    if column.is_missing(value) and not column.otherwise:
        return f"{your(feature, speaker)} not being given"
    if column.readable and value is not None:
        if column.kind == "count" and isinstance(value, int | float):
            whose = speaker.your if value and speaker.card.subject.personal else "having"
            return f"{whose} {counted(value, feature, speaker)}"
        if column.phrase:
            return f"{speaker.your} {column.phrase.replace('{value}', words)}"
        if phrase := yes_no_phrase(feature, value, speaker):
            return phrase
        if column.kind == "number" and column.unit and column.quantity and " " not in name_of(feature, speaker):
            return f"{your(feature, speaker)} of {words}"
    return f"{your(feature, speaker)} ({beside_its_name(words, feature, speaker)})"


def beside_its_name(words: str, feature: str, speaker: Speaker) -> str:
    """A value, less a unit that the name has just said: "sunlight hours (8)"."""
    unit = column_of(feature, speaker).unit
    return words.removesuffix(f" {unit}") if unit in name_of(feature, speaker).split() else words


def yes_no_phrase(feature: str, value: Cell, speaker: Speaker) -> str | None:
    """ "owning a home", "having no guarantor". None where the card gives no more than yes and no."""
    words = value_words(feature, value, speaker)
    if column_of(feature, speaker).kind != "yes_no" or words.casefold() in BARE_WORDS:
        return None
    return words if re.match(r"(it )?(not )?\w+ing\b", words) else f"having {words}"


def counted(number: float, feature: str, speaker: Speaker) -> str:
    name = name_of(feature, speaker)
    return f"{written(number) if number else 'no'} {singular(name) if number == 1 else name}"


def beside_usual(reason: Reason, speaker: Speaker) -> str | None:
    """How the value compares: "about twice the usual $9,000". None where there is nothing to remark on."""
    value, usual, column = reason.value, reason.usual, column_of(reason.feature, speaker)
    if not reason.seen_before:
        return speaker.by_level("new to the computer", "a value not seen before")
    if reason.percentile is None or not isinstance(value, int | float) or not isinstance(usual, int | float):
        return None
    distance, higher, is_year = abs(reason.percentile - 0.5), value > usual, holds_years(column)
    if value == usual or column.is_missing(value) or (distance < FAR_FROM_USUAL and usual):
        return None
    if not (column.quantity or is_year):
        # A rank or a rating may run either way, so it is not called higher or lower.
        return f"where {written(usual)} is usual" if column.whole and not speaker.young else None
    kinds = ("later", "earlier") if is_year else ("more", "fewer") if column.kind == "count" else ("higher", "lower")
    if speaker.level < FIRST_LEVEL_WITH_COMPARED_FIGURES:
        much = "" if distance <= 0.4 else "a lot "
        return f"{much}{kinds[not higher]} than usual"
    if usual == 0 and reason.usual_share > 0.5:
        return f"most {speaker.card.subject.many} have none"
    side = (
        f"{kinds[not higher]} than"
        if is_year
        else f"{'well ' if distance > 0.4 else ''}{'above' if higher else 'below'}"
    )
    has_ratio = usual > (2 if column.kind == "count" else 0) and value > 0 and not (column.unit or "").startswith("°")
    ratio = _ratio(value / usual) if has_ratio else None
    return f"{ratio or side} the usual {value_words(reason.feature, usual, speaker)}"


def holds_years(column: Column) -> bool:
    return not column.quantity and column.whole and column.range is not None and column.range[0] > 1500


def _ratio(ratio: float) -> str | None:
    if 0.45 <= ratio <= 0.55:
        return "about half"
    if ratio > 10.5:
        return "over ten times"
    if (times := round(ratio)) >= 2 and abs(ratio - times) <= 0.1 * times:
        return "about twice" if times == 2 else f"about {small(times)} times"
    return None


def by_column(changes: Mapping[str, Cell], speaker: Speaker) -> dict[str, Cell]:
    """Values of table columns as values of the card's: a one-hot group becomes the one column that is set."""
    card, values = speaker.card, dict[str, Cell]()
    for source, value in changes.items():
        key = card.owner.get(source, source)
        one_hot = key != source
        values[key] = (source if value else values.get(key)) if one_hot else value
    return values


def supposing(changes: Mapping[str, Cell], speaker: Speaker) -> str:
    """Fits "With …": "your debt at $9,000 and 2 late payments"."""
    phrases = [_supposed(key, value, speaker) for key, value in by_column(changes, speaker).items()]
    # What follows "you not being a smoker and" would read as one more thing that you are not.
    return listed(sorted(phrases, key=lambda phrase: phrase.startswith(f"{speaker.you} ")))


def _supposed(key: str, value: Cell, speaker: Speaker) -> str:
    column, words = column_of(key, speaker), value_words(key, value, speaker)
    if speaker.technical:
        return detail(key, value, speaker)
    if column.is_missing(value) and not column.otherwise:
        return f"{your(key, speaker)} not given"
    if column.kind == "count" and column.readable and isinstance(value, int | float):
        return counted(value, key, speaker)
    if column.phrase:
        return column.phrase.replace("{value}", words)
    if phrase := yes_no_phrase(key, value, speaker):
        return phrase.removeprefix("having ") if phrase.startswith(("having ", "it ")) else f"{speaker.you} {phrase}"
    return (
        f"{your(key, speaker)} {f'at {words}' if column.kind in ('number', 'count') else f'changed to {quoted(words)}'}"
    )


def moving(key: str, old: Cell, new: Cell, speaker: Speaker) -> str:
    """A change as something to do: "lowering your debt from $18,400 to $9,000"."""
    was, becomes = value_words(key, old, speaker), value_words(key, new, speaker)
    if speaker.technical:
        return f"changing {name_of(key, speaker)} from {was} to {becomes}"
    if phrase := yes_no_phrase(key, new, speaker):
        return phrase
    if column_of(key, speaker).kind not in ("number", "count"):
        return f"changing {your(key, speaker)} from {quoted(was)} to {quoted(becomes)}"
    if column_of(key, speaker).is_missing(old) or not (isinstance(old, int | float) and isinstance(new, int | float)):
        return f"filling in {your(key, speaker)} as {becomes}"
    if _is_rank(column_of(key, speaker)):
        return f"changing {your(key, speaker)} from {was} to {becomes}"
    if speaker.young:
        return f"getting {your(key, speaker)} {'up' if new > old else 'down'} to {becomes}"
    return f"{'raising' if new > old else 'lowering'} {your(key, speaker)} from {was} to {becomes}"


def _is_rank(column: Column) -> bool:
    """A class, an hour or a month, of which a smaller number is not less."""
    return not column.quantity and column.whole and column.range is not None and column.range[1] <= LONGEST_RANK


def change_for_all(change: Change, speaker: Speaker) -> str:
    """Fits "With …": "debt down by $500"."""
    feature, operation, value = change
    column, name = column_of(feature, speaker), name_of(feature, speaker)
    if operation == "set" or not isinstance(value, int | float):
        if column.kind == "one_hot":
            return f"{name} {'set to' if value else 'no longer'} {quoted(value_words(feature, feature, speaker))}"
        return entry(feature, value, speaker).replace(": ", " set to ", 1)
    step, up = (amount(abs(value), column), value > 0) if operation == "add" else (percent(abs(value - 1)), value > 1)
    return f"{name} {'up' if up else 'down'} by {step}"
