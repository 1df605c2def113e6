"""What a household means by a question, where the same words about any other table would mean something else."""

import re
from dataclasses import replace
from itertools import pairwise

from howcome.core.periods import LATEST
from howcome.core.question import (
    CALENDAR,
    DATE,
    PREDICTED_LABEL,
    SCORE,
    TIME,
    TRUE_LABEL,
    WEEKEND,
    Ask,
    Question,
    Scope,
    both,
)
from howcome.language.parsing.lexicon import term_of
from howcome.language.parsing.reading import Reading
from howcome.language.parsing.times.figures import (
    OF_A_FIGURE,
    as_a_ranking,
    as_an_alarm,
    having,
    more_of_what,
    named_as_an_alarm,
    names_no_column,
    of_a_figure,
    of_people,
    out_of_doors,
    with_its_moment,
)
from howcome.language.parsing.times.rooms import in_its_place, place_key, rooms, together
from howcome.language.parsing.times.spans import places_of, tense_of, times_in
from howcome.language.times import names_a_day
from howcome.language.times.words import home_words

OF_NOW = ("why", "prediction", "confidence", "show")
THAN = ("than", "versus", "vs")
A_PART = re.compile(r"\b(?:morning|afternoon|evening|(?:over)?night|day(?:time)?|noon|midnight)s?\b")
STILL_TO_COME = re.compile(r"\b(?:much|what's|whats|what is|any more)\b.*\b(?:to come|to go|left|remain(?:s|ing))\b")
A_QUALITY = re.compile(
    r"\b(?:was|is|will) it (?:be |going to be )?(?:very |that |at all )?(?!the |my |our |an? (?!\w+ (?:day|night|one)))"
)
RELATIVE = re.compile(r"(?:before|after)(?: that)?$")
BY_DAY = re.compile(r"\b(?:(?:a|per|each) day|daily)\b")
WHICH_DAYS = re.compile(r"\b(?:which|what) (?:days|dates)\b|\b(?:most|least)\b.* in a day")
WHICH_ONE = re.compile(r"\bwhich (?:one|room|meter)\b.*\b(?:most|least|longest)\b")
WHAT_USED = re.compile(
    r"^(?:and |so )?what(?:'?s| is| was)? (?:us(?:e[sd]|ing)|dr[ae]w\w*|t(?:akes|ook)) the (?:most|least)"
)
RUNS = {"longest": "max", "shortest": "min"}
NOT_A_STATE = ("which", "what", "average", "the", "earth")
"""After "on"."""
AGAINST = ("for", "with", "of")


def in_time(question: Question, reading: Reading) -> Question:
    """What the tense, and the words that lead up to a time, say of it."""
    if reading.card.time is None:
        return question
    for mend in (
        in_its_place,
        _with_its_state,
        together,
        as_an_alarm,
        named_as_an_alarm,
        with_its_moment,
        of_people,
        of_a_figure,
        more_of_what,
        out_of_doors,
        as_a_ranking,
        _by_what,
        _what_is_left,
        _of_two_times,
        _as_a_habit,
        _of_the_target,
        _of_a_quality,
        _of_a_run,
        _from_then_on,
        _as_a_state,
        _as_measured,
        _as_a_follow_up,
        _of_weekends,
        _as_a_pattern,
    ):
        question = mend(question, reading)
    ask, words = question.asks[0], reading.message.words
    if ask.by or ask.kind == "overlap":
        return question
    is_of_all_time = "ever" in words and "why" not in words and not question.time
    # "What if nobody was home?" is not about all the readings.
    is_of_all = question.everyone and not (question.changes and {"overall", "every", "always"}.isdisjoint(words))
    question = replace(question, everyone=is_of_all or is_of_all_time)
    leads = [reading.message.word(places.start - 1) for places in places_of(reading)]
    if any(one.kind == "normal" for one in question.asks):
        return _with_reference(question, leads, times_in(reading))
    if (
        question.time
        and leads
        and leads[0] in THAN
        and ask.kind in (*OF_NOW, "again")
        and not (ask.scopes or question.changes)
    ):
        compare = Ask("compare", ask.features or ask.about, scopes=(Scope(), Scope(time=question.time)))
        return replace(question, asks=(compare, *question.asks[1:]), time=None)
    if ask.order == TIME and not ask.descending and "next" in words:
        return replace(question, time=question.time or "from now")
    names_a_state = ask.outcome or ask.about or question.where
    is_plain = not (question.time or question.has_case or question.changes or ask.scopes or ask.order or ask.by)
    pointers = home_words("pointing back") - ({"that"} if rooms(reading) else set())
    is_of_now = tense_of(reading) == "present" and pointers.isdisjoint(words)
    is_a_place = all(one.column == reading.card.time.place for group in question.where for one in group)
    is_of_rooms = ask.order in reading.card.all_columns and not home_words("a place").isdisjoint(words)
    if is_of_rooms and is_of_now and not (question.time or question.where) and reading.card.time.place:
        return replace(question, time=LATEST)
    if ask.kind in OF_NOW and names_a_state and is_plain and is_of_now and is_a_place and not question.everyone:
        return replace(question, time=LATEST, same_case=False)
    return question


