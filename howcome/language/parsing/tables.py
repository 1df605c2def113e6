"""Puts together a question about a table: its case, rows and changes, and the sides of a comparison."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal

from howcome.core.question import CLOSE, MARGIN, Ask, Change, Doubt, Question, Scope, Where
from howcome.language.parsing.asks import asks_about_data
from howcome.language.parsing.changes import Drift, changes_of, joined_names
from howcome.language.parsing.conditions import where_of
from howcome.language.parsing.ids import spelt
from howcome.language.parsing.numbers import plain
from howcome.language.parsing.pointing import is_of_the_place, is_of_these, pointed_value, pointing
from howcome.language.parsing.reading import Mention, Reading
from howcome.language.parsing.times import in_its_place, times_in

OF_ONE_CASE = ("why", "prediction", "confidence", "recourse", "dependence", "tipping_point", "similar")
OF_A_COLUMN = ("importance", "statistic", "dependence", "tipping_point", "show", "again")
SIDE_BY_SIDE = ("why", "prediction", "confidence", "show", "again", "importance", "labels")
"""Of two cases or two what-ifs, each of these is a comparison."""
AMONG = {"among", "amongst", "within"}


def about_a_table(kinds: Sequence[str], reading: Reading, has_case: Callable[[str], bool]) -> Question:
    pointed = pointed_value(kinds, reading)
    _adopt_loose_names(kinds, reading)
    cases, times = cases_in(reading, has_case), times_in(reading)
    where = where_of(_widest_first(_on_side(reading, "f", "", "or"), reading), reading)
    changes, drifts = changes_of(_on_side(reading, "c", "", "or"), reading)
    sides, sided_drifts = _sides(reading)
    asks = [_with_drifts(ask, drifts + sided_drifts) for ask in asks_about_data(kinds, reading)]
    question = with_pointers(Question(tuple(asks), where=where, changes=changes), reading)
    if reading.says("rest") and len(sides) < 2 and (sides or question.same_rows):
        sides = [*(sides or [Scope()]), Scope(rest=True)]
    question = replace(question, case=cases[0] if len(cases) == 1 else None, time=times[0] if len(times) == 1 else None)
    sides = sides or [Scope(case=case) for case in cases[: len(cases) * (len(cases) > 1)]]
    sides = sides or [Scope(time=time) for time in times[: len(times) * (len(times) > 1)]]
    if not sides and len(places := reading.having("nth")) > 1:
        question, sides = replace(question, listed=None), [Scope(listed=_place(one)) for one in places]
    if len(cases) > 1 and not sides[0].case:
        reading.ask_back(Doubt("which_case", options=tuple(cases)))
    question = _compared(_split(question, reading), tuple(sides), reading)
    if _describes(question, reading) and changes and not cases and all(change.operation == "set" for change in changes):
        question = replace(question, described=changes, changes=())
    return in_its_place(_sorted_out(pointing(question, pointed, reading) if pointed else question), reading)


def cases_in(reading: Reading, has_case: Callable[[str], bool]) -> list[str]:
    def id_of(mention: Mention) -> str:
        tokens = reading.message.tokens[mention.span.places.start : mention.span.places.stop]
        typed = spelt(mention.words, has_case) if len(tokens) > 1 or not tokens[0].case else None
        number = str(plain(mention.number.number or 0)) if mention.number and len(tokens) == 1 else None
        spelt_out = spelt(
            "".join(token.word if token.number is None else str(plain(token.number)) for token in tokens), has_case
        )
        return (
            typed
            or (spelt_out if len(tokens) > 1 else None)
            or next((token.case for token in tokens if token.case), None)
            or number
            or mention.words
        )

    return list(dict.fromkeys(map(id_of, reading.having("case"))))


def with_pointers(question: Question, reading: Reading) -> Question:
    places = [_place(one) for one in reading.having("nth")]
    loose = (one.number.number for one in reading.having("num") if one.number and one.number.number is not None)
    return replace(
        question,
        first_person=reading.says("me"),
        same_case=reading.says("he"),
        same_rows=reading.says("them") or is_of_the_place(reading) or is_of_these(reading),
        everyone=reading.says("all") or is_of_the_place(reading),
        listed=places[0] if places else None,
        supposing=_supposing(question.changes, reading),
        loose_value=next(map(plain, loose), None),
        version="previous" if reading.says("old") else None,
    )


def _supposing(changes: Sequence[Change], reading: Reading) -> Literal["keep", "more", "drop", "both"] | None:
    said = reading.likeliest(("more", "real", "both"), 0.5)
    adds = {"more", "another", "further", "extra", "again", "even"} & set(reading.message.words)
    if said == "more":
        return "more" if adds and any(change.operation != "set" for change in changes) else "keep"
    return "both" if said == "both" else "drop" if said else None


def _place(mention: Mention) -> int:
    if mention.number and mention.number.number:
        return int(mention.number.number)
    return -1 if {"last", "bottom", "final", "latter"} & set(mention.words.lower().split()) else 1


def _on_side(reading: Reading, role: str, *sides: str) -> list[Mention]:
    return [one for one in reading.having(role) if one.span.side in sides]


def _widest_first(conditions: list[Mention], reading: Reading) -> list[Mention]:
    """A share is that of the last condition among the others, so "late, among renters" is turned round."""
    start = next((at for at, word in enumerate(reading.message.words) if word in AMONG), 0)
    return sorted(conditions, key=lambda one: one.span.places.start < start)


def _describes(question: Question, reading: Reading) -> bool:
    """Several values that are stated, and of nobody in view, are a new case's."""
    is_of_nobody = not (question.where or any(map(reading.says, ("me", "he", "them", "all", "more", "real"))))
    is_stated = not reading.supposes and question.asks[0].kind == "prediction"
    return reading.says("new") or (len(question.changes) > 1 and is_of_nobody and is_stated and not reading.card.time)


