"""Rows that are picked by a value which the words only point to: "in that department", "people my age"."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from howcome.core.question import Doubt, Question
from howcome.language.parsing.lexicon import term_of
from howcome.language.parsing.message import LONGEST_NAME
from howcome.language.parsing.reading import Reading

OWNERS = {"my": "me", "our": "me", "his": "he", "her": "he", "their": "he", "its": "he"}
THAT = {"that", "this", "same"}
PEOPLE = {"people", "others", "those", "everyone", "anyone", "someone"}
THEM = {"them", "those", "these", "they", "their"}
THERE_IS = {"is", "are", "was", "were", "be", "been", "in", "out"}
OF_A_GROUP = {
    *("count", "show", "statistic", "labels", "score", "errors", "error_patterns", "confusion", "common_reasons"),
    *("prediction", "confidence", "compare", "similar", "again"),
}


class Pointed(NamedTuple):
    places: range
    key: str
    owner: str | None


def pointed_value(kinds: Sequence[str], reading: Reading) -> Pointed | None:
    """Its words are then taken out of the reading."""
    message = reading.message
    for at, word in enumerate(message.words):
        is_that = word in THAT
        if not (is_that or word in OWNERS) or kinds[0] not in OF_A_GROUP | (
            {"why", "importance"} if is_that else set()
        ):
            continue
        start = at - (message.word(at - 1) == "the")
        key, end = _column_at(at + 1, reading)
        if key is None or _is_given_a_value(key, reading, range(start, end)):
            continue
        before = start - 1 - (message.word(start - 1) in ("of", "with"))
        follows_people = before >= 0 and (message.word(before) in PEOPLE or "subject" in message.hints[before])
        is_a_place = message.word(start - 1) in ("in", "from", *["for"] * is_that)
        if follows_people or (is_a_place and reading.lexicon.named(key).sort == "category"):
            places = range(start, end)
            reading.mentions = [one for one in reading.mentions if set(places).isdisjoint(one.span.places)]
            return Pointed(places, key, OWNERS.get(word))
    return None


def pointing(question: Question, pointed: Pointed, reading: Reading) -> Question:
    doubt = Doubt("which_value", reading.message.quote(pointed.places), pointed.key)
    mine, theirs = pointed.owner == "me", pointed.owner == "he"
    return replace(question, doubt=question.doubt or doubt, first_person=mine, same_case=theirs, same_rows=False)


def is_of_the_place(reading: Reading) -> bool:
    """After a list, "there" is the group that it was drawn from, and "them" the ones listed."""
    words = [word for word in reading.message.words if word[-1].isalnum()]
    ends_with_it = len(words) > 2 and words[-1] == "there" and words[-2] not in THERE_IS
    if reading.says("he") or not {"get", "got", "gets"}.isdisjoint(words):
        return False
    return (ends_with_it or (reading.says("them") and "there" in words)) and THEM.isdisjoint(words)


def is_of_these(reading: Reading) -> bool:
    """ "These people", with nothing to say which, are those last spoken of."""
    message = reading.message
    nouns = (at + 1 for at, word in enumerate(message.words[:-1]) if word in ("these", "those"))
    is_pointed = any(message.word(at) == "people" or "subject" in message.hints[at] for at in nouns)
    return is_pointed and not reading.having("f", "case")


def _column_at(start: int, reading: Reading) -> tuple[str | None, int]:
    """By its name, or by the last word of it: "role" for "job role"."""
    tokens, lexicon = reading.message.tokens, reading.lexicon
    for end in range(min(len(tokens), start + LONGEST_NAME), start, -1):
        terms = tuple(map(term_of, tokens[start:end]))
        named = [one for one in lexicon.by_term.get(terms[-1], ()) if terms in [n[-len(terms) :] for n in one.terms]]
        named = [one for one in named if one.sort in ("category", "number")]
        in_full = [one for one in named if terms in one.terms]
        for likeliest in (in_full, [one for one in named if one.sort == "category"], named):
            if len(keys := {one.key for one in likeliest}) == 1:
                return keys.pop(), end
    return None, start


def _is_given_a_value(key: str, reading: Reading, places: range) -> bool:
    given = (one for one in reading.having("f", "c") if set(places).isdisjoint(one.span.places))
    return any(one.link.entry and one.link.entry.key == key for one in given)
