"""Phrases for a case's details: their names and values."""

import re
from collections.abc import Mapping
from typing import Literal

from howcome.core.card import Column, value_key
from howcome.core.case import Cell
from howcome.core.claims.decision import Reason
from howcome.language.english import head, is_plural, singular
from howcome.models.naming.lists import listed
from howcome.narration.messages import quoted, render, say
from howcome.narration.numbers import amount, is_currency, spoken_amount, tidied, written
from howcome.narration.speaker import Noun, Speaker, Who
from howcome.narration.tracing import stated
from howcome.narration.word_lists import words_of

BARE_WORDS = ("yes", "no", "true", "false", "0", "1", "not given")
TIMES = ("minutes", "hours", "days", "weeks", "months", "years")
LONGEST_COMPARED = 4
"""In words. A longer name doesn't fit "a higher …"."""
HAS_AN_OWNER = re.compile(r" (of the|by|for|in) |^average .+ of |(?<!father)(?<!mother)(?<!spouse)(?<!partner)['’]s ")

Scale = Literal["year", "count", "size", "length", "money", "measure", "stuff", "rank", "value"]


def column_of(feature: str, speaker: Speaker) -> Column:
    """`feature` is a key of the card's columns, a table column within a one-hot group, or the target."""
    card = speaker.card
    if (key := card.owner.get(feature, feature)) in card.all_columns:
        return card.all_columns[key]
    return card.target or Column(name="result")


def name_of(feature: str, speaker: Speaker) -> str:
    column = column_of(feature, speaker)
    if speaker.technical and (key := speaker.card.owner.get(feature, feature)) in speaker.card.all_columns:
        return column.name if column.kind == "one_hot" and "_or_" in key else key  # A key that the table doesn't have.
    return speaker.name(column.name, column.easy_name) if column.readable else quoted(column.name)


def their(feature: str, who: Who, speaker: Speaker, *, named: bool = False) -> Noun:
    """ "your debt", "the number of fireplaces", "“qzx”"."""
    column, name = column_of(feature, speaker), name_of(feature, speaker)
    if named and not is_own(feature, who, speaker):
        own = their(feature, who, speaker)
        return Noun(f"{own.text} {render(who.when, speaker) if who.when else f'for {who.text}'}", own.plural)
    if speaker.technical:
        return Noun(name)
    if not column.readable or (name.endswith("ed") and not name.endswith("eed") and " " not in name):
        return Noun(render(say("phrases.unread", name=quoted(name), number=bool(column.range)), speaker))
    whose = (who.whose if named else who.their) if is_own(feature, who, speaker) else "the"
    if column.kind == "count":
        return Noun(f"{whose} number of {name}")
    return Noun(f"{whose} {name}", is_plural(head(name)))


def is_own(feature: str, who: Who, speaker: Speaker) -> bool:
    """Whether a column is said with "your" or "her". "her price charged by the shop" would have two owners."""
    column, subject, name = column_of(feature, speaker), speaker.card.subject, name_of(feature, speaker)
    is_known = who.pronoun != "it" or not (
        subject.one == "case" or subject.decided or speaker.clock or speaker.own_case
    )
    has_another = HAS_AN_OWNER.search(name) or _is_unowned(name, speaker) or not column.owned
    return is_known and (speaker.technical or (column.readable and not has_another))


def _is_unowned(name: str, speaker: Speaker) -> bool:
    """A person has no year and no length of stay, though they have a contract length."""
    first = name.partition(" of ")[0]
    return first in words_of("unowned") or (speaker.card.subject.personal and first in words_of("unowned_by_people"))


def your(feature: str, speaker: Speaker) -> str:
    return their(feature, speaker.who(), speaker).text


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
        shown = value if exact or speaker.technical else tidied(value, column, 2 if speaker.young else 3)
        names_it = (
            column.name.lower().split()[-1:] == [column.unit]
            and not (column.clause or column.phrase)
            and column.scale == 1
        )
        words = written(shown, grouped=column.quantity) if speaker.technical or names_it else amount(shown, column)
        return stated(words, "cell", value, feature)
    if speaker.technical and column.kind != "one_hot":
        return value_key(value).strip()
    return column.values.get(value_key(value), value_key(value).strip())


def in_a_sentence(words: str, column: Column) -> str:
    """A category's words after "is". They are quoted unless they are sure to read well there."""
    is_a_name = re.fullmatch(r"[A-Z][a-z]{2,}(( of| and)? [A-Z][a-z]+)*", words) and words.casefold() not in BARE_WORDS
    is_a_figure = re.fullmatch(r"(over |under )?\W?\d[\d.,]*( [^.]+)?", words)
    if column.sensitive and words.isdigit():
        return f"coded as {words}"
    if column.readable and words.startswith("United "):
        return f"the {words}"
    plain = listed("plain_values", "grammar")
    is_plain = column.readable and (is_a_name or re.match("an? |the ", words) or words.removeprefix("very ") in plain)
    return words if is_plain or is_a_figure else quoted(words)


