"""Reading and writing users' tables."""

import csv
import io
import re
import warnings
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import median
from typing import Any

import pandas as pd

from howcome.core.errors import HowcomeError
from howcome.core.files import existing_file, read_text
from howcome.models.cells import cause_of, is_text, name_key
from howcome.models.notation import MISSING, decimal_mark, typed

WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
PARQUET = (".parquet", ".pq")
SEPARATORS = "\t;|,"
ROWS_SEARCHED = 60
TOTAL = re.compile(r"\s*(grand )?(totals?|sum):?\s*", re.IGNORECASE)
FORMULA = r"^(?![-+]?[\d.]+$)(?=\s*[=+\-@]|[\t\r])"

Parse = Callable[..., pd.DataFrame]


def read_table(path: str | Path, *, expected: Sequence[str] = (), verbatim: Collection[str] = ()) -> pd.DataFrame:
    """A CSV, TSV, Excel or Parquet file.

    `expected` names show where the header is, and columns come back under them, whatever their case or spacing in the
    file. The caller decides what to do about one that is absent. `verbatim` columns stay text: "007" and "None".
    """
    path = existing_file(path)
    try:
        with warnings.catch_warnings(action="ignore"):
            warnings.simplefilter("error", pd.errors.ParserWarning)
            frame = _read(path, expected, verbatim)
    except HowcomeError:
        raise
    except pd.errors.ParserWarning:
        raise HowcomeError(f"{path} has rows with more cells than its header. Give every column a name.") from None
    except Exception as error:  # Each format's library has errors of its own.
        raise HowcomeError(
            f"{path} can't be read as a table ({cause_of(error)}). Mend it, or save it again as CSV, Excel or Parquet."
        ) from error
    if frame.empty:
        raise HowcomeError(f"{path} has no rows. It needs a header, with at least one row under it.")
    return frame


def renaming(header: Iterable[Any], expected: Sequence[str]) -> dict[Any, str]:
    """For each name in a header, the expected name that it spells, or else itself."""
    names = {name: str(name) for name in header}
    absent = {name_key(name): name for name in expected if name not in names.values()}
    return {name: text if text in expected else absent.pop(name_key(text), text) for name, text in names.items()}


def write_table(frame: pd.DataFrame, path: str | Path) -> None:
    """As Parquet, TSV or CSV, by the file's ending."""
    path = Path(path)
    try:
        if path.suffix.lower() in PARQUET:
            frame.to_parquet(path, index=False)
        else:
            text = csv_text(frame, separator="\t" if path.suffix.lower() == ".tsv" else ",")
            path.write_text(text, encoding="utf-8", newline="")
    except OSError as error:
        raise HowcomeError(f"{path} can't be written ({cause_of(error)}). Check the folder.") from error


def csv_text(frame: pd.DataFrame, *, header: bool = True, separator: str = ",") -> str:
    """CSV in which a spreadsheet finds no formula: text that starts like one gets an apostrophe in front."""

    def as_text(cell: object) -> object:
        return re.sub(FORMULA, "'", cell) if isinstance(cell, str) else cell

    safe = frame.rename(columns=as_text)
    for position, dtype in enumerate(safe.dtypes):
        if dtype.kind not in "iufbMm":
            safe.isetitem(position, safe.iloc[:, position].astype(object).map(as_text))
    return safe.to_csv(index=False, header=header, sep=separator, lineterminator="\r\n")


