"""Which figure a household asks for: a column, a day by it, or the flags."""

import re
from dataclasses import replace
from itertools import pairwise

from howcome.core.question import (
    DATE,
    MONTH,
    PREDICTED_LABEL,
    TIME,
    WEEK,
    WRONG,
    Ask,
    Condition,
    Question,
    Where,
    both,
)
from howcome.language.parsing.operands import feared
from howcome.language.parsing.reading import Mention, Reading
from howcome.language.parsing.times.rooms import place_key, rooms
from howcome.language.times.words import home_words

OF_A_FIGURE = ("show", "count", "statistic", "prediction", "labels")
RANKED = re.compile(
    r"^(?:and |so )?(?:(?:which|what|when)\S* (?:\w+ ){0,2})?(?:the |our )?"
    r"(?!latest|earliest|longest|shortest)(?:\w{3,}est|worst|best) (day|week|month)\b"
)
OUTDOORS = re.compile(r"\b(?:outside|outdoors|out of doors)\b(?! (?:of|the|\d))")
SPLITS = {"day": DATE, "week": WEEK, "month": MONTH}


def names_no_column(question: Question, reading: Reading) -> bool:
    return set(question.columns) <= {place_key(reading), TIME}


def having(label: str) -> Where:
    return ((Condition(PREDICTED_LABEL, "=", label),),)


def as_an_alarm(question: Question, reading: Reading) -> Question:
    """With no record of the truth, what went wrong is what was flagged."""
    alarm = feared(reading.card)
    if alarm is None or reading.card.target_column:
        return question
    flagged = Condition(PREDICTED_LABEL, "=", alarm)
    where = tuple(tuple(flagged if one == (WRONG, "=", True) else one for one in group) for group in question.where)
    return replace(question, where=where)


def named_as_an_alarm(question: Question, reading: Reading) -> Question:
    """A "water alert" is a flag, and no amount of water."""
    alarm, words = feared(reading.card), home_words("an alarm")
    names = {word for column in reading.card.columns.values() for word in column.name.split()}
    said = [one for one in reading.having("f") if any(token.word in words - names for token in one.tokens)]
    if alarm is None or reading.card.target_column or (others := _but_for(said, question)) == question.where:
        return question
    return replace(question, where=others if PREDICTED_LABEL in question.columns else both(others, having(alarm)))


def _but_for(mentions: list[Mention], question: Question) -> Where:
    """The conditions, without those that these gave by mere likeness to a column."""
    keys = {one.link.entry.key for one in mentions if one.is_on_card and one.link.entry and not one.number}
    kept = tuple(
        tuple(one for one in group if one.column not in keys or one.column[0] == "@") for group in question.where
    )
    return kept if all(kept) else ()


def with_its_moment(question: Question, reading: Reading) -> Question:
    """ "The lowest, with its date" asks when that was. The date is no condition."""
    ask, words = question.asks[0], home_words("which time")
    said = [one for one in reading.having("f", "a") if all(token.word in words for token in one.tokens)]
    if not said or ask.statistic not in ("min", "max") or len(ask.features) != 1 or ask.by or ask.scopes:
        return question
    reading.doubts[:] = [doubt for doubt in reading.doubts if doubt.words.lower() not in words]
    peak = Ask("show", order=ask.features[0], descending=ask.statistic == "max")
    return replace(question, asks=(peak,), where=_but_for(said, question))


def of_people(question: Question, reading: Reading) -> Question:
    """ "How many of us were in?" counts no events."""
    people, asked = home_words("people"), re.search(r"how many (?:of )?(\w+)", " ".join(reading.message.words))
    is_bare = question.asks in ((Ask("count"),), (Ask("show"),)) and names_no_column(question, reading)
    if not (is_bare and asked and asked[1] in people):
        return question
    columns = tuple(key for key, one in reading.card.columns.items() if not people.isdisjoint(one.name.split()))
    return replace(question, asks=(Ask("show", about=columns),)) if columns else question