def _with_its_state(question: Question, reading: Reading) -> Question:
    """Of a thing that runs or rests, the commonest words for either are not left to likeness."""
    card, ask, said = reading.card, question.asks[0], _words_for_a_state(question, reading)
    resting = [label for label, one in card.outcomes.items() if one.name in ("off", "idle", "stopped", "standby")]
    if len(card.outcomes) != 2 or len(resting) != 1:
        return question
    states = {"switched off": resting[0], "switched on": next(label for label in card.outcomes if label != resting[0])}
    if (label := next((label for name, label in states.items() if home_words(name) & said), None)) is None:
        return question
    reading.doubts[:] = [doubt for doubt in reading.doubts if doubt.words.lower() not in said]
    others = tuple(tuple(one for one in group if one.column != PREDICTED_LABEL) for group in question.where)
    where, is_a_condition = both(others, having(label)), PREDICTED_LABEL in question.columns
    if ask.kind == "again" and (question.where or question.time):
        is_asked = tense_of(reading) is not None
        return replace(question, asks=(Ask("prediction", outcome=label),)) if is_asked else question
    is_of_runs = "duty" in said or (ask.kind == "show" and _asks_when(reading))
    if is_a_condition or is_of_runs or ask.kind in ("count", "again"):
        return replace(question, asks=(replace(ask, outcome=None), *question.asks[1:]), where=where)
    if ask.kind in ("why", "prediction", "show"):
        return replace(question, asks=(replace(ask, outcome=label), *question.asks[1:]))
    return question


def _words_for_a_state(question: Question, reading: Reading) -> set[str]:
    """Those that are tagged as the result or, where nothing is, all that name nothing else."""
    message, results = reading.message, [one for one in reading.having("o", "f") if one.span.source == "@pred"]
    if results:
        is_plain = len(results) == 1 and (results[0].span.role == "o" or results[0].span.sign == "=")
        return {token.word for token in results[0].tokens} if is_plain else set()
    if question.asks[0].outcome or question.changes or not names_no_column(question, reading):
        return set()
    taken = {at for places in places_of(reading) for at in places}
    taken |= {at for at, pair in enumerate(pairwise(message.words)) if pair[0] == "on" and pair[1] in NOT_A_STATE}
    return {word for at, word in enumerate(message.words) if at not in taken and not message.hints[at] - {"outcome"}}


def _asks_when(reading: Reading) -> bool:
    return re.search(r"^\W*(?:\w+ ){0,2}(?:when|what time|how long)\b", " ".join(reading.message.words)) is not None


