"""How well a number, by its size and its unit, suits a column."""

from howcome.language.parsing.quantities import Quantity
from howcome.language.parsing.reading import Reading
from howcome.language.parsing.words import grammar, stem, word_file

JUST_OUTSIDE, FAR_OUTSIDE = -0.03, -0.2
LONGEST_RANKING = 20
MOST_YEARS = 50


def could_hold(reading: Reading, key: str, quantity: Quantity) -> bool:
    """An ordinal is a value only of a short scale: "third class"."""
    is_long_scale = (reading.lexicon.columns[key].range or (0, 0))[1] > LONGEST_RANKING
    return reading.lexicon.takes_numbers(key) and not (reading.tokens[quantity.at].form == "ordinal" and is_long_scale)


def size_fit(reading: Reading, key: str, quantity: Quantity) -> float:
    """0 for a number within the column's range, and less for one outside it."""
    span = reading.lexicon.span(key)
    if not span or quantity.operation == "scale":
        return 0
    (low, high), value = span, quantity.bounds[0][1] if quantity.bounds else quantity.amount
    value *= unit_ratio(reading, quantity, key)
    if quantity.operation == "add":
        return 0 if (high - low) / 500 <= abs(value) <= high - low else FAR_OUTSIDE
    return 0 if low <= value <= high else JUST_OUTSIDE if low / 3 <= value <= 3 * high else FAR_OUTSIDE


def unit_fit(reading: Reading, key: str, quantity: Quantity) -> float:
    unit = "percent" if reading.tokens[quantity.at].form == "percent" else reading.word(quantity.at + 1)
    if unit not in grammar("unit") and unit != "percent":
        return 0
    if unit == "times" and reading.word(quantity.at + 3) in grammar("period"):
        return 0.1 * ("per" in reading.lexicon.columns[key].name.split())
    is_named = not reading.lexicon.terms[key].isdisjoint(reading.lexicon.matches(unit))
    return 0.1 * (is_named or stem(reading.lexicon.columns[key].unit or "") == stem(unit))


def unit_ratio(reading: Reading, quantity: Quantity, key: str) -> float:
    """12 for "two years" of a column that is known to count months."""
    said = stem(reading.word(quantity.at + 1))
    held = {stem(reading.lexicon.columns[key].unit or ""), *reading.lexicon.terms[key]}
    for sizes in word_file("numbers")["units"]:
        if said in sizes and said not in held and quantity.operation != "scale" and len(own := held & set(sizes)) == 1:
            return sizes[said] / sizes[own.pop()]
    return 1


def unit_is_open(reading: Reading, quantity: Quantity, key: str) -> bool:
    """The words say years, and the column has no unit but values too large to be years of anything but age."""
    column, terms = reading.lexicon.columns[key], reading.lexicon.terms[key]
    is_unitless = not column.unit and terms.isdisjoint({"age", "year", "month"})
    return is_unitless and stem(reading.word(quantity.at + 1)) == "year" and (column.range or (0, 0))[1] > MOST_YEARS
