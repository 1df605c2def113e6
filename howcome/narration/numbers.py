"""Numbers as people write them."""

import math
import re
import unicodedata

from howcome.core.card import Column
from howcome.language.english import singular
from howcome.narration import ear

MOST_DIGITS_SAID = 4
SMALL = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


def to_figures(number: float, figures: int) -> float:
    return float(f"{number:.{figures}g}")


def written(number: float, *, grouped: bool = True) -> str:
    """With at most two decimals, or three significant figures where that is more."""
    decimals = max(2, 2 - math.floor(math.log10(abs(number)))) if number else 0
    text = f"{abs(number):{',' if grouped else ''}.{0 if abs(number) >= 10_000 else decimals}f}"
    return ("−" if number < 0 else "") + (text.rstrip("0").rstrip(".") if "." in text else text)


def is_currency(unit: str) -> bool:
    return bool(unit) and unicodedata.category(unit[-1]) == "Sc"


def in_its_unit(number: float, column: Column | None) -> float:
    """A 52 in a column of thousands is 52,000."""
    if column is None or column.scale == 1:
        return number
    scaled = to_figures(number * column.scale, 12)
    return round(scaled) if abs(scaled) >= 100 else scaled


def amount(number: float, column: Column | None) -> str:
    """With the column's unit."""
    number = in_its_unit(number, column)
    text = written(number, grouped=column is None or column.quantity)
    unit = column.unit if column else None
    if not unit:
        return text
    if is_currency(unit):
        cents = "0" if text[-2:-1] == "." else ""
        return f"{'−' if number < 0 else ''}{unit}{text.lstrip('−')}{cents}"
    if unit.startswith(("%", "°")):
        return text + unit
    return f"{text} {singular(unit) if number == 1 and len(unit) > 3 else unit}"


def spoken_amount(number: float, column: Column | None, *, exact: bool = True) -> str:
    """Unless it must be `exact`, as a limit or a change must, a long number is rounded and called "about" that."""
    is_amount, number = column is None or column.quantity, in_its_unit(number, column)
    figure = written(number, grouped=is_amount)
    is_long = is_amount and not exact and len(re.sub(r"\D", "", figure).strip("0")) > MOST_DIGITS_SAID
    figure, unit = written(rough(number, column)) if is_long else figure, column.unit if column else None
    if unit and number == 1 and len(unit) > 3:
        unit = singular(unit)
    return "about " * is_long + ear.quantity(figure, unit)


def rough(number: float, column: Column | None, figures: int = 3) -> float:
    """With more figures where it takes more to place it in its column's range. A year keeps them all."""
    if column and number:
        span = column.range[1] - column.range[0] if column.range else 0
        if not column.quantity and (abs(number) >= 1000 or not span):
            figures = 6
        elif span and column.range and column.range[0] <= number <= column.range[1]:
            figures = max(figures, 2 + math.ceil(math.log10(abs(number) / span)))
            figures = max(figures, 3) if max(100, span / 2) <= abs(number) < 1000 else figures
    if abs(number) >= 100:
        return round(to_figures(number, min(figures, len(str(int(abs(number)))))))
    return to_figures(number, figures)


def within_reason(number: float, column: Column | None) -> float:
    """Without decimals finer than about a hundredth of the column's range, but never rounded to nothing."""
    span = column.range[1] - column.range[0] if column and column.range else 0
    if not 0 < span < 100:
        return number
    return round(number, 2 - math.floor(math.log10(span))) or to_figures(number, 1)


def tidied(number: float, column: Column, figures: int) -> float:
    """A long value without the decimals that tell a reader nothing: 70.81 as 70.8, and 4,751.3 as 4,751."""
    if to_figures(number, 3) == number or column.scale != 1 or is_currency(column.unit or ""):
        return number
    if abs(number) >= 100 and column.range and column.range[1] - column.range[0] < 10:
        return within_reason(number, column)
    return round(number) if abs(number) >= 100 else rough(number, column, figures)


def roughly(number: float, column: Column | None, figures: int = 3) -> str:
    return amount(rough(number, column, figures), column)


def percent(share: float) -> str:
    """Never 0% or 100% for something that is not."""
    if 0 < share < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= share < 1 else f"{share:.0%}"


def beside(share: float, line: float, scale: int = 100) -> str:
    """`share` out of `scale`, with the decimals that it takes to tell it from a threshold, and from none and all."""
    least = 0 if scale == 100 else 2
    for decimals in range(least, least + 5):
        marks = (line, 0, 1) if decimals < least + 2 else (line,)
        if all(share == mark or round(share * scale, decimals) != round(mark * scale, decimals) for mark in marks):
            break
    return f"{share * scale:.{decimals}f}"


def in_ten(share: float) -> str:
    """Fits "… of them"."""
    if share in (0, 1):
        return "all" if share else "none"
    tenths = round(share * 10)
    return {0: "hardly any", 5: "about half", 10: "nearly all"}.get(tenths, f"{tenths} in 10")


def how_many(share: float) -> str:
    """For readers who get no figures. Fits "… of them"."""
    bands = ((1, "all"), (0.95, "almost all"), (0.6, "most"), (0.4, "about half"), (0.15, "some"), (1e-9, "only a few"))
    return next((words for least, words in bands if share >= least), "none")


def signed(number: float, *, probability: bool) -> str:
    size = (
        f"{abs(number):.{3 if 0.0005 <= abs(number) < 0.01 else 2}f}"
        if probability
        else written(to_figures(abs(number), 3))
    )
    return size if set(size) <= set("0.") else ("−" if number < 0 else "+") + size


def small(count: int) -> str:
    return SMALL[count] if count < len(SMALL) else f"{count:,}"


def ordinal(rank: int) -> str:
    if rank <= len(ORDINALS):
        return ORDINALS[rank - 1]
    return f"{rank}{'th' if rank % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(rank % 10, 'th')}"
