"""Numbers and dates as people write them in a table's cells."""

import re
import unicodedata
import warnings
from collections.abc import Callable
from pathlib import Path

import pandas as pd
from pandas.tseries.api import guess_datetime_format

from howcome.core.errors import HowcomeError
from howcome.models.cells import is_text

# What pandas.read_csv takes for missing by default, and so what most models were fitted with.
MISSING = [
    *("", "NA", "N/A", "n/a", "<NA>", "#N/A", "#NA", "#N/A N/A", "NULL", "null", "None"),
    *("NaN", "nan", "-NaN", "-nan", "1.#IND", "-1.#IND", "1.#QNAN", "-1.#QNAN"),
]
FIRST_LOOK = 200

_NUMBER = r"\s*[-+−]?([1-9]\d{{0,2}}([{group}\s'’]\d{{3}})+|\d+|(?={mark}\d))({mark}\d+)?([eE][-+]?\d+)?\s*"
NUMBERS = {
    ".": re.compile(_NUMBER.format(group=",", mark=r"\.")),
    ",": re.compile(_NUMBER.format(group=".", mark=",")),
}
DATE = re.compile(r"\s*(\d{1,4}[-/. ](\d{1,2}|[^\W\d]{3,9})[-/. ]\d{2,4}|[^\W\d]{3,9}\.? \d{1,2},? \d{4})([T ].*)?")
TRUTH = re.compile(r"\s*(true|false)\s*", re.IGNORECASE)
# "$1,200", "(300)", "300-" and "12 kg". Not "12k" or "45%", which may stand for 12,000 or 0.45.
AMOUNT = re.compile(
    r"(?P<minus>[-−(]?)(?P<sign>[$€£¥₹]?) ?(?P<digits>[-−]?[\d.,]\d*+(?:[.,'’ ]\d++)*+) ?"
    r"(?P<unit>[$€£¥₹]|(?![kKmMbB]\b|(?i:bn|mn|\w+llion|thousand|lakh|cr))°?[^\W\d_][\w/]{0,9})?(?P<after>[-)]?)"
)
PLACEHOLDER = re.compile(r"[-–—?.]*|#[A-Z/0]+[!?]|(?i:n\.?a\.?)")


def decimal_mark(frame: pd.DataFrame, path: Path, *, comma_separated: bool) -> str:
    """The mark that the table's numbers use, judged from the columns that pandas left as text."""
    fitting = {
        name: {mark for mark, pattern in NUMBERS.items() if _all_match(cells, pattern)}
        for name, cells in frame.items()
        if is_text(cells) and cells.astype(str).str.contains(r",|\d\.\d{3}\.\d{3}").any()
    }
    if any(marks == {","} and not (comma_separated and _is_dotted(frame[name])) for name, marks in fitting.items()):
        return ","
    unsure = [name for name, marks in fitting.items() if len(marks) == 2]
    has_points = {"."} in fitting.values() or (frame.select_dtypes(float) % 1 > 0).any(axis=None)
    if unsure and not (comma_separated or has_points):
        example = next(cell for cell in frame[unsure[0]] if "," in str(cell))
        raise HowcomeError(
            f'In {path}, "{example}" in the column "{unsure[0]}" could be thousands or a fraction. '
            "Save the file with a decimal point and no thousands separator."
        )
    return "."


def _is_dotted(cells: pd.Series) -> bool:
    """With no comma, "1.234.567" may as well be a version or an account's number."""
    return not cells.astype(str).str.contains(",", regex=False).any()


def check_points(frame: pd.DataFrame, as_text: Callable[[], pd.DataFrame], path: Path) -> None:
    """Where commas don't separate the cells, 7.961 is as likely to be thousands, unless another number shows it."""
    fractions = [name for name, cells in frame.select_dtypes(float).items() if (cells % 1 > 0).any()]
    if not fractions or any(
        (frame[name].abs() >= 1000).any() or frame[name].abs().between(1e-9, 0.9999).any() for name in fractions
    ):
        return
    written = as_text()
    if all(_all_match(written[name], NUMBERS[","]) for name in fractions):
        example = next(cell for cell in written[fractions[0]] if "." in str(cell))
        raise HowcomeError(
            f'In {path}, "{example}" in the column "{fractions[0]}" could be thousands or a fraction. '
            "Save the file with commas between its cells, a decimal point and no thousands separator."
        )


