"""The column of a number that comes with none of the card's words."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from howcome.core.question import Doubt
from howcome.language.embeddings import encoder
from howcome.language.parsing.lexicon import Lexicon
from howcome.language.parsing.quantities import Quantity
from howcome.language.parsing.reading import Reading
from howcome.language.parsing.roles import follows_people
from howcome.language.parsing.words import grammar, is_content, listed, stem, word_file

CLOSE_ENOUGH = 0.55
CLEAR_LEAD = 0.06
AGE_AFTER = {"i", "he", "she", "they", "you", "who", "that", "and", "or", "but"}


def infer_column(reading: Reading, quantity: Quantity) -> str | None:
    lexicon = reading.lexicon
    if reading.tokens[quantity.at].form == "ordinal":
        return None
    if stranger := _unknown_name(reading, quantity):
        words = reading.quote(stranger.start, stranger.stop)
        key = nearest_column(lexicon, words.lower(), [key for key in lexicon.columns if lexicon.is_numeric(key)])
        if key:
            reading.fill("", stranger)
            return key
        if not (
            quantity.is_bare
            and stranger.start > quantity.at
            and reading.word(quantity.at - 1) not in grammar("link", "relative")
        ):
            reading.doubts.append(Doubt("unknown_column", words))
        return None
    if reading.tokens[quantity.at].form == "money":
        return _only(reading, quantity, {stem(word) for word in listed(word_file("related")["money"])}, "$€£")
    if _sounds_like_age(reading, quantity):
        return _only(reading, quantity, {"age"}, "")
    unit = reading.word(quantity.at + 1)
    return _only(reading, quantity, set(), unit) if unit in grammar("unit") else None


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
    """The words that stand where a column's name would."""

    def is_strange(at: int) -> bool:
        word = reading.word(at)
        known = word in reading.common or word in reading.people or word in grammar("unit", "padding")
        is_named = any(
            at in mention.places and mention.entry.role != "column" and not mention.plain
            for mention in reading.mentions
        )
        return is_content(word) and not known and not is_named and at not in reading.slots

    end = grammar("link", "padding", "raise", "lower").skip_back(reading.words, quantity.start)
    start = end
    while start > end - 3 and is_strange(start - 1):
        start -= 1
    stop = quantity.end
    while stop < quantity.end + 2 and is_strange(stop):
        stop += 1
    is_people = (
        end == quantity.start
        and reading.word(end - 1).endswith("s")
        and reading.word(start - 1) in {"for", "on", "many", "of", "among"}
    )
    if start < end and not is_people:
        return range(start, end)
    return (
        range(quantity.end, stop)
        if stop > quantity.end and not _sounds_like_age(reading, quantity, strictly=True)
        else None
    )


def _sounds_like_age(reading: Reading, quantity: Quantity, *, strictly: bool = False) -> bool:
    if reading.tokens[quantity.at].form == "decade":
        return True
    unit = reading.word(quantity.at + 1)
    if quantity.operation or reading.tokens[quantity.at].form or (unit in grammar("unit") and stem(unit) != "year"):
        return False
    before = grammar("link").skip_back(reading.words, quantity.start)
    link = reading.words[before : quantity.start]
    if {"have", "has", "had"} & set(link) or reading.word(before - 1) == "with":
        return False
    if quantity.is_bare:
        return bool({"am", "was", "were", "is", "are"} & set(link)) and reading.word(before - 1) in AGE_AFTER | {
            "people"
        }
    after_value = any(mention.end == before and mention.entry.role != "column" for mention in reading.mentions)
    is_plain = follows_people(reading, quantity.start) or after_value or reading.word(before - 1) in AGE_AFTER
    return is_plain or (
        not strictly and (reading.word(before - 1).endswith("s") or reading.word(before - 1) in {"for", "the"})
    )


def _only(reading: Reading, quantity: Quantity, terms: set[str], units: str) -> str | None:
    """The numeric column that has one of these terms or units. Asks back where several could hold the number."""
    lexicon = reading.lexicon
    keys = [
        key
        for key, column in lexicon.columns.items()
        if lexicon.is_numeric(key) and (terms & lexicon.terms[key] or (column.unit and column.unit in units))
    ]
    value = quantity.bounds[0][1] if quantity.bounds else None
    ranges = {key: lexicon.columns[key].range for key in keys}
    keys = [key for key, span in ranges.items() if value is None or not span or span[0] <= value <= span[1]] or keys
    keys = [key for key in keys if lexicon.terms[key] == terms] or keys
    if len(keys) > 1:
        reading.doubts.append(Doubt("which_column", reading.quote(quantity.start, quantity.end), options=tuple(keys)))
    return keys[0] if keys else None