def _from_then_on(question: Question, reading: Reading) -> Question:
    """ "When did it come on after that?" is the next time, and "has it been on since?" starts at the time in view."""
    ask, words = question.asks[0], [word for word in reading.message.words if word.isalpha()]
    is_after = (question.time or "").lower().startswith("after ") and {"last", "latest"}.isdisjoint(words)
    if is_after and ask.order == TIME:
        return replace(question, asks=(replace(ask, descending=False), *question.asks[1:]))
    is_since = words[-1:] == ["since"] and question.time in (None, "since") and not _asks_when(reading)
    if is_since and ask.kind in OF_A_FIGURE:
        return replace(question, time="after that", same_case=False)
    return question


def _by_what(question: Question, reading: Reading) -> Question:
    """ "On which days?" and "what used the most?" ask for a split, and "the top three" for the highest."""
    ask, text, key = question.asks[0], " ".join(reading.message.words), place_key(reading)
    has_a_column = any(name[0] != "@" for name in (*ask.features, *ask.about))
    is_plain = ask.kind in (*OF_A_FIGURE, "importance") and not (has_a_column or ask.scopes or ask.top)
    if len(ask.by) == 1 and ask.by[0] != key and BY_DAY.search(text) and "of the day" not in text:
        return replace(question, asks=(replace(ask, by=(DATE,)), *question.asks[1:]))
    if ask.order and ask.order != TIME and "in a day" in text:
        return replace(question, asks=(Ask("prediction", by=(DATE,)),))
    if key and WHICH_ONE.search(text) and not (rooms(reading) or ask.by or ask.about or ask.features or ask.order):
        reading.doubts[:] = [doubt for doubt in reading.doubts if doubt.kind != "which_column"]
        return replace(question, asks=(Ask("prediction", by=(key,), outcome=ask.outcome),))
    by = DATE if WHICH_DAYS.search(text) else key if WHAT_USED.search(text) and not rooms(reading) else None
    if by and is_plain and not ask.by:
        return replace(question, asks=(Ask("prediction", by=(by,), outcome=ask.outcome),))
    if ask == Ask("show", top=ask.top) and ask.top and not reading.card.outcomes and "top" in text:
        return replace(question, asks=(replace(ask, order=SCORE, descending=True), *question.asks[1:]))
    return question


def _what_is_left(question: Question, reading: Reading) -> Question:
    if reading.card.outcomes or question.changes or not STILL_TO_COME.search(" ".join(reading.message.words)):
        return question
    unit = re.search(r"week|month|tonight|morning|afternoon|evening|today", (question.time or "").lower())
    is_of_a_column = any(one.is_on_card and one.span.role == "a" for one in reading.mentions)
    time = f"the rest of {unit[0]}" if unit else "the rest"
    return question if is_of_a_column else Question((Ask("prediction"),), where=question.where, time=time)


def _of_two_times(question: Question, reading: Reading) -> Question:
    """ "Is it usually more in the morning or the evening?" sets one beside the other, and neither beside the usual."""
    ask, words, times = question.asks[0], reading.message.words, times_in(reading)
    if ask.kind != "normal" or len(times) != 2 or {"or", "than"}.isdisjoint(words) or "usual" in words:
        return question
    sides = tuple(Scope(time=time) for time in times)
    return replace(question, asks=(Ask("compare", ask.features or ask.about, scopes=sides, outcome=ask.outcome),))


def _as_a_habit(question: Question, reading: Reading) -> Question:
    """ "How much do we use overnight?" is about every night, and not the last."""
    words, ask = reading.message.words, question.asks[0]
    is_a_habit = not {*home_words("a habit"), "average", "do", "does"}.isdisjoint(words) and tense_of(reading) != "past"
    is_a_habit |= (
        bool(ask.scopes)
        and all(one.time and not names_a_day(one.time) for one in ask.scopes)
        and tense_of(reading) == "present"
    )

    def usually(time: str | None) -> str | None:
        return (
            f"usually {time}"
            if time and A_PART.search(time.lower()) and not names_a_day(time) and not RELATIVE.search(time)
            else time
        )

    scopes = tuple(replace(one, time=usually(one.time)) for one in ask.scopes)
    asks = (replace(ask, scopes=scopes), *question.asks[1:])
    return replace(question, asks=asks, time=usually(question.time)) if is_a_habit else question


