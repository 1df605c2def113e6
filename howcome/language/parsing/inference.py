"""The column of a number that comes with none of the card's words."""

from collections.abc import Collection, Sequence
from functools import lru_cache

import numpy as np

from howcome.core.question import TRUE_LABEL, Doubt
from howcome.language.embeddings import encoder
from howcome.language.parsing.lexicon import Lexicon
from howcome.language.parsing.quantities import Quantity
from howcome.language.parsing.reading import Reading
from howcome.language.parsing.words import grammar, listed, stem, word_file

CLOSE_ENOUGH = 0.55
CLEAR_LEAD = 0.06
OLDEST = 120
YEARS = range(1800, 2200)


def infer_column(reading: Reading, quantity: Quantity) -> str | None:
    form, unit = reading.tokens[quantity.at].form, reading.word(quantity.at + 1)
    if form == "ordinal":
        return None
    if quantity.waited:
        return _only(reading, quantity, {"age"}, "") if _is_in_years(reading, quantity) else None
    if is_age(reading, quantity):
        return _only(reading, quantity, {"age"}, "")
    if _is_year(reading, quantity) and (years := _year_columns(reading.lexicon)):
        return _one_of(reading, quantity, years)
    stranger = _unknown_name(reading, quantity)
    if stranger and not (form == "money" and stranger.start > quantity.at):
        return _by_meaning(reading, quantity, stranger)
    if form == "money":
        return _only(reading, quantity, {stem(word) for word in listed(word_file("related")["money"])}, "$€£")
    if _could_be_age(reading, quantity) and (not quantity.is_bare or _follows_being(reading, quantity)):
        return _only(reading, quantity, {"age"}, "")
    if unit in grammar("unit"):
        return _only(reading, quantity, set(), unit)
    return None


def _is_in_years(reading: Reading, quantity: Quantity) -> bool:
    return "year" in map(stem, reading.words[quantity.at : quantity.end])


def _is_year(reading: Reading, quantity: Quantity) -> bool:
    """As in "before 1990" and "in 2015". After other words, such a number may be a case or any column's value."""
    is_placed = not quantity.is_bare or reading.word(quantity.at - 1) in {"in", "from", "during", "the", "a"}
    has_unit = reading.tokens[quantity.at].form or reading.word(quantity.at + 1) in grammar("unit")
    return bool(quantity.bounds) and quantity.bounds[0][1] in YEARS and is_placed and not has_unit


def is_age(reading: Reading, quantity: Quantity) -> bool:
    """As in "people over 40", "renters under 30" and "in their twenties"."""
    if reading.tokens[quantity.at].form == "decade":
        return True
    follows_value = any(
        one.end == quantity.start and one.entry.role != "column" and not one.plain for one in reading.mentions
    )
    follows_noun = follows_value or bool(reading.people.ending(reading.words, quantity.start))
    return follows_noun and not quantity.is_bare and _could_be_age(reading, quantity)


def _by_meaning(reading: Reading, quantity: Quantity, name: range) -> str | None:
    lexicon, words = reading.lexicon, reading.quote(name.start, name.stop)
    key = nearest_column(lexicon, words.lower(), [key for key in lexicon.columns if lexicon.is_numeric(key)])
    could_be_case = quantity.is_bare and (name.start > quantity.at or name.stop == quantity.at)
    if key:
        reading.fill("", name)
    elif not could_be_case:
        reading.doubts.append(Doubt("unknown_column", words))
    return key


def nearest_column(lexicon: Lexicon, words: str, keys: Sequence[str]) -> str | None:
    """The one of these columns whose name means what the words do, if one clearly does."""
    if not keys:
        return None
    closeness = _vectors(tuple(lexicon.columns[key].name.lower() for key in keys)) @ encoder().embed([words])[0]
    best, second = np.sort(np.append(closeness, 0))[::-1][:2]
    return keys[int(closeness.argmax())] if best >= CLOSE_ENOUGH and best - second >= CLEAR_LEAD else None


