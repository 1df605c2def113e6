"""The times in a question about a table of moments."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from typing import cast

from howcome.core.case import Cell
from howcome.core.periods import AHEAD, LATEST, now
from howcome.core.question import (
    CALENDAR,
    SCORE,
    TIME,
    TRUE_LABEL,
    WEEKEND,
    Ask,
    Condition,
    Doubt,
    Question,
    Scope,
    both,
)
from howcome.language.parsing.labels import DETAILS_OF
from howcome.language.parsing.lexicon import term_of
from howcome.language.parsing.linker import Linker
from howcome.language.parsing.reading import SURE_OF_COLUMN, Mention, Reading
from howcome.language.parsing.tagger import Span
from howcome.language.parsing.words import word_set
from howcome.language.times import SkippedTime, Standpoint, UnreadTime, read_time

OF_NOW = ("why", "prediction", "confidence", "show")
THAN = ("than", "versus", "vs")
OF_A_FIGURE = ("show", "count", "statistic", "prediction", "labels")
PARTING = frozenset({"than", "versus", "vs", "but", "or", "?", "like"})
RANGES = frozenset({"to", "until", "till", "between"})
NO_START = frozenset({"and", "for", "of", "about", "so", "time", "then"})
NO_END = frozenset({"and", "for", "of", "in", "on", "at", "the", "so", "from", "then", "this", "about", "all"})
NO_LINKER = cast(Linker, None)
"""A time names nothing on the card."""
REACH, MOST_SEEDS = 11, 8
A_DATE = re.compile(r"\d\d?(st|nd|rd|th)")
A_PART = re.compile(r"(?:(?:in|during|through) the |over)(morning|afternoon|evening|night)")
POINTING, UNITS = {"this", "that", "last", "next", "past"}, {"day", "week", "weekend", "month", "year"}
AGAINST = ("for", "with", "of")
REQUEST = re.compile(r"((can|could|will|would) you( please)?|please) (set|turn|switch|put)\b(?!.* if )")


def times_in(reading: Reading) -> list[str]:
    """One in the future tense is marked, since "at 6" is then the next."""
    ahead = AHEAD * (reading.card.time is not None and _tense(reading) == "future")
    return [reading.message.quote(places) + ahead for places in _places(reading)]


def in_time(question: Question, reading: Reading) -> Question:
    """What the tense, and the words that lead up to a time, say of it."""
    if reading.card.time is None:
        return question
    question = _in_its_place(question, reading)
    for mend in (
        _as_a_habit,
        _of_the_target,
        _for_how_long,
        _as_measured,
        _as_a_follow_up,
        _of_weekends,
        _as_a_pattern,
    ):
        question = mend(question, reading)
    ask, words = question.asks[0], reading.message.words
    if ask.by:
        return question
    question = replace(question, everyone=question.everyone or ("ever" in words and not question.time))
    leads = [reading.message.word(places.start - 1) for places in _places(reading)]
    if any(one.kind == "normal" for one in question.asks):
        return _with_reference(question, leads, times_in(reading))
    if question.time and leads[0] in THAN and ask.kind in (*OF_NOW, "again") and not (ask.scopes or question.changes):
        compare = Ask("compare", ask.features or ask.about, scopes=(Scope(), Scope(time=question.time)))
        return replace(question, asks=(compare, *question.asks[1:]), time=None)
    if ask.order == TIME and not ask.descending and "next" in words:
        return replace(question, time=question.time or "from now")
    names_a_state = ask.outcome or ask.about or question.where
    is_plain = not (question.time or question.has_case or question.changes or ask.scopes or ask.order or ask.by)
    is_of_now = _tense(reading) == "present" and word_set("pointing back").isdisjoint(words)
    is_a_place = all(one.column == reading.card.time.place for group in question.where for one in group)
    is_of_rooms = ask.order in reading.card.all_columns and not word_set("a place").isdisjoint(words)
    if is_of_rooms and is_of_now and not (question.time or question.where) and reading.card.time.place:
        return replace(question, time=LATEST)
    if ask.kind in OF_NOW and names_a_state and is_plain and is_of_now and is_a_place and not question.everyone:
        return replace(question, time=LATEST, same_case=False)
    return question


def _as_a_habit(question: Question, reading: Reading) -> Question:
    """ "How much do we use overnight?" is about every night, and not the last."""
    words, found = reading.message.words, A_PART.fullmatch((question.time or "").lower())
    is_a_habit = not {*word_set("a habit"), "average", "do", "does"}.isdisjoint(words) and _tense(reading) != "past"
    return replace(question, time=f"every {found[1]}") if found and is_a_habit else question


def _of_the_target(question: Question, reading: Reading) -> Question:
    """ "Did we use a lot on Monday?" is about the figure itself, and not about its lags or what sways it."""
    ask, words, lexicon = question.asks[0], reading.message.words, reading.lexicon
    if reading.card.outcomes or not question.time or question.changes or ask.by or len(question.asks) > 1:
        return question
    named = [name for name in (*ask.features, *ask.about) if name in lexicon.columns]
    names_only_it = all(not lexicon.target_terms.isdisjoint(lexicon.named(name).terms[0]) for name in named)
    is_no_influence = ask.kind == "importance" and names_only_it and word_set("an influence").isdisjoint(words)
    timed = {at for places in _places(reading) for at in places}
    names_a_lag = any(word in word_set("of a lag") for at, word in enumerate(words) if at not in timed)
    is_no_influence |= ask.kind in ("show", "statistic") and bool(named) and names_only_it and not names_a_lag
    is_named = any(term_of(token) in lexicon.target_terms for token in reading.message.tokens)
    is_an_amount = ask == Ask("show") and is_named and words[0] in ("what", "how")
    return replace(question, asks=(Ask("prediction"),)) if is_no_influence or is_an_amount else question


def _as_measured(question: Question, reading: Reading) -> Question:
    """ "When was it highest?" is about the meter, unless the words speak of the forecast."""
    ask, card, words = question.asks[0], reading.card, reading.message.words
    is_of_the_model = any(word.startswith(tuple(word_set("of a forecast"))) for word in words)
    if card.outcomes or not card.target_column or ask.order != SCORE or _tense(reading) != "past" or is_of_the_model:
        return question
    return replace(question, asks=(replace(ask, order=TRUE_LABEL), *question.asks[1:]))


def _as_a_value(question: Question, reading: Reading) -> Question:
    """In a home, "what's the humidity?" asks for a reading. "What is humidity?" asks what the word means."""
    ask, words = question.asks[0], reading.message.words
    has_an_article = any(word == "the" and hints for word, hints in zip(words, reading.message.hints[1:], strict=False))
    if ask.kind != "define" or not ask.about or not has_an_article or not word_set("of a meaning").isdisjoint(words):
        return question
    time = next(iter(times_in(reading)), LATEST)
    shown = replace(question, asks=(Ask("show", about=ask.about), *question.asks[1:]), time=time)
    return _in_its_place(shown, reading)


def _as_a_follow_up(question: Question, reading: Reading) -> Question:
    """ "What about" and a time asks the last question again, whatever that was."""
    timed = {at for places in _places(reading) for at in places}
    rest = [word for at, word in enumerate(reading.message.words) if at not in timed and word.isalpha()]
    is_bare = question.time and rest[-2:] in (["what", "about"], ["how", "about"]) and rest[:-2] in ([], ["and"])
    return replace(question, asks=(Ask("again"),)) if is_bare and question.asks[0].kind == "prediction" else question


def _of_weekends(question: Question, reading: Reading) -> Question:
    """ "Why is it higher at weekends?" sets them beside weekdays, and not beside now."""
    ask = question.asks[0]
    said = [time for time in (question.time, *(scope.time for scope in ask.scopes)) if time]
    is_named = bool(said) and all(re.search("weekends|weekdays", time) for time in said)
    is_compared = is_named and not word_set("a comparison").isdisjoint(reading.message.words)
    if is_compared and ask.kind == "prediction" and not question.changes:
        return replace(question, asks=(replace(ask, by=(WEEKEND,), scopes=()), *question.asks[1:]), time=None)
    if question.changes or ask.kind not in ("why", "compare") or not (is_compared or ask.by == (WEEKEND,)):
        return question
    sides = Scope(time="at weekends"), Scope(time="on weekdays")
    compare = Ask("compare", ask.features, scopes=sides, outcome=ask.outcome)
    return replace(question, asks=(compare, *question.asks[1:]), time=None, same_case=False)


def _as_a_pattern(question: Question, reading: Reading) -> Question:
    """By day, hour or room, a list and a figure are one answer. "Which room is coldest?" is about now."""
    ask, key, words = question.asks[0], reading.card.time and reading.card.time.place, reading.message.words
    if len(ask.by) != 1 or ask.by[0] not in (*CALENDAR, key) or ask.kind not in (*OF_A_FIGURE, "compare", "normal"):
        return question
    columns = tuple(dict.fromkeys(name for name in (*ask.features, *ask.about, ask.order) if name and name[0] != "@"))
    if ask.kind != "count" and not (columns and ask.statistic):
        kind = "statistic" if columns else "prediction"
        ask = Ask(kind, columns, by=ask.by, outcome=ask.outcome, negated=ask.negated)
    is_by_place, is_a_habit = ask.by[0] == key, not word_set("a habit").isdisjoint(words)
    is_of_now = is_by_place and _tense(reading) == "present" and not is_a_habit
    time = question.time or (LATEST if is_of_now and (columns or any(word.endswith("ing") for word in words)) else None)
    is_of_all = question.everyone or (not question.where and (not is_by_place or is_a_habit))
    return replace(
        question, asks=(ask, *question.asks[1:]), time=time, everyone=is_of_all and not time, same_case=False
    )


def _for_how_long(question: Question, reading: Reading) -> Question:
    """One reading's details are no answer to "how long?"."""
    ask, place = question.asks[0], reading.card.time and reading.card.time.place
    has_a_state = ask.outcome or ask.about or any(one.column != place for group in question.where for one in group)
    if ask.kind == "show" and not has_a_state and ("how", "long") in pairwise(reading.message.words):
        reading.ask_back(Doubt("unclear"))
    return question