def typed(cells: pd.Series, mark: str, *, had_gaps: bool) -> pd.Series:
    """A column as numbers or dates, where all its cells are. `had_gaps` undoes what empty rows did to its dtype."""
    if is_text(cells):
        if _all_match(cells, TRUTH):
            return cells.map(lambda cell: str(cell).strip().lower() == "true", na_action="ignore").infer_objects()
        if fitting := next((each for each in (mark, ".") if _all_match(cells, NUMBERS[each])), None):
            return pd.to_numeric(cells.map(lambda cell: _plain_number(cell, fitting), na_action="ignore"))
        readings = date_readings(cells)
        return readings[0] if len(readings) == 1 else cells.infer_objects()
    if had_gaps and cells.dtype.kind == "f" and (cells % 1 == 0).all():
        return cells.astype(int)
    return cells


def amounts(cells: pd.Series) -> tuple[pd.Series, str | None] | None:
    """Text as the numbers that it shows, with their one unit. None where any cell is unclear."""
    texts = {cell: unicodedata.normalize("NFKC", str(cell)).strip() for cell in cells.dropna().unique()}
    given = {cell: text for cell, text in texts.items() if not PLACEHOLDER.fullmatch(text)}
    found = {cell: match for cell, text in given.items() if (match := AMOUNT.fullmatch(text))}
    units = {match[part] for match in found.values() for part in ("sign", "unit") if match[part]}
    if not given or len(found) < len(given) or len(units) > 1:
        return None
    # "18 months" among bare numbers was most likely written so because the others are not months.
    with_unit = cells.isin([cell for cell, match in found.items() if match["unit"] and match["unit"] not in "$€£¥₹"])
    if 0 < with_unit.sum() < cells.isin(list(found)).sum() / 2:
        return None
    readings = [
        {
            cell: float(str(_plain_number(match["digits"], mark))) * (-1 if match["minus"] or match["after"] else 1)
            for cell, match in found.items()
        }
        for mark, pattern in NUMBERS.items()
        if all(pattern.fullmatch(match["digits"]) for match in found.values())
    ]
    if not readings or (readings[0] != readings[-1] and not units & set("$£¥₹")):
        return None
    return typed(cells.map(readings[0]).astype(float), ".", had_gaps=True), next(iter(units), None)


def date_readings(cells: pd.Series) -> list[pd.Series]:
    """Each way to read text as dates. There are two where no cell shows whether the day or the month is first."""
    if not _all_match(cells, DATE):
        return []
    text = cells.map(lambda cell: str(cell).strip(), na_action="ignore")
    first = text.dropna().iloc[0]
    with warnings.catch_warnings(action="ignore"):
        guesses = {guess_datetime_format(first, dayfirst=day_first) for day_first in (False, True)}
    readings: list[pd.Series] = []
    for form in ["ISO8601"] if re.match(r"\d{4}\W\d", first) else filter(None, guesses):
        try:
            dates = pd.to_datetime(text, format=form, utc=pd.Timestamp(first).tzinfo is not None and _zones_vary(text))
        except ValueError:
            continue
        if not any(dates.equals(other) for other in readings):
            readings.append(dates)
    return readings


def _zones_vary(text: pd.Series) -> bool:
    return text.str[-6:].nunique() > 1


def _all_match(cells: pd.Series, pattern: re.Pattern[str]) -> bool:
    def match(some: pd.Series) -> bool:
        # A workbook's cell may be a number already.
        return all(
            (type(cell) in (int, float) and pattern in NUMBERS.values()) or pattern.fullmatch(str(cell))
            for cell in some.dropna().unique()
        )

    return match(cells.iloc[:FIRST_LOOK]) and bool(cells.notna().any()) and match(cells)


def _plain_number(cell: object, mark: str) -> object:
    if not isinstance(cell, str):
        return cell
    return re.sub(rf"[^-\deE{mark}]", "", unicodedata.normalize("NFKC", cell).replace("−", "-")).replace(",", ".")