@lru_cache(maxsize=64)
def _vectors(names: tuple[str, ...]) -> np.ndarray:
    return encoder().embed(names)


def _unknown_name(reading: Reading, quantity: Quantity) -> range | None:
    """The words that stand where a column's name would, just before the number or else just after it."""
    start = end = grammar("link", "padding", "raise", "lower").skip_back(reading.words, quantity.start)
    while start > end - 3 and reading.is_strange(start - 1):
        start -= 1
    names_rows = (
        end == quantity.start
        and reading.word(end - 1).endswith("s")
        and reading.word(start - 1) in {"for", "on", "many"}
    )
    if start < end and not names_rows:
        return range(start, end)
    stop = quantity.end
    while stop < quantity.end + 2 and reading.is_strange(stop):
        stop += 1
    return range(quantity.end, stop) if stop > quantity.end and not _follows_being(reading, quantity) else None


def _could_be_age(reading: Reading, quantity: Quantity) -> bool:
    unit = reading.word(quantity.at + 1)
    if quantity.operation or reading.tokens[quantity.at].form or (unit in grammar("unit") and stem(unit) != "year"):
        return False
    before = grammar("link").skip_back(reading.words, quantity.start)
    is_had = bool(
        {"have", "has", "had", "with", "got", "get"} & set(reading.words[max(0, before - 1) : quantity.start])
    )
    is_spent = (
        stem(unit) == "year"
        and reading.word(quantity.at + 2) in {"at", "in", "of", "on", "with"}
        and reading.word(quantity.at + 3) != "age"
    )
    has_age = any("age" in terms for terms in reading.lexicon.terms.values())
    return (
        has_age
        and not (is_had or is_spent)
        and reading.word(before - 1) != "for"
        and 0 < quantity.bounds[0][1] <= OLDEST
    )


def _follows_being(reading: Reading, quantity: Quantity) -> bool:
    """As in "I was 30" and "people who are 30"."""
    before = grammar("link").skip_back(reading.words, quantity.start)
    is_person = reading.word(before - 1) in grammar("pronoun") or bool(reading.people.ending(reading.words, before))
    return is_person and bool({"am", "was", "were", "is", "are"} & set(reading.words[before : quantity.start]))


def _only(reading: Reading, quantity: Quantity, terms: set[str], units: str) -> str | None:
    """The numeric column that has one of these terms or units."""
    lexicon = reading.lexicon
    keys = [
        key
        for key, column in lexicon.columns.items()
        if lexicon.is_numeric(key) and (terms & lexicon.terms[key] or (column.unit and column.unit in units))
    ]
    return _one_of(reading, quantity, keys, terms)


def _year_columns(lexicon: Lexicon) -> list[str]:
    spans = {key: lexicon.span(key) for key in lexicon.card.columns}
    return [key for key, span in spans.items() if span and span[0] in YEARS and span[1] in YEARS]


def _one_of(reading: Reading, quantity: Quantity, keys: list[str], terms: Collection[str] = ()) -> str | None:
    """The column whose range holds the number, or failing that whose whole name is a term. Asks back among several."""
    lexicon, value = reading.lexicon, quantity.bounds[0][1] if quantity.bounds else None
    ranges = {key: lexicon.span(key) for key in keys}
    keys = [key for key, span in ranges.items() if value is None or not span or span[0] <= value <= span[1]] or keys
    keys = [key for key in keys if stem(lexicon.columns[key].name.lower()) in terms] or keys
    keys = [TRUE_LABEL] if TRUE_LABEL in keys and value is not None else [key for key in keys if key != TRUE_LABEL]
    if len(keys) > 1:
        reading.doubts.append(Doubt("no_column", reading.quote(quantity.start, quantity.end), options=tuple(keys)))
    return keys[0] if keys else None
