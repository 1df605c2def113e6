"""Puts together a question about a picture or a text, whose what-ifs can only take things away."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from howcome.core.question import TRUE_LABEL, Ask, Change, Question
from howcome.language.parsing.candidates import MOST_WORDS
from howcome.language.parsing.operands import spoken_outcome
from howcome.language.parsing.reading import Mention, Reading
from howcome.language.parsing.tables import cases_in, with_pointers
from howcome.language.parsing.words import listed, word_lists

PLACE = "@place"
WORDS = "@words"
MAIN = "main"
"""The place or the words that counted most."""
ADDING = "@adding"
"""A what-if that takes nothing away, and so can't be tried."""
QUOTES = "\"“”'‘’ "
TAKES_AWAY = ("prediction", "confidence", "again", "dependence")


def about_contents(kinds: Sequence[str], reading: Reading, has_case: Callable[[str], bool], model: str) -> Question:
    removed = tuple(_removed(reading, model)) if set(kinds) & set(TAKES_AWAY) else ()
    described = tuple(Change("text", "set", _whole_text(one)) for one in _joined_texts(reading) if model == "text")
    asks = (Ask("prediction"),) if removed and len(kinds) == 1 else tuple(_ask(kind, reading) for kind in kinds)
    question = Question(asks, next(iter(cases_in(reading, has_case)), None), changes=removed, described=described)
    question = with_pointers(question, reading)
    is_general = any(ask.kind == "importance" and not (ask.features or ask.term) for ask in asks) and not question.case
    return replace(question, everyone=question.everyone or is_general, same_rows=False)


def _ask(kind: str, reading: Reading) -> Ask:
    picked = filter(None, (reading.outcome(one) for one in reading.having("f") if not one.is_on_card))
    outcome, negated = next(picked, spoken_outcome(reading))
    named = [one for one in reading.having("a", "name") if one.is_on_card]
    concepts = tuple(dict.fromkeys(one.link.entry.key for one in named if one.link.entry))
    unknown = next((one.words.strip(QUOTES) for one in (*reading.having("word"), *named)), None)
    if kind in TAKES_AWAY and reading.having("c"):
        return Ask("prediction", term=ADDING)
    if kind == "why" and outcome is None and reading.says("mistake"):
        return Ask(kind, outcome=TRUE_LABEL, negated=True)
    if kind in ("importance", "dependence") or (kind in ("why", "again") and (concepts or unknown) and not outcome):
        return Ask("importance", features=concepts, term=None if concepts else unknown, outcome=outcome)
    lacked = reading.words_of("o") if kind == "why" and outcome is None and _is_a_why_not(reading) else None
    return Ask(kind, outcome=outcome, negated=negated, term=lacked)


def _is_a_why_not(reading: Reading) -> bool:
    return any(word == "not" or word.endswith("n't") for word in reading.message.words)


def _removed(reading: Reading, model: str) -> Iterator[Change]:
    for mention in reading.mentions:
        role = mention.span.role
        if role == "main":
            yield Change(PLACE if model == "image" else WORDS, "set", MAIN)
        elif role == "word" and model == "text":
            yield Change(WORDS, "set", mention.words.strip(QUOTES))
        elif role == "place" and model == "image" and (place := _place(mention)):
            yield Change(PLACE, "set", place)
        elif role == "c" and mention.is_on_card and mention.span.sign == "!=" and (entry := reading.entry(mention)):
            yield Change(entry.key, "set", 0)


def _place(mention: Mention) -> str:
    said = {mention.message.words[at] for at in mention.span.places}
    found = [place for place, words in word_lists()["places"].items() if said.intersection(listed(words))]
    return " ".join([place for place in found if place not in ("middle", "edges")] or found[:1])


def _joined_texts(reading: Reading) -> list[Mention]:
    """All from the first word of a new text to its last, whatever was made of those between."""
    parts = reading.having("text")
    for first in parts[:1]:
        first.span.places = range(first.span.places.start, parts[-1].span.places.stop)
    return parts[:1]


def _whole_text(mention: Mention) -> str:
    """A long text runs on past the words that were tagged."""
    message, places = mention.message, mention.span.places
    rest = message.text[message.tokens[places.start].start :].lstrip("?:. ")
    is_to_the_end = places.stop >= MOST_WORDS or not any(word[-1].isalnum() for word in message.words[places.stop :])
    is_set_apart = message.word(places.start - 1) in ("?", ":")
    is_to_the_end |= is_set_apart and all(word[-1].isalnum() for word in message.words[places.stop : -1])
    return (rest if is_to_the_end else mention.words).strip(QUOTES)
