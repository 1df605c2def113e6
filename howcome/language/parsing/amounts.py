"""The figure that a mention gives for a column."""

import re
from math import inf

from howcome.core.case import Cell
from howcome.core.question import Doubt
from howcome.language.parsing.lexicon import Entry, Lexicon, term_of
from howcome.language.parsing.message import Message
from howcome.language.parsing.numbers import plain
from howcome.language.parsing.reading import Mention, Reading
from howcome.language.parsing.units import conversion, unit_after, units_of
from howcome.language.parsing.words import listed, word_lists

LONGEST_IN_YEARS = 60
"""A length of time with no unit, that runs to more than this, is unlikely to be in years."""
WIDEST_SCALE = 20
NUMBER = re.compile(r"\d+(?:\.\d+)?")


def amount_of(mention: Mention, key: str, reading: Reading) -> float | None:
    assert mention.number_at is not None
    amount = amount_at(reading.message, mention.number_at, key, reading.lexicon)
    if amount is None:
        reading.ask_back(Doubt("no_value", reading.message.quote(range(mention.number_at, mention.number_at + 2)), key))
    return amount


def amount_at(message: Message, at: int, key: str, lexicon: Lexicon) -> float | None:
    """In the column's own unit. None where that may be another than the one said, and the card doesn't tell."""
    token, said, (low, high) = message.tokens[at], unit_after(message, at), lexicon.span(key) or (-inf, inf)
    number, factor = token.number or 0, conversion(said, lexicon, key)
    if token.form in ("percent", "share") and low >= 0 and high <= 1:
        return plain(number / 100)
    if (
        factor is None
        and said in ("year", "yr")
        and LONGEST_IN_YEARS < high < 1000
        and "age" not in units_of(lexicon, key)
    ):
        return None
    scale = lexicon.columns[key].scale if key in lexicon.columns else 1
    # Answers show a column of thousands in full, but whoever knows the table may give its own figure.
    is_as_in_the_table = token.form != "money" and number <= high and number / scale < low
    return plain(number * (factor or 1) / (1 if is_as_in_the_table else scale))


def is_percentage(key: str, lexicon: Lexicon) -> bool:
    """Then "10% lower" is ten points."""
    return lexicon.columns[key].unit == "%" or not {"percent", "percentag", "pct"}.isdisjoint(units_of(lexicon, key))


def end_of_scale(key: str, end: str, lexicon: Lexicon) -> float | None:
    """Only a rating has a best value. In any other column the extreme is somebody's own figure."""
    low, high = lexicon.span(key) or (-inf, inf)
    is_scale = lexicon.columns[key].kind != "count" and high - low <= WIDEST_SCALE and low % 1 == high % 1 == 0
    return plain(high if end == "max" else low) if is_scale else None


def is_in_its_name(mention: Mention, entry: Entry) -> bool:
    """Whether its number only helps to name a value or a yes: "one year", "a balance over 500"."""
    has_it = mention.number is not None and any(term_of(mention.number) in name for name in entry.terms)
    if entry.sort == "value":
        return has_it or len(mention.tokens) > 1
    return entry.sort == "yes" and mention.span.sign in ("=", "!=") and has_it


def named_bound(key: str, number: float, lexicon: Lexicon) -> str | None:
    """ "<" or ">", for a yes/no column that is named for this very bound: "balance_geq_500"."""
    words = {word for phrase in lexicon.named(key).phrases[:2] for word in phrase.split()}
    found = (sign for sign, names in word_lists()["bounds"].items() if words.intersection(listed(names)))
    return next(found, None) if str(plain(number)) in words else None


def value_holding(number: float, key: str, lexicon: Lexicon) -> Entry | None:
    """Of categories that are numbers or spans of them: "2", "18-64", "65+", "<5"."""
    values = [entry for entry in lexicon.by_key[key] if entry.value is not None]
    if values and values[0].sort == "yes" and number in (0, 1) and lexicon.span(key) is None:
        return values[not number]
    fitting = [entry for entry in values if _holds(entry.value, number)]
    return fitting[0] if len(fitting) == 1 else None


def _holds(value: Cell, number: float) -> bool:
    text = str(int(value) if isinstance(value, bool) else value).casefold()
    ends = [float(found) for found in NUMBER.findall(text)]
    if len(ends) != 1:
        return len(ends) == 2 and ends[0] <= number <= ends[1]
    if re.search(r"<|under|below|less", text):
        return number < ends[0] or ("=" in text and number == ends[0])
    if re.search(r">|\+|over|above|more|plus", text):
        return number > ends[0] or (number == ends[0] and bool(re.search(r"=|\+|plus|or", text)))
    return number == ends[0]