def of_a_figure(question: Question, reading: Reading) -> Question:
    """A figure that is named is not passed over for a count of readings, or for its sway on the result."""
    ask, words = question.asks[0], reading.message.words
    keys = [one.link.entry.key for one in reading.having("a") if one.is_on_card and one.link.entry]
    if len(keys) != 1 or (column := reading.card.columns.get(keys[0])) is None or column.kind != "number":
        return question
    if ask == Ask("count", by=ask.by) and ask.by and not question.where and "many" not in words:
        return replace(question, asks=(Ask("statistic", (keys[0],), by=ask.by), *question.asks[1:]))
    is_an_amount = ("how", "much") in pairwise(words) and home_words("an influence").isdisjoint(words)
    if ask.kind == "dependence" and question.time and is_an_amount and not home_words("using").isdisjoint(words):
        return replace(question, asks=(Ask("show", about=(keys[0],)), *question.asks[1:]))
    return question


def more_of_what(question: Question, reading: Reading) -> Question:
    """ "Did more water go through at six or at seven?" compares the water, and not the results."""
    ask, text = question.asks[0], " ".join(reading.message.words)
    is_bare = ask == Ask("compare", scopes=ask.scopes) and not (question.where or question.changes)
    figures = {key: re.escape(one.name) for key, one in reading.card.columns.items() if one.kind == "number"}
    named = tuple(key for key, name in figures.items() if re.search(rf"\b(?:more|less|higher|lower) {name}\b", text))
    if not is_bare or len(named) != 1 or reading.card.target_column or "why" in reading.message.words:
        return question
    return replace(question, asks=(replace(ask, features=named), *question.asks[1:]))


def out_of_doors(question: Question, reading: Reading) -> Question:
    """ "How warm was it outdoors?" is not answered by the room's temperature."""
    ask, names = question.asks[0], {key: one.name.split() for key, one in reading.card.columns.items()}
    named, text = (*ask.about, *ask.features), " ".join(reading.message.words)
    if len(named) != 1 or named[0] not in names or ask.kind not in OF_A_FIGURE or not OUTDOORS.search(text):
        return question
    noun = names[named[0]][-1]
    meant = tuple(key for key, name in names.items() if noun in name and _is_outside(" ".join(name)))
    if len(meant) != 1 or meant[0] in question.columns:
        return question
    return replace(
        question, asks=(replace(ask, about=ask.about and meant, features=ask.features and meant), *question.asks[1:])
    )


def as_a_ranking(question: Question, reading: Reading) -> Question:
    """ "The coldest day" is one day of several, and "which room?" splits by room and not by room temperature."""
    ask, text, key = question.asks[0], " ".join(reading.message.words), place_key(reading)
    if (
        key
        and ask.by
        and ask.by == ask.features
        and re.search(r"\b(?:room|zone|area)s? (?:is|was|has|had|gets?)\b", text)
    ):
        return replace(question, asks=(replace(ask, by=(key,)), *question.asks[1:]))
    found = RANKED.search(text)
    if not found or "day of the week" in text or ask.kind not in OF_A_FIGURE or ask.scopes or ask.top:
        return question
    by, columns = (SPLITS[found[1]],), reading.card.columns
    figures = tuple(name for name in ask.by if name in columns and columns[name].kind == "number")
    for doubt in [one for one in reading.doubts if one.kind == "which_column" and not rooms(reading)]:
        # A cold day is one of cold weather.
        weather = tuple(name for name in doubt.options if name in columns and _is_outside(columns[name].name))
        if len(weather) == 1 and {"inside", "indoors", "house", "home"}.isdisjoint(reading.message.words):
            reading.doubts.remove(doubt)
            figures = weather
    if figures:
        return replace(question, asks=(Ask("statistic", figures, by=by), *question.asks[1:]))
    return question if ask.by else replace(question, asks=(replace(ask, by=by, statistic=None), *question.asks[1:]))


def _is_outside(name: str) -> bool:
    return not home_words("outside").isdisjoint(name.split())