def _in_its_place(question: Question, reading: Reading) -> Question:
    """A room that is named is never passed over, or the answer would be another room's."""
    key, named = reading.card.time and reading.card.time.place, set(_rooms(reading).values())
    if len(named) == 1 and word_set("leaving out").isdisjoint(reading.message.words):
        # The denial in "why wasn't the office heating on?" is not of the office.
        kept = (
            tuple(one._replace(comparison="=") if one.column == key else one for one in group)
            for group in question.where
        )
        is_denied = any(one[:2] == (key, "!=") for group in question.where for one in group)
        asks = (replace(ask, negated=True) if ask.outcome and is_denied else ask for ask in question.asks)
        question = replace(question, where=tuple(kept), asks=tuple(asks))
    sides: tuple[Question | Scope, ...] = (question, *(scope for ask in question.asks for scope in ask.scopes))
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
    return [one.span.places for one in reading.having("t")]


def with_whole_times(reading: Reading) -> list[Mention]:
    """Each time as the longest run of words that can be read as one. A word left out would mean another moment."""
    words, tagged = reading.message.words, reading.having("t")
    others = [one for one in reading.mentions if one not in tagged]
    named = (one for one in others if one.is_on_card and one.link.entry and (one.span.names or not one.number))
    barred = {*_rooms(reading), *(at for one in named if one.link.sure > SURE_OF_COLUMN for at in one.span.places)}
    # "This week" and "that day" are times, where "which week" is a split.
    units = {at for at in range(1, len(words)) if words[at - 1] in POINTING and words[at] in UNITS}
    barred |= {at for one in reading.having("by") if units.isdisjoint(one.span.places) for at in one.span.places}
    barred |= {at + 1 for at, word in enumerate(words) if word == "good" and at < 3}
    # The "on" of "was it on at six" is a result.
    results = (one for one in others if one.span.source in ("@pred", "@true") and not one.number)
    barred |= {at for one in results for at in one.span.places if words[at] not in word_set("only a time")}
    seeds = {at for one in tagged for at in one.span.places if words[at] not in word_set("around a time")}
    seeds |= units | {at for at, word in enumerate(words) if word.removesuffix("'s") in word_set("only a time")}
    seeds |= {at for at in range(2, len(words)) if words[at - 2 : at] == ["on", "the"] and A_DATE.fullmatch(words[at])}
    found: list[range] = []
    for seed in sorted(seeds - barred)[:MOST_SEEDS]:
        if seed not in barred and (run := _longest_time(seed, barred, reading)):
            found, barred = [*found, run], barred | set(run)
    # What is left of a tagged time may change its meaning, as in "last winter", unless it only tells a story.
    story = next((at for at, word in enumerate(words) if at and found and word in ("when", "while")), len(words))
    unread = [one for one in tagged if any(at < story for at in seeds.intersection(one.span.places) - barred)]
    found = [run for run in found if all(set(run).isdisjoint(one.span.places) for one in unread)]
    taken = {at for run in found for at in run}
    kept = [
        one for one in reading.mentions if one in unread or (one not in tagged and taken.isdisjoint(one.span.places))
    ]
    times = [Mention(Span(run, "t", "", "", "column", 1), reading.message, NO_LINKER) for run in found]
    return sorted([*kept, *times], key=lambda one: one.span.places.start)


