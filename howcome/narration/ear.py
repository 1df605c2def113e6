"""Words for the ear: a number with its unit, the shorthand in users' own names and values, and pauses."""

import re
from collections.abc import Collection
from datetime import date

from howcome.language.english import plural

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
LARGE = ("million", "billion", "trillion")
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
PLAIN = re.compile(r"(?:[A-Za-z ,:;'’“”?!]|-(?=[a-z]))*\.?")
MONEY = re.compile(rf"({_any_of(CURRENCIES)})([−-]?)({_FIGURE})(?: ?(thousand|million|billion|k|M|bn)\b)?")
ABBREVIATION = re.compile(rf"(?<![\w.])({_any_of(ABBREVIATIONS)})(?!\w)")
SIGN, CURRENCY = re.compile(_any_of(SIGNS)), re.compile(_any_of(CURRENCIES))
MAGNITUDES = {"k": "thousand", "M": "million", "bn": "billion"}
# A unit that is a bare letter needs its space: "1990s" and "12V" may well be a decade and an id.
MEASURE = re.compile(
    rf"(?<![\w.])({_FIGURE}(?: (?:thousand|million|billion))?)(?: |(?![A-Za-z]\b))({_UNIT})([²³])?"
    rf"(?:/({_UNIT}|[a-z]+)([²³])?)?(?![\w'’])"
)
RATE = re.compile(rf"\b([a-z]{{2,}}|h)/({_UNIT}|hour|day|week|month|year|person)\b")
RANGE = re.compile(rf"(?<![\w.,/-])(?<!\bcase )(?<!\bid )({_FIGURE})-({_FIGURE})(?![\w/-])", re.I)


def quantity(figure: str, unit: str | None = None) -> str:
    """A written figure and its unit: "minus 30 dollars", "1.23 million euros", "148 milligrams per decilitre"."""
    sign, figure = ("minus ", figure[1:]) if figure.startswith("−") else ("", figure)
    digits, thousands = figure.replace(",", ""), figure.count(",")
    if 2 <= thousands <= len(LARGE) + 1 and len(digits.rstrip("0")) <= 4:
        figure = f"{int(digits) / 1000**thousands:g} {LARGE[thousands - 2]}"
    return sign + (spoken(f"{figure} {unit}") if unit else figure)


def spoken(text: str) -> str:
    """A name or a value from a table or a card, which may hold anything: "<10 h/week", "$50k", "2024-03-05"."""
    if PLAIN.fullmatch(text):
        return text
    text = re.sub(r"(?<![\w-])\d{4}-\d\d-\d\d(?![\w-])", _date, text)
    text = re.sub(r"\bP\(([^()]*)\)", lambda found: f"the probability of {found[1].replace('|', ' given ')}", text)
    text = MONEY.sub(lambda found: f"{found[2]}{found[3]}{_magnitude(found[4])} {found[1]}", _categories(text))
    return _without_symbols(MEASURE.sub(_measure, text))


def with_pauses(text: str) -> str:
    """A voice doesn't pause at a bracket or at the end of a line, so these become commas and full stops."""
    bullet = re.compile(r"^(?:[-*•·–>]|#+)\s+(“?[a-z](?=[a-z]))?")
    lines = (bullet.sub(lambda found: (found[1] or "").upper(), line.strip()) for line in text.splitlines())
    text = " ".join(line if re.search(r"[.!?:;,…][\"”'’)*]*$", line) else f"{line}." for line in lines if line)
    text = re.sub(r"\bSay [\"“][^.]*", lambda order: re.sub(r"[\"“”]", ", ", order[0]), text)
    text = re.sub(r"[()\[\]{}|—–]", ", ", text.replace("…", "."))
    text = re.sub(r"[\"“”*`]|(?<!\w)['‘’]|['‘’](?!\w)", "", text)
    text = " ".join(re.sub(r"[^\w\s.,;:!?'’-]|_", " ", text).split())
    text = re.sub(r" (?=[.,;:!?](?!\d))", "", text)
    return re.sub(r",+(?=[.,;:!?])|(?<=[.;:!?]),|^[,. ]+|(?<=[.!?])\.+", "", text).strip()


def for_the_ear(text: str) -> str:
    """Any text that is not made of messages."""
    return with_pauses(spoken(text))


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
    low, high = (float(figure.replace(",", "")) for figure in found.groups())
    is_id = any(re.fullmatch(r"0\d+|\d{5,}", figure) for figure in found.groups())
    return found[0] if is_id or low >= high else f"{found[1]} to {found[2]}"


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
    noun, *rest = re.split(r"(?= [A-Z])", name, maxsplit=1)
    return name if name in UNCOUNTED else plural(noun) + "".join(rest)


def _without_symbols(text: str) -> str:
    text = ABBREVIATION.sub(lambda found: ABBREVIATIONS[found[1]], text)
    text = re.sub(r"(?<=\d)e([-+])0?(\d{1,3})\b", r" times 10 to the power \1\2", text)
    text = re.sub(r"(?<![\w.,])-(?=\d)", "−", text)
    text = re.sub(r"(?<=\w)–(?=[−\d])", " to ", text)
    text = re.sub(r"(?<=\d)/(?=\d+\b(?!/))(?<!/\d/)(?<!/\d\d/)", " out of ", text)
    text = re.sub(r"(?<=[^\W\d_])/(?=[^\W\d_])", " or ", RATE.sub(_rate, text).replace("and/or", "or"))
    text = SIGN.sub(lambda found: f" {SIGNS[found[0]]} ", text)
    text = CURRENCY.sub(lambda found: f" {_plural(CURRENCIES[found[0]])} ", text)
    return re.sub(r"\b(is|was|are|were|of) +is\b", r"\1", text)
