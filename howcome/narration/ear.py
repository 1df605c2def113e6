"""Text made fit to be spoken: no symbols, units in words, long numbers rounded."""

import re
from collections import Counter
from collections.abc import Collection
from datetime import date
from decimal import ROUND_HALF_UP, Decimal

MOST_DIGITS_SAID = 4

CURRENCIES = {"$": "dollar", "€": "euro", "£": "pound", "₹": "rupee", "¥": "yen"}
UNITS = {
    "%": "percent", "pp": "percentage point", "°C": "degree Celsius", "°F": "degree Fahrenheit", "°": "degree",
    "mm": "millimetre", "cm": "centimetre", "m": "metre", "km": "kilometre", "ft": "foot", "sq ft": "square foot",
    "sqft": "square foot", "mi": "mile", "mph": "mile an hour", "µg": "microgram", "μg": "microgram",
    "mg": "milligram", "g": "gram", "kg": "kilogram", "lb": "pound", "lbs": "pound", "oz": "ounce",
    "ml": "millilitre", "mL": "millilitre", "dl": "decilitre", "dL": "decilitre", "L": "litre", "mmol": "millimole",
    "µU": "microunit", "μU": "microunit", "ms": "millisecond", "s": "second", "min": "minute", "h": "hour",
    "hr": "hour", "yr": "year", "yrs": "year", "W": "watt", "kW": "kilowatt", "kWh": "kilowatt hour", "V": "volt",
    "mmHg": "millimetre of mercury", "mm Hg": "millimetre of mercury", "hPa": "hectopascal", "dB": "decibel",
    "Hz": "hertz", "lx": "lux", "ppm": "part per million", "bpm": "beat a minute", "kcal": "kilocalorie",
    "MB": "megabyte", "GB": "gigabyte",
} | CURRENCIES  # fmt: skip
UNCOUNTED = {"percent", "yen", "hertz", "lux"}
POWERS = {"²": "square ", "³": "cubic ", None: ""}
SIGNS = {
    "<=": "is at most", "≤": "is at most", ">=": "is at least", "≥": "is at least", "!=": "is not", "≠": "is not",
    "<": "is under", ">": "is over", "=": "is", "≈": "is about", "±": "plus or minus", "×": "times", "→": "to",
    "−": "minus", "+": "plus", "~": "about", "&": "and", "#": "number", "@": "at", "÷": "divided by", "²": "squared",
    "%": "percent",
}  # fmt: skip
ABBREVIATIONS = {"e.g.": "for example", "i.e.": "that is", "vs.": "against", "vs": "against", "etc.": "and so on."}


def _any_of(options: Collection[str]) -> str:
    return "|".join(map(re.escape, sorted(options, key=len, reverse=True)))


_FIGURE = r"\d+(?:,\d{3})*(?:\.\d+)?"
_UNIT = _any_of(UNITS)
NUMBER = re.compile(rf"(?<![\w.,/]){_FIGURE}(?![^\W_]|[./]\w)")
MONEY = re.compile(rf"({_any_of(CURRENCIES)})([−-]?)({_FIGURE})(?: ?(thousand|million|billion|k|M|bn)\b)?")
MAGNITUDES = {"k": "thousand", "M": "million", "bn": "billion"}
# A unit that is a bare letter needs its space: "1990s" and "12V" may well be a decade and an id.
MEASURE = re.compile(
    rf"(?<![\w.])({_FIGURE}(?: (?:thousand|million|billion))?)(?: |(?![A-Za-z]\b))({_UNIT})([²³])?"
    rf"(?:/({_UNIT}|[a-z]+)([²³])?)?(?![\w'’])"
)
RATE = re.compile(rf"\b([a-z]{{2,}}|h)/({_UNIT}|hour|day|week|month|year|person)\b")
LIMIT_BEFORE = re.compile(r"\b(?:to|from|least|most|under|over|above|below|than|by|between|case|id) (?:minus )?$", re.I)
HEDGE_BEFORE = re.compile(r"\b(?:about|around|roughly|nearly|almost|minus|plus|usual|typical|average) $", re.I)
RANGE = re.compile(rf"(?<![\w.,/-])(?<!\bcase )(?<!\bid )({_FIGURE})-({_FIGURE})(?![\w/-])", re.I)


def for_the_ear(text: str, *, exact: Collection[float] = ()) -> str:
    """`text` as a voice should read it. Numbers in `exact` are never rounded."""
    text = _as_sentences(text)
    text = re.sub(r"(?<![\w-])\d{4}-\d\d-\d\d(?![\w-])", _date, text)
    text = re.sub(r"\bP\(([^()]*)\)", lambda found: f"the probability of {found[1].replace('|', ' given ')}", text)
    text = _categories(text)
    text = re.sub(rf"(?<=\d) \((?={_FIGURE}%\))", " (or ", text)
    text = re.sub(r"\bSay [\"“][^.]*", lambda order: re.sub(r"[\"“”]", ", ", order[0]), text)
    text = MONEY.sub(lambda found: f"{found[2]}{found[3]}{_magnitude(found[4])} {found[1]}", text)
    text = MEASURE.sub(_measure, text)
    text = _without_symbols(text)
    return _tidy(_rounded(text, exact))


def _as_sentences(text: str) -> str:
    """A list's items become sentences, as a voice doesn't pause at the end of a line."""
    bullet = re.compile(r"^(?:[-*•·–>]|#+)\s+(“?[a-z](?=[a-z]))?")
    lines = (bullet.sub(lambda found: (found[1] or "").upper(), line.strip()) for line in text.splitlines())
    return " ".join(line if re.search(r"[.!?:;,…][\"”'’)*]*$", line) else f"{line}." for line in lines if line)