def entry(feature: str, value: Cell, speaker: Speaker) -> str:
    """For a list or a chart: "debt: $18,400", "guarantor: no"."""
    column = column_of(feature, speaker)
    is_yes_no = column.kind == "yes_no" and column.yes is not None and value is not None and not speaker.technical
    is_yes_no &= not column.statements.get(column.yes or "", "").startswith(f"the {column.name} ")  # "oven: off"
    words = ("yes" if value_key(value) == column.yes else "no") if is_yes_no else value_words(feature, value, speaker)
    return f"{name_of(feature, speaker)}: {beside_its_name(words, feature, speaker)}"


def shown_value(reason: Reason, speaker: Speaker) -> Cell:
    """A reason's value as `value_words` takes it."""
    if column_of(reason.feature, speaker).kind == "one_hot":
        return reason.feature if reason.value else None
    return reason.value


def detail(feature: str, value: Cell, speaker: Speaker) -> str:
    """For a specialist: "late_payments = 4"."""
    is_missing = value is None and not column_of(feature, speaker).otherwise
    words = "missing" if is_missing else value_words(feature, value, speaker)
    return f"{name_of(feature, speaker)} = {quoted(words) if re.search('[<=>]', words) else words}"


def beside_its_name(words: str, feature: str, speaker: Speaker) -> str:
    """A value, less a unit that the name has just said: "sunlight hours (8)"."""
    unit = column_of(feature, speaker).unit
    return words.removesuffix(f" {unit}") if unit in name_of(feature, speaker).split() else words


def yes_no_phrase(feature: str, value: Cell, speaker: Speaker) -> str | None:
    """ "owning a home", "having no guarantor". None where the card gives no more than yes and no."""
    words = value_words(feature, value, speaker)
    if (
        column_of(feature, speaker).kind != "yes_no"
        or not column_of(feature, speaker).readable
        or words.casefold() in BARE_WORDS
    ):
        return None
    return words if re.match(r"(it )?(not )?\w+ing\b", words) else f"having {words}"


def counted(number: float, feature: str, speaker: Speaker) -> str:
    name = name_of(feature, speaker)
    figure = stated(written(number), "cell", number, feature) if number else "no"
    if number != 1:
        return f"{figure} {name}"
    is_a_pair = re.fullmatch(r"\w+s and \w+s", name)  # "1 brother or sister"
    return f"{figure} {' or '.join(map(singular, name.split(' and '))) if is_a_pair else singular(name)}"


def holds_years(column: Column) -> bool:
    return (
        not column.quantity
        and column.whole
        and bool(column.range)
        and all(1500 < end < 2200 for end in column.range or ())
    )


def scale_of(column: Column) -> Scale:
    """Which words suit more and less of it. "stuff" is an amount of something, as water is, and "value" is unknown."""
    noun, unit = head(column.name).lower(), column.unit or ""
    if holds_years(column) or column.kind == "count":
        return "count" if column.kind == "count" else "year"
    if column.readable and noun == (unit or noun) and noun in TIMES:
        return "count"
    if not column.quantity:
        return "measure" if column.readable and noun in words_of("mark") else "rank"
    if not column.readable or "'s " in column.name or len(column.name.split()) > LONGEST_COMPARED:
        return "value"
    scales: tuple[Scale, ...] = ("size", "length", "money", "measure")
    if known := next((scale for scale in scales if noun in words_of(scale)), None):
        return known
    if re.fullmatch(r"[a-z]p[mh]|.+ per (minute|second)", unit):
        return "measure"
    if is_currency(unit) or is_plural(noun):
        return "money"
    if unit in TIMES and not (column.phrase or column.clause):
        return "length"
    is_stuff = unit and column.owned and not column.name.split()[2:]
    return (
        "measure" if unit.startswith(("%", "°")) else "stuff" if is_stuff or column.phrase or column.clause else "value"
    )


def is_none(value: Cell, column: Column) -> bool:
    """Whether a 0 is better said as "no debt"."""
    starts_there = column.kind == "number" and column.range is not None and column.range[0] == 0
    starts_there &= column.unit not in ("years", "months")  # Less than one may be some.
    return value == 0 and starts_there and not column.is_missing(value) and scale_of(column) in ("money", "stuff")


def by_column(changes: Mapping[str, Cell], speaker: Speaker) -> dict[str, Cell]:
    """Values of table columns as values of the card's: a one-hot group becomes the one column that is set."""
    card, values = speaker.card, dict[str, Cell]()
    for source, value in changes.items():
        key = card.owner.get(source, source)
        one_hot = key != source
        values[key] = (source if value else values.get(key)) if one_hot else value
    return values
