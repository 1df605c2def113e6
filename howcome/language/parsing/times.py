"""The times in a question about a table of moments."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from howcome.core.case import Cell
from howcome.core.periods import AHEAD, LATEST, PARTS_OF_A_DAY
from howcome.core.question import TIME, Ask, Condition, Question, Scope, both
from howcome.language.parsing.reading import Mention, Reading
from howcome.language.parsing.words import word_set

OF_NOW = ("why", "prediction", "confidence", "show")
THAN = ("than", "versus", "vs")
JOINS = frozenset({"at", "on", "in", "of", "the", "around", "about", ","})
ON_CARD = frozenset({"whole name"})
AGAINST = ("for", "with", "of")


def times_in(reading: Reading) -> list[str]:
    """Words side by side are one time. One in the future tense is marked, since "at 6" is then the next."""
    ahead = AHEAD * (reading.card.time is not None and _tense(reading) == "future")
    return [reading.message.quote(places) + ahead for places in _places(reading)]


def in_time(question: Question, reading: Reading) -> Question:
    """What the tense, and the words that lead up to a time, say of it."""
    if reading.card.time is None:
        return question
    question = _in_its_place(question, reading)
    ask, words = question.asks[0], reading.message.words
    leads = [reading.message.word(places.start - 1) for places in _places(reading)]
    if any(one.kind == "normal" for one in question.asks):
        return _with_reference(question, leads, times_in(reading))
    if question.time and leads[0] in THAN and ask.kind in OF_NOW and not (ask.scopes or question.changes):
        compare = Ask("compare", ask.features or ask.about, scopes=(Scope(), Scope(time=question.time)))
        return replace(question, asks=(compare, *question.asks[1:]), time=None)
    if ask.order == TIME and not ask.descending and "next" in words:
        return replace(question, time=question.time or "from now")
    names_a_state = ask.outcome or ask.about or question.where
    is_plain = not (question.time or question.has_case or question.changes or ask.scopes or ask.order or ask.by)
    is_of_now = _tense(reading) == "present" and word_set("pointing back").isdisjoint(words)
    is_a_place = all(one.column == reading.card.time.place for group in question.where for one in group)
    if ask.kind in OF_NOW and names_a_state and is_plain and is_of_now and is_a_place and not question.everyone:
        return replace(question, time=LATEST, same_case=False)
    return question


def _in_its_place(question: Question, reading: Reading) -> Question:
    """A room that is named is never passed over, or the answer would be another room's."""
    key, named = reading.card.time and reading.card.time.place, set(_rooms(reading).values())
    sides = (question, *(scope for ask in question.asks for scope in ask.scopes))
    if len(named) != 1 or any(one.column == key for side in sides for group in side.where for one in group):
        return question
    where = both(((Condition(str(key), "=", named.pop()),),), question.where)
    return replace(question, where=where, changes=tuple(one for one in question.changes if one.column != key))


def _rooms(reading: Reading) -> dict[int, Cell]:
    """For each word that is part of a room's name, that room."""
    words, key = reading.message.words, reading.card.time and reading.card.time.place
    return {
        at: entry.value
        for entry in reading.lexicon.by_key.get(key or "?", ())
        for name in map(str.split, entry.phrases if entry.sort == "value" else ())
        for start in range(len(words))
        if words[start : start + len(name)] == name and len(name[0]) > 2 and name[0].isalpha()
        for at in range(start, start + len(name))
    }


def _with_reference(question: Question, leads: list[str], times: list[str]) -> Question:
    """In "was yesterday normal for a Saturday?", one time is asked about and the other is what to compare with."""
    at = next((at for at, lead in enumerate(leads) if lead in AGAINST), 1 if times[1:] else None)
    subjects = [time for place, time in enumerate(times) if place != at]
    asks = (
        replace(ask, scopes=(), term=times[at] if at is not None and ask.kind == "normal" else ask.term)
        for ask in question.asks
    )
    return replace(question, asks=tuple(asks), time=subjects[0] if subjects else None)


def _places(reading: Reading) -> list[range]:
    words, places = reading.message.words, list[range]()
    rooms = _rooms(reading)
    tagged = [part for one in reading.having("t") if (part := _without(one.span.places, rooms, reading))]
    for span in sorted([*tagged, *_passed_over(reading)], key=lambda span: span.start):
        if places and JOINS.issuperset(words[places[-1].stop : span.start]) and _is_one(places[-1], span, reading):
            places[-1] = range(places[-1].start, span.stop)
        else:
            places.append(span)
    return places


def _without(span: range, rooms: Collection[int], reading: Reading) -> range:
    """ "In the kitchen at six" may be tagged whole. The time is what lies on one side of the room."""
    inside = [at for at in span if at in rooms]
    sides = (range(span.start, inside[0]), range(inside[-1] + 1, span.stop)) if inside else (span,)
    return next(
        (side for side in sides if not JOINS.issuperset(reading.message.words[side.start : side.stop])), range(0)
    )


def _passed_over(reading: Reading) -> Iterator[range]:
    """A word that can only be a time. To answer without it would be to answer for another moment."""
    words, taken = reading.message.words, {at for one in reading.mentions for at in one.span.places}
    for at, word in enumerate(words if reading.card.time else ()):
        if (
            at not in taken
            and word.removesuffix("'s") in word_set("only a time")
            and not reading.message.hints[at] & ON_CARD
        ):
            leads = at - 1 not in taken and reading.message.word(at - 1) in ("last", "this", "next", "a")
            yield range(at - leads, at + 1)


def _is_one(first: range, second: range, reading: Reading) -> bool:
    """ "Monday" and "at six" are one time, but not "Monday" and "on Tuesday"."""
    days = (
        word_set("only a time").intersection(reading.message.words[one.start : one.stop]) for one in (first, second)
    )
    return not all(found - set(PARTS_OF_A_DAY) for found in days)


def _tense(reading: Reading) -> str | None:
    words = set(reading.message.words)
    for tense in ("past", "future", "present"):
        if words & word_set(f"{tense} tense"):
            return tense
    return None


def names_a_place(mention: Mention, reading: Reading) -> bool:
    timing, entry = reading.card.time, mention.link.entry if mention.is_on_card else None
    return timing is not None and entry is not None and entry.key == timing.place