def _longest_time(seed: int, barred: set[int], reading: Reading) -> range | None:
    words, at = reading.message.words, Standpoint(now())
    starts, stops = range(max(0, seed - REACH), seed + 1), range(seed + 1, min(len(words), seed + REACH) + 1)
    for run in sorted((range(start, stop) for start in starts for stop in stops), key=len, reverse=True):
        said = words[run.start : run.stop]
        is_joined = not (barred.isdisjoint(run) and PARTING.isdisjoint(said)) or (
            "and" in said and "between" not in said
        )
        is_padded = said[0] in NO_START or said[-1] in NO_END or not (said[0][0].isalnum() and said[-1][0].isalnum())
        is_two = sum(word.removesuffix("'s") in word_set("a day") for word in said) > 1 and RANGES.isdisjoint(said)
        if not (is_joined or is_padded or is_two or _opens_with_an_amount(run, reading)) and not _are_sides(
            run, reading
        ):
            with suppress(UnreadTime):
                with suppress(SkippedTime):
                    read_time(reading.message.quote(run), at)
                return run
    return None


def _opens_with_an_amount(run: range, reading: Reading) -> bool:
    """Neither "above 8 yesterday" nor "the old one last week" has an hour."""
    words, tokens = reading.message.words, reading.message.tokens
    at = next((at for at in run if words[at] not in word_set("around a time")), run.start)
    is_bare = tokens[at].number is not None and not tokens[at].form and ":" not in words[at]
    is_before_a_day = at + 1 < run.stop and words[at + 1] in {*word_set("a day"), "last", "this", "on"}
    return bool(at and is_bare and is_before_a_day and words[at - 1] not in word_set("before an hour"))


