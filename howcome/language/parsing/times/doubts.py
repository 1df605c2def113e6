"""What a household's question leaves in doubt, and what it only seems to."""

import re
from dataclasses import replace
from itertools import pairwise

from howcome.core.periods import LATEST
from howcome.core.question import (
    TIME,
    TRUE_LABEL,
    Ask,
    Doubt,
    Question,
)
from howcome.language.parsing.labels import DETAILS_OF
from howcome.language.parsing.lexicon import term_of
from howcome.language.parsing.reading import Reading
from howcome.language.parsing.times.rooms import in_its_place, its_own, place_key, rooms, unknown_room
from howcome.language.parsing.times.spans import is_only_a_time, places_of, supposes, times_in
from howcome.language.parsing.words import is_content, stem
from howcome.language.times.words import home_words

REQUEST = re.compile(r"((can|could|will|would) you( please)?|please) (set|turn|switch|put)\b(?!.* if )")
TOLD_IN_FULL = ("prediction", "show", "count", "statistic", "compare", "why", "again", "normal", "overlap")
"""Their answers say which time, room and figure they are of, so one who was misheard can tell."""
SHORTEST_CUT = 4
OFF_TOPIC = 0.25
POURED = {"L", "litres", "m³"}


def of_the_figure(question: Question, reading: Reading) -> Question:
    """The question with the doubt that it has in a home."""
    if reading.card.time is None:
        return question
    ask, doubt = question.asks[0], question.doubt
    if ask.kind not in ("again", "yes", "no") and is_only_a_time(reading):
        return _again(question, reading)
    if ask.kind == "contest" and _takes_a_time_back(question, reading):
        return _again(question, reading)
    if ask.kind == "define":
        return _as_a_value(question, reading)
    if ask.kind in TOLD_IN_FULL and (unknown := unknown_room(reading) or _another_meter(question, reading)):
        return replace(question, doubt=unknown)
    if ask.kind == "overlap" or (
        doubt and doubt.kind == "unclear" and ask.order and doubt.words in home_words("which time")
    ):
        return replace(question, doubt=None)
    is_unsure = doubt is not None and doubt.kind == "unclear"
    if (is_unsure or doubt is None) and (column := _column_passed_over(question, reading)):
        asked = Ask("statistic", column, statistic=ask.statistic) if ask.statistic else Ask("show", about=column)
        return replace(question, asks=(asked,), doubt=None)
    if not (is_unsure and _is_all_there(question, reading)):
        return question
    is_bare = not (ask.about or ask.order or ask.by or ask.scopes) and all(name[0] == "@" for name in ask.features)
    is_an_amount = is_bare and not reading.card.outcomes and ask.kind in ("show", "count", "statistic")
    has_a_condition = any(one.column != place_key(reading) for group in question.where for one in group)
    asks = (Ask("prediction"),) if is_an_amount and not (has_a_condition or ask.statistic) else None
    return replace(question, asks=asks or question.asks, doubt=None)


def _takes_a_time_back(question: Question, reading: Reading) -> bool:
    """ "Sorry, my mistake, it was Monday" disputes nothing."""
    is_sorry = not home_words("taking back").isdisjoint(reading.message.words)
    names_only_a_time = len(times_in(reading)) == len(reading.mentions) == 1
    return is_sorry and names_only_a_time and reading.message.words[places_of(reading)[0].start - 1] in ("was", "meant")


def _column_passed_over(question: Question, reading: Reading) -> tuple[str, ...]:
    """The figure that a terse question names, whole or cut short, where no span has it: "freezer temp yesterday"."""
    ask, names = question.asks[0], {at for one in reading.having("name") for at in one.span.places}
    used = (reading.used - names) | rooms(reading).keys()
    is_bare = ask.kind in ("prediction", "show", "statistic") and not (ask.outcome or ask.scopes or ask.order)
    if not is_bare or question.asks[1:] or set(question.columns) - {place_key(reading)}:
        return ()
    left = [word for at, word in enumerate(reading.message.words) if at not in used and is_content(word)]
    if len(left) != 1 or len(left[0]) < SHORTEST_CUT or stem(left[0]) in reading.lexicon.target_terms:
        return ()
    figures = {key: one for key, one in reading.card.columns.items() if one.kind == "number"}
    named = [key for key, one in figures.items() if any(part.startswith(left[0]) for part in one.name.split())]
    meant = {its_own((key,), reading) if rooms(reading) else (key,) for key in named}
    return meant.pop() if len(meant) == 1 else ()