def _adopt_loose_names(kinds: Sequence[str], reading: Reading) -> None:
    """A column that is named, and that no number or value points to, is asked about."""
    if reading.having("a") or any(one.span.sign.endswith("col") for one in reading.mentions):
        return
    used = {span for one in reading.mentions for span in one.span.names}
    used |= {name.span for one in reading.having("c") for name in joined_names(one, reading)}
    given = (one.link.entry for one in reading.mentions if one.is_on_card and one.span.role != "name")
    keys = {entry.key for entry in given if entry}
    for name in (one for one in reading.having("name") if one.is_on_card and one.span not in used):
        if name.link.entry is None or name.link.entry.key in keys:
            continue
        if not set(kinds).isdisjoint(OF_A_COLUMN):
            name.span.role = "a"
        elif "count" in kinds and name.span.sign in ("=", "!="):
            name.span.role = "f"


def _sides(reading: Reading) -> tuple[list[Scope], tuple[Drift, ...]]:
    sides, drifts = [], tuple[Drift, ...]()
    for side in ("1", "2"):
        changes, unvalued = changes_of(_on_side(reading, "c", side), reading)
        sides.append(Scope(where=where_of(_on_side(reading, "f", side), reading), changes=changes))
        drifts += unvalued
    if drifts:
        # With no amounts, each column's whole curve is the comparison.
        drifts += tuple(Drift((change.column,), None) for side in sides for change in side.changes)
    return [side for side in sides if side.where or (side.changes and not drifts)], drifts


def _with_drifts(ask: Ask, drifts: Sequence[Drift]) -> Ask:
    columns = tuple(dict.fromkeys([*ask.features, *(column for drift in drifts for column in drift.columns)]))
    if not drifts:
        return ask
    if ask.kind in ("importance", "recourse"):
        return replace(ask, features=columns)
    if ask.kind == "again":
        return replace(ask, about=ask.about + columns)
    kind = "tipping_point" if ask.kind == "tipping_point" else "dependence"
    return replace(
        ask,
        kind=kind,
        features=columns,
        direction=drifts[0].direction if len(drifts) == 1 else None,
        side=None,
        statistic=None,
    )