def _date(found: re.Match[str]) -> str:
    try:
        day = date.fromisoformat(found[0])
    except ValueError:
        return found[0]
    return f"{day.day} {day:%B} {day.year}"


def _categories(text: str) -> str:
    """The shorthand that tables name their categories in: 18-25, <10, A-, N/A."""
    text = RANGE.sub(_range, text)
    text = re.sub(
        r"(?<![\w)])(<=|>=|[<>≤≥])(?=[$€£]?\d)", lambda found: f"{SIGNS[found[1]].removeprefix('is ')} ", text
    )
    text = re.sub(r"(?<![\w-])([A-Z]{1,2})-(?![\w-]| (?:and|or) )", r"\1 minus", text)
    return re.sub(r"(?i)\bn/a\b", "not applicable", text)


def _range(found: re.Match[str]) -> str:
    """Figures that fall, start with 0 or are long and bare are an id's."""
    is_id = any(re.fullmatch(r"0\d+|\d{5,}", figure) for figure in found.groups())
    return found[0] if is_id or _value(found[1]) >= _value(found[2]) else f"{found[1]} to {found[2]}"


def _magnitude(written: str | None) -> str:
    return f" {MAGNITUDES.get(written, written)}" if written else ""


def _measure(found: re.Match[str]) -> str:
    figure, unit, power, per, per_power = found.groups()
    name = UNITS[unit] if figure == "1" else _plural(UNITS[unit])
    rate = f" per {POWERS[per_power]}{UNITS.get(per, per)}" if per else ""
    return f"{figure} {POWERS[power]}{name}{rate}"


def _rate(found: re.Match[str]) -> str:
    unit, per = found.groups()
    return f"{_plural(UNITS[unit]) if unit in UNITS else unit} per {UNITS.get(per, per)}"


def _plural(name: str) -> str:
    if name in UNCOUNTED:
        return name
    if name.endswith("foot"):
        return name.replace("foot", "feet")
    return re.sub(r"(?= (?:of|an?|per|[A-Z]\w+)\b)|$", "s", name, count=1)


def _without_symbols(text: str) -> str:
    text = re.sub(rf"(?<![\w.])({_any_of(ABBREVIATIONS)})(?!\w)", lambda found: ABBREVIATIONS[found[1]], text)
    text = re.sub(r"(?<=\d)e([-+])0?(\d{1,3})\b", r" times 10 to the power \1\2", text)
    text = re.sub(r"(?<![\w.,])-(?=\d)", "−", text)
    text = re.sub(r"(?<=\w)–(?=[−\d])", " to ", text)
    text = re.sub(r"(?<=\d)/(?=\d+\b(?!/))(?<!/\d/)(?<!/\d\d/)", " out of ", text)
    text = re.sub(r"(?<=[^\W\d_])/(?=[^\W\d_])", " or ", RATE.sub(_rate, text).replace("and/or", "or"))
    text = re.sub(_any_of(SIGNS), lambda found: f" {SIGNS[found[0]]} ", text)
    text = re.sub(_any_of(CURRENCIES), lambda found: f" {_plural(CURRENCIES[found[0]])} ", text)
    text = re.sub(r"[()\[\]{}|—–]", ", ", text.replace("…", "."))
    text = re.sub(r"[\"“”*`]|(?<!\w)['‘’]|['‘’](?!\w)", "", text)
    text = re.sub(r"[^\w\s.,;:!?'’-]|_", " ", text)
    return re.sub(r"\b(is|was|are|were|of) is\b", r"\1", " ".join(text.split()))


def _rounded(text: str, exact: Collection[float]) -> str:
    """Numbers that would sound the same when rounded stay as they are, and so do limits, which advice is made of."""
    values = {_value(written) for written in NUMBER.findall(text)}
    sharing = Counter(map(_round, values))
    kept = {abs(number) for number in exact}

    def say(found: re.Match[str]) -> str:
        written, before = found[0], text[max(0, found.start() - 20) : found.start()]
        if written.isdigit():  # An amount is written with commas; an id or a year isn't.
            return written
        value = _value(written)
        near = _round(value)
        if near == value:
            return _in_millions(value) or written
        short = len(re.sub(r"\D", "", written).rstrip("0")) <= MOST_DIGITS_SAID
        sounds_certain = near in (1, 100)
        if short or sounds_certain or sharing[near] > 1 or float(value) in kept or LIMIT_BEFORE.search(before):
            return written
        return ("" if HEDGE_BEFORE.search(before) else "about ") + (_in_millions(near) or f"{near.normalize():,f}")

    return NUMBER.sub(say, text)


def _value(written: str) -> Decimal:
    return Decimal(written.replace(",", ""))


def _round(value: Decimal) -> Decimal:
    digits = 2 if value < 1 else 3
    return value.quantize(Decimal(1).scaleb(value.adjusted() - digits + 1), ROUND_HALF_UP)


def _in_millions(value: Decimal) -> str | None:
    for power, name in ((12, "trillion"), (9, "billion"), (6, "million")):
        if value.adjusted() >= power:
            return f"{value.scaleb(-power).normalize():,f} {name}"
    return None


def _tidy(text: str) -> str:
    text = re.sub(r" (?=[.,;:!?](?!\d))", "", text)
    text = re.sub(r",+(?=[.,;:!?])|(?<=[.;:!?]),|^[,. ]+|(?<=[.!?])\.+", "", text)
    return re.sub(r"(^|[.!?] )the probability", r"\1The probability", text).strip()