def _read(path: Path, expected: Sequence[str], verbatim: Collection[str]) -> pd.DataFrame:
    if path.suffix.lower() in PARQUET:
        frame = pd.read_parquet(path)
        frame = frame.reset_index(drop=not all(name and name not in frame for name in frame.index.names))
        return frame.rename(columns=renaming(frame, expected))

    parse, separator = _workbook(path, expected) if path.suffix.lower() in WORKBOOKS else _delimited(path, expected)
    names = renaming(parse(nrows=0), expected)
    as_text = {name: str for name in names if names[name] in verbatim}
    missing = {name: [""] if name in as_text else MISSING for name in names}
    parse = partial(parse, keep_default_na=False, na_values=missing)

    frame = parse(dtype=as_text)
    mark = decimal_mark(frame.drop(columns=list(as_text)), path, comma_separated=separator == ",")
    if mark == ",":  # Then 1.234 was no fraction.
        frame = parse(dtype=as_text | dict.fromkeys(frame.select_dtypes(float), object))
    frame, trimmed = _without_padding(frame)
    columns = {
        names[name]: cells if name in as_text else typed(cells, mark, had_gaps=trimmed) for name, cells in frame.items()
    }
    return pd.DataFrame(columns, copy=False)


def _delimited(path: Path, expected: Sequence[str]) -> tuple[Parse, str]:
    content = read_text(path).encode()
    if not re.search(rb"\S", content):
        raise HowcomeError(f"{path} is empty. It needs a header, with at least one row under it.")
    lines = list(islice(io.TextIOWrapper(io.BytesIO(content), encoding="utf-8", newline=""), ROWS_SEARCHED))
    rows = [max((_filled(next(csv.reader([line], delimiter=mark))) for mark in SEPARATORS), key=len) for line in lines]
    header, _ = _header(rows, expected)
    start = len("".join(lines[:header]).encode())
    sniffer = csv.Sniffer()
    sniffer.preferred = list(SEPARATORS)
    separator = sniffer.sniff(lines[header].strip("\r\n"), SEPARATORS).delimiter if len(rows[header]) > 1 else ","

    def parse(**options: Any) -> pd.DataFrame:
        file = io.BytesIO(content)
        file.seek(start)
        return pd.read_csv(file, sep=separator, skipinitialspace=True, index_col=False, **options)

    return parse, separator


def _workbook(path: Path, expected: Sequence[str]) -> tuple[Parse, None]:
    book = pd.ExcelFile(io.BytesIO(path.read_bytes()), engine="calamine")
    found = {}
    for sheet, top in book.parse(None, header=None, nrows=ROWS_SEARCHED, dtype=str, na_filter=False).items():
        header, matches = _header([_filled(row) for row in top.to_numpy().tolist()] or [[]], expected)
        found[sheet] = (matches, top.size), header
    sheet = max(found, key=lambda sheet: found[sheet][0])
    return partial(book.parse, sheet, skiprows=found[sheet][1]), None


def _filled(cells: Iterable[object]) -> list[str]:
    return [cell for cell in cells if isinstance(cell, str) and cell.strip()]


def _header(rows: list[list[str]], expected: Sequence[str]) -> tuple[int, int]:
    """The header's position, and how many expected names it has. With none, it is the first row of full width."""
    keys = set(map(name_key, expected))
    matches = [len(keys.intersection(map(name_key, row))) for row in rows]
    usual = median([len(row) for row in rows if row] or [0])
    wide = [len(row) >= max(min(usual, 2), int(0.75 * usual)) for row in rows]
    position = max(range(len(rows)), key=lambda row: (matches[row], wide[row]))
    return position, matches[position]


def _without_padding(frame: pd.DataFrame) -> tuple[pd.DataFrame, bool]:
    """Drops empty rows, empty columns with no name and a closing row of totals, and says whether any row went."""
    for name, cells in frame.items():
        if is_text(cells) and (blank := cells.astype(str).str.isspace()).any():
            frame[name] = cells.mask(blank)
    filled = frame.notna()
    columns = [name for name in frame if filled[name].any() or not str(name).startswith("Unnamed: ")]
    rows = filled.any(axis=1).to_numpy(copy=True)
    if rows.sum() > 1:
        last = frame.iloc[rows.nonzero()[0][-1]].dropna()
        is_label = TOTAL.fullmatch(str(last.iloc[0])) and (frame[last.index[0]] == last.iloc[0]).sum() == 1
        rows[last.name] = not is_label
    if rows.all():
        return frame[columns], False
    return frame.loc[rows, columns].reset_index(drop=True), True