def _is_all_there(question: Question, reading: Reading) -> bool:
    """A household wraps a time, a room and a state in words of its own. None of those left over is another column's."""
    ask, lexicon, used = question.asks[0], reading.lexicon, reading.used | rooms(reading).keys()
    left = [token for at, token in enumerate(reading.message.tokens) if at not in used and token.word != "one"]
    named = {"", TRUE_LABEL, place_key(reading), *question.columns}
    keys = (
        {entry.key for entry in lexicon.by_term.get(term_of(token), ())} for token in left if is_content(token.word)
    )
    is_dropped = any(token.number is not None for token in left) or any(one and named.isdisjoint(one) for one in keys)
    if is_dropped or question.changes or supposes(reading) or reading.tagging.kinds["out_of_scope"] > OFF_TOPIC:
        return False
    parts = (ask.outcome, ask.scopes, ask.about, ask.features, ask.order == TIME, ask.by, ask.kind == "count")
    return ask.kind in TOLD_IN_FULL and not question.asks[1:] and any((question.time, question.where, *parts))


def _another_meter(question: Question, reading: Reading) -> Doubt | None:
    """ "How much did we export?" is not answered by what was made."""
    card, lexicon, ask = reading.card, reading.lexicon, question.asks[0]
    if card.outcomes or any(name[0] != "@" for name in (*ask.about, *ask.features)) or ask.kind == "why":
        return None
    known = {*lexicon.target_terms, *lexicon.subject_terms, *lexicon.by_term}
    is_poured = card.target is not None and card.target.unit in POURED
    known |= {"gas", "water", "oil"} if is_poured else {"gas"} if known & {"boiler", "heating"} else set()
    words = reading.message.words
    asked = (word for at, word in enumerate(words) if word in home_words("other meters") and "much" in words[:at])
    return next((Doubt("unknown_column", word) for word in asked if stem(word) not in known), None)


def _as_a_value(question: Question, reading: Reading) -> Question:
    """In a home, "what's the humidity?" asks for a reading. "What is humidity?" asks what the word means."""
    ask, words = question.asks[0], reading.message.words
    has_an_article = any(word == "the" and hints for word, hints in zip(words, reading.message.hints[1:], strict=False))
    if ask.kind != "define" or not ask.about or not has_an_article or not home_words("of a meaning").isdisjoint(words):
        return question
    time = next(iter(times_in(reading)), LATEST)
    shown = replace(question, asks=(Ask("show", about=ask.about), *question.asks[1:]), time=time)
    return in_its_place(shown, reading)


def _again(question: Question, reading: Reading) -> Question:
    return Question((Ask("again"),), time=times_in(reading)[0], text=question.text)


def of_a_household(question: Question, reading: Reading) -> Question:
    """Of a message that seems off topic. A command, a cost or a question of who is declined with its own reason."""
    if reading.card.time is None:
        return question
    if is_only_a_time(reading):
        return _again(question, reading)
    if what := reading.likeliest(DETAILS_OF["out_of_scope"]):
        return Question((Ask("beyond_the_readings", option=what),), text=question.text)
    times, is_asked = times_in(reading), ("how", "much") in pairwise(reading.message.words)
    if is_asked and len(times) == 1 and not reading.card.outcomes and reading.tagging.kinds["prediction"] > OFF_TOPIC:
        amount = Question((Ask("prediction"),), time=times[0], text=question.text)
        return of_the_figure(in_its_place(amount, reading), reading)
    return question


def is_a_command(reading: Reading) -> bool:
    """A bare "set it to 21" is how some put a what-if, but a request to do so is meant for the device."""
    return reading.card.time is not None and REQUEST.match(" ".join(reading.message.words)) is not None