def _of_a_quality(question: Question, reading: Reading) -> Question:
    """ "Was it windy?" asks for the wind, where "was it the wind?" asks for its part."""
    ask, words = question.asks[0], reading.message.words
    is_a_quality = A_QUALITY.search(" ".join(words)) and home_words("an influence").isdisjoint(words)
    if ask.kind == "importance" and ask.features and is_a_quality and {"the", "down"}.isdisjoint(words):
        return replace(question, asks=(Ask("show", about=ask.features),))
    return question


def _of_a_run(question: Question, reading: Reading) -> Question:
    """ "How long?" and "the longest" are asked of a run of readings, and not of one or of a column."""
    ask, words = question.asks[0], reading.message.words
    is_a_timetable = "times" in words and {"many", "often", "number", "count", "total", "how"}.isdisjoint(words)
    if is_a_timetable and ask == Ask("count") and question.time and PREDICTED_LABEL in question.columns:
        return replace(question, asks=(Ask("show"), *question.asks[1:]))
    if "duty" in words and reading.card.outcomes and ask.kind in OF_A_FIGURE and not (ask.by or ask.scopes):
        return replace(question, asks=(Ask("count", statistic="share"),))
    end = next((RUNS[word] for word in words if word in RUNS), None)
    is_typical = ("how", "long") in pairwise(words) and not {*home_words("a habit"), "typical"}.isdisjoint(words)
    is_typical &= not (question.time or {"day", "week"} & set(words))
    if (end or is_typical) and not (ask.by or ask.scopes) and ask.kind in (*OF_A_FIGURE, "again"):
        reading.doubts[:] = [doubt for doubt in reading.doubts if doubt.kind not in ("which_column", "unknown_column")]
        count = Ask("count", statistic="max" if end == "max" else "min" if end else "mean")
        return replace(question, asks=(count,), where=both(question.where, having(ask.outcome) if ask.outcome else ()))
    if (
        ask.kind == "show"
        and not (ask.order or ask.about)
        and _asks_when(reading)
        and names_no_column(question, reading)
    ):
        return replace(question, asks=(replace(ask, order=TIME, descending=True), *question.asks[1:]))
    if ask.statistic in ("min", "max") and [one.kind for one in question.asks[1:]] == ["show"]:
        # "The highest, and when": its answer says when.
        return replace(question, asks=(ask,))
    return question


def _as_a_state(question: Question, reading: Reading) -> Question:
    """ "Was the study one on?" asks for no list, and "why wasn't it on?" is about no set of readings."""
    ask, conditions = question.asks[0], [one for group in question.where for one in group]
    if (
        ask == Ask("show", outcome=ask.outcome)
        and ask.outcome
        and {"which", "list", "times"}.isdisjoint(reading.message.words)
    ):
        return replace(question, asks=(replace(ask, kind="prediction"), *question.asks[1:]))
    is_one_word = sum(map(str.isalpha, reading.message.words)) == 1 and len(conditions) == 1
    if ask == Ask("again") and is_one_word and (flag := reading.card.columns.get(conditions[0].column)) and flag.yes:
        # "Door?" asks about the door, and picks no readings by it.
        return replace(question, asks=(Ask("show", about=(conditions[0].column,)),), where=())
    results = [one for one in conditions if one.column == PREDICTED_LABEL and one.comparison == "="]
    if ask == Ask("why") and len(results) == len(question.where) == 1 and "it" in reading.message.words:
        where = both((tuple(one for one in conditions if one not in results),), ())
        return replace(question, asks=(replace(ask, outcome=str(results[0].value)), *question.asks[1:]), where=where)
    return question