def _are_sides(run: range, reading: Reading) -> bool:
    """In a comparison, "from six to seven" is two times."""
    inside = [one for one in reading.having("t") if one.span.places.start in run]
    return len(inside) > 1 and not RANGES.isdisjoint(reading.message.words[run.start : run.stop])


def of_the_figure(question: Question, reading: Reading) -> Question:
    """ "How much did the kitchen use yesterday?" has no clear kind, and only one figure that it can be after."""
    timing, ask, doubt = reading.card.time, question.asks[0], question.doubt
    if timing and ask.kind == "define":
        return _as_a_value(question, reading)
    if timing is None or reading.card.outcomes or doubt is None or doubt.kind != "unclear" or question.changes:
        return question
    only_a_place = all(one.column == timing.place for group in question.where for one in group)
    is_bare = not (ask.about or ask.order or ask.by or ask.scopes) and all(name[0] == "@" for name in ask.features)
    if (
        question.time
        and only_a_place
        and is_bare
        and ask.kind in OF_A_FIGURE
        and not any(map(str.isdigit, doubt.words))
    ):
        return replace(question, asks=(Ask("prediction"),), doubt=None)
    return question


def of_a_household(question: Question, reading: Reading) -> Question:
    """A command, a cost or a question of who is declined with its own reason."""
    what = reading.likeliest(DETAILS_OF["out_of_scope"]) if reading.card.time else None
    return Question((Ask("beyond_the_readings", option=what),), text=question.text) if what else question


def is_a_command(reading: Reading) -> bool:
    """A bare "set it to 21" is how some put a what-if, but a request to do so is meant for the device."""
    return reading.card.time is not None and REQUEST.match(" ".join(reading.message.words)) is not None


def _tense(reading: Reading) -> str | None:
    words = set(reading.message.words)
    for tense in ("past", "future", "present"):
        if words & word_set(f"{tense} tense"):
            return tense
    return None


def names_a_place(mention: Mention, reading: Reading) -> bool:
    timing, entry = reading.card.time, mention.link.entry if mention.is_on_card else None
    return timing is not None and entry is not None and entry.key == timing.place