def _split(question: Question, reading: Reading) -> Question:
    """To count those who stayed and those who left is to count each, not everyone."""
    first, *others = question.asks
    varying = set().union(*question.where) - set.intersection(*map(set, question.where)) if question.where else set()
    keys = {one.column for one in varying}
    if first.kind != "count" or len(keys) != 1 or any(one.comparison != "=" for one in varying):
        return question
    key = keys.pop()
    values = (
        reading.card.outcomes if key[0] == "@" else reading.lexicon.columns[reading.card.owner.get(key, key)].values
    )
    shared = tuple(one for one in question.where[0] if one not in varying)
    split = replace(question, asks=(replace(first, by=(*first.by, key)), *others), where=(shared,) * bool(shared))
    return split if len(varying) == len(values) else question


def _compared(question: Question, sides: tuple[Scope, ...], reading: Reading) -> Question:
    first, *others = question.asks
    if not sides and first.kind in ("compare", "fairness"):
        question, sides = _against_the_rest(question, reading)
        first = question.asks[0]
    if not sides:
        return question
    if key := _split_of(sides, reading):
        kind = first.kind if first.kind != "compare" else "statistic" if first.features else "prediction"
        return replace(
            question, asks=tuple(replace(ask, by=(*ask.by, key)) for ask in (replace(first, kind=kind), *others))
        )
    if not any(side.where for side in sides) and first.kind in SIDE_BY_SIDE:
        first, others = (
            replace(first, kind="compare", features=first.features or first.about, about=(), side=None),
            [ask for ask in others if ask.kind not in (*SIDE_BY_SIDE, "compare")],
        )
    return replace(question, asks=tuple(replace(ask, scopes=sides) for ask in (first, *others)))


def _against_the_rest(question: Question, reading: Reading) -> tuple[Question, tuple[Scope, ...]]:
    """Only one side is named. The other is what is in view, or all other rows."""
    ask = question.asks[0]
    if ask.kind == "compare" and (question.case or question.time):
        return replace(question, case=None, time=None), (Scope(), Scope(case=question.case, time=question.time))
    if ask.kind == "compare" and question.version:
        return replace(question, version=None), (Scope(version=question.version), Scope())
    if ask.by or not question.where or (ask.kind == "compare" and question.first_person):
        return question, ()
    if len(question.where) > 1:
        return replace(question, where=()), tuple(Scope(where=(group,)) for group in question.where)
    return replace(question, where=()), (Scope(where=question.where), Scope(rest=True))


def _split_of(sides: Sequence[Scope], reading: Reading) -> str | None:
    """The column of two values that the sides are the values of: men against women is by sex."""
    conditions = [condition for side in sides for group in side.where for condition in group]
    keys = {reading.card.owner.get(condition.column, condition.column) for condition in conditions}
    if len(keys) != 1 or any(side.changes for side in sides) or any(one.comparison != "=" for one in conditions):
        return None
    key = keys.pop()
    values = [entry for entry in reading.lexicon.by_key.get(key, ()) if entry.value is not None]
    return key if len(values) == 2 and not (reading.card.time and key == reading.card.time.place) else None


def _sorted_out(question: Question) -> Question:
    """A case may be named by its rank: "why the oldest?" is a list of one, and then a why."""
    first, *others = question.asks
    if first.order and first.kind in OF_ONE_CASE and not first.top and question.listed is None:
        found = Ask("show", order=first.order, descending=first.descending, top=1)
        return replace(question, asks=(found, replace(first, order=None, descending=False), *others), listed=1)
    if first.order and first.kind in (*OF_ONE_CASE, "statistic", "errors"):
        first = (
            replace(first, order=None, descending=False)
            if question.listed or first.kind == "errors"
            else Ask("show", about=first.features, order=first.order, descending=first.descending, top=first.top)
        )
    if first.kind == "show" and not first.order and _has_close_calls(question.where):
        first = replace(first, order=MARGIN)
    return replace(question, asks=(first, *others))


def _has_close_calls(where: Where) -> bool:
    return any(condition.column == CLOSE for group in where for condition in group)