def _as_measured(question: Question, reading: Reading) -> Question:
    """ "When was it highest?" is about the meter, unless the words speak of the forecast."""
    ask, card, words = question.asks[0], reading.card, reading.message.words
    is_of_the_model = any(word.startswith(tuple(home_words("of a forecast"))) for word in words)
    if card.outcomes or not card.target_column or ask.order != SCORE or tense_of(reading) != "past" or is_of_the_model:
        return question
    return replace(question, asks=(replace(ask, order=TRUE_LABEL), *question.asks[1:]))


def _of_the_target(question: Question, reading: Reading) -> Question:
    """ "Did we use a lot on Monday?" is about the figure itself, and not about its lags or what sways it."""
    ask, words, lexicon = question.asks[0], reading.message.words, reading.lexicon
    if reading.card.outcomes or not question.time or question.changes or ask.by or len(question.asks) > 1:
        return question
    named = [name for name in (*ask.features, *ask.about) if name in lexicon.columns]
    names_only_it = all(not lexicon.target_terms.isdisjoint(lexicon.named(name).terms[0]) for name in named)
    is_no_influence = ask.kind == "importance" and names_only_it and home_words("an influence").isdisjoint(words)
    timed = {at for places in places_of(reading) for at in places}
    names_a_lag = any(word in home_words("of a lag") for at, word in enumerate(words) if at not in timed)
    is_no_influence |= ask.kind in ("show", "statistic") and bool(named) and names_only_it and not names_a_lag
    is_named = any(term_of(token) in lexicon.target_terms for token in reading.message.tokens)
    is_an_amount = ask == Ask("show") and is_named and words[0] in ("what", "how")
    return replace(question, asks=(Ask("prediction"),)) if is_no_influence or is_an_amount else question


def _as_a_follow_up(question: Question, reading: Reading) -> Question:
    """ "What about" and a time asks the last question again, whatever that was."""
    timed = {at for places in places_of(reading) for at in places}
    rest = [word for at, word in enumerate(reading.message.words) if at not in timed and word.isalpha()]
    is_bare = question.time and rest[-2:] in (["what", "about"], ["how", "about"]) and rest[:-2] in ([], ["and"])
    return replace(question, asks=(Ask("again"),)) if is_bare and question.asks[0].kind == "prediction" else question


def _of_weekends(question: Question, reading: Reading) -> Question:
    """ "Why is it higher at weekends?" sets them beside weekdays, and not beside now."""
    ask = question.asks[0]
    said = [time for time in (question.time, *(scope.time for scope in ask.scopes)) if time]
    is_named = bool(said) and all(re.search("weekends|weekdays", time) for time in said)
    is_compared = is_named and not home_words("a comparison").isdisjoint(reading.message.words)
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
    is_by_place, is_a_habit = ask.by[0] == key, not home_words("a habit").isdisjoint(words)
    is_of_now = is_by_place and tense_of(reading) == "present" and not is_a_habit
    time = question.time or (LATEST if is_of_now and (columns or any(word.endswith("ing") for word in words)) else None)
    is_of_all = question.everyone or (not question.where and (not is_by_place or is_a_habit))
    return replace(
        question, asks=(ask, *question.asks[1:]), time=time, everyone=is_of_all and not time, same_case=False
    )


def _with_reference(question: Question, leads: list[str], times: list[str]) -> Question:
    """In "was yesterday normal for a Saturday?", one time is asked about and the other is what to compare with."""
    at = next((at for at, lead in enumerate(leads) if lead in AGAINST), 1 if times[1:] else None)
    subjects = [time for place, time in enumerate(times) if place != at]
    asks = (
        replace(ask, scopes=(), term=times[at] if at is not None and ask.kind == "normal" else ask.term)
        for ask in question.asks
    )
    return replace(question, asks=tuple(asks), time=subjects[0] if subjects else None)
