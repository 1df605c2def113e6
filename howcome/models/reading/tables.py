"""Reading and writing users' tables."""

import codecs
import csv
import io
import re
import warnings
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import pandas as pd

from howcome.core.errors import HowcomeError
from howcome.core.files import MOST_BYTES, existing_file, read_text
from howcome.models.adding.notes import AddNote, note
from howcome.models.cells import cause_of, name_key
from howcome.models.reading import layout, table_limits
from howcome.models.reading.notation import MISSING, check_points, decimal_mark, typed

WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
PARQUET = (".parquet", ".pq")
ROWS_SEARCHED = 60
CODE_PAGES = (
    "cp1252",
    "cp1250",
    "cp1251",
    "cp1253",
    "cp1254",
    "cp1255",
    "cp1256",
    "cp1257",
    "iso8859-2",
    "mac-roman",
    "cp932",
    "gbk",
    "cp949",
    "cp950",
)
WORDS_SOUGHT = 20
FORMULA = r"^(?![-+]?[\d.]+$)(?=\s*[=+\-@]|[\t\r])"

Parse = Callable[..., pd.DataFrame]


def read_table(
    path: str | Path,
    *,
    expected: Sequence[str] = (),
    verbatim: Collection[str] = (),
    words: Collection[str] = (),
    keep_index: bool = False,
) -> pd.DataFrame:
    """A CSV, TSV, Excel or Parquet file.

    `expected` names show where the header is, and columns come back under them, whatever their case or spacing in the
    file. The caller decides what to do about one that is absent. `verbatim` columns stay text: "007" and "None".
    `words` that its cells are expected to have show which code page a file is in. A Parquet file may have an index.
    """
    path = existing_file(path, most_bytes=MOST_BYTES)
    if not path.stat().st_size:
        raise _empty(path)
    try:
        with warnings.catch_warnings(action="ignore"):
            warnings.simplefilter("error", pd.errors.ParserWarning)
            warnings.simplefilter("default", AddNote)
            if path.suffix.lower() in PARQUET:
                frame = _parquet(path, expected, keep_index=keep_index)
            else:
                frame = _read(path, expected, verbatim, words)
    except HowcomeError:
        raise
    except csv.Error:
        raise table_limits.cell_too_long(f"{path} has") from None
    except pd.errors.ParserWarning:
        raise HowcomeError(f"{path} has rows with more cells than its header. Give every column a name.") from None
    except Exception as error:  # Each format's library has errors of its own.
        raise HowcomeError(
            f"{path} can't be read as a table ({cause_of(error)}). Mend it, or save it again as CSV, Excel or Parquet."
        ) from error
    table_limits.check_cells(path, frame)
    if frame.empty:
        raise HowcomeError(f"{path} has no rows. It needs a header, with at least one row under it.")
    return frame


def _empty(path: Path) -> HowcomeError:
    return HowcomeError(f"{path} is empty. It needs a header, with at least one row under it.")


def written_values(path: Any, expected: Sequence[str], columns: Collection[str]) -> dict[str, list[str]]:
    """The distinct cells of some columns, with their leading spaces and zeros."""
    path = existing_file(path)
    if path.suffix.lower() in PARQUET:
        return {}
    # Where a space comes before a quotation mark, the file can only be read without its leading spaces.
    with warnings.catch_warnings(action="ignore"), suppress(ValueError):
        parse, separator = _parser(path, expected, ())
        parse = partial(parse, skipinitialspace=False) if separator else parse
        names = renaming(parse(nrows=0), [*columns])
        frame = parse(usecols=lambda name: names.get(name) in columns, dtype=object, na_filter=False)
        return {
            names[name]: [cell for cell in cells.unique() if isinstance(cell, str)] for name, cells in frame.items()
        }
    return {}


def renaming(header: Iterable[Any], expected: Sequence[str]) -> dict[Any, str]:
    """For each name in a header, the expected name that it spells, or else itself."""
    names = {name: str(name) for name in header}
    for key in (name_key, _letters_and_digits):
        absent = _by_own_key([name for name in expected if name not in names.values()], key)
        spare = _by_own_key([text for text in names.values() if text not in expected], key)
        pairs = ((text, absent[shared]) for shared, text in spare.items() if shared in absent)
        # "Cost $" may have been tidied to "cost", but not to "Cost %".
        found = {
            text: name for text, name in pairs if key is name_key or any(key(n) == name_key(n) for n in (text, name))
        }
        names = {name: found.get(text, text) for name, text in names.items()}
    return names


def _letters_and_digits(name: str) -> str:
    """What is left when code tidies a name: "Speed (m/s)" and "speed_m_s"."""
    return re.sub(r"[\W_]", "", name_key(name))


def _by_own_key(names: Iterable[str], key: Callable[[str], str]) -> dict[str, str]:
    """Leaves out names that share a key, as nothing tells them apart."""
    keys = {name: key(name) for name in names}
    uses = Counter(keys.values())
    return {own: name for name, own in keys.items() if own and uses[own] == 1}


def write_table(frame: pd.DataFrame, path: str | Path) -> None:
    """As Parquet, TSV or CSV, by the file's ending."""
    path = Path(path)
    if path.suffix.lower() not in (".csv", ".tsv", *PARQUET):
        raise HowcomeError(f"{path} must end in .csv, .tsv or .parquet.")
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


def _parquet(path: Path, expected: Sequence[str], *, keep_index: bool) -> pd.DataFrame:
    table_limits.check_parquet(path)
    saved = pd.read_parquet(path)
    frame = saved.reset_index(drop=not all(name and name not in saved for name in saved.index.names))
    frame = frame.rename(columns=renaming(frame, expected))
    return frame.set_axis(saved.index) if keep_index else frame


def _parser(path: Path, expected: Sequence[str], words: Collection[str]) -> tuple[Parse, str | None]:
    return _workbook(path, expected) if path.suffix.lower() in WORKBOOKS else _delimited(path, expected, words)


def _read(path: Path, expected: Sequence[str], verbatim: Collection[str], words: Collection[str]) -> pd.DataFrame:
    parse, separator = _parser(path, expected, words)
    names = renaming(parse(nrows=0), expected)
    if layout.is_a_case(list(names.values())) and not set(expected) & set(names.values()):
        raise HowcomeError(f"{path} starts with a row of numbers. Put a header above it, with a name for each column.")
    as_text = {name: str for name in names if names[name] in verbatim}
    missing = {name: [""] if name in as_text else MISSING for name in names}
    parse = partial(parse, keep_default_na=False, na_values=missing)

    frame, trimmed = layout.without_padding(parse(dtype=as_text))
    _check_twins(frame, names, expected, path)
    mark = decimal_mark(frame.drop(columns=list(as_text), errors="ignore"), path, comma_separated=separator == ",")
    if mark == "." and separator not in (",", None):
        check_points(frame, lambda: layout.without_padding(parse(dtype=object))[0], path)
    # After a decimal comma, 1.234 was no fraction. Beside an empty row, a workbook's TRUE became 1.0.
    if mark == "," or (trimmed and separator is None):
        floats = dict.fromkeys(frame.select_dtypes(float), object)
        frame, trimmed = layout.without_padding(parse(dtype=as_text | floats))
    columns = {
        names[name]: cells if name in as_text else typed(cells, mark, had_gaps=trimmed) for name, cells in frame.items()
    }
    return pd.DataFrame(columns, copy=False)


def _check_twins(frame: pd.DataFrame, names: dict[Any, str], expected: Sequence[str], path: Path) -> None:
    """pandas calls the second column of a name "name.1", and a model may have been fitted on that."""
    for name, cells in frame.items():
        first, _, number = str(name).rpartition(".")
        is_twin = number.isdigit() and first in frame and names[first] in expected and names[name] not in expected
        if is_twin and not cells.equals(frame[first]):
            raise HowcomeError(f'{path} has two columns called "{first}", with different values. Rename or delete one.')


def _decoded(path: Path, words: Collection[str]) -> str:
    """Nothing in a file says which code page it is in, but the words that a model knows may."""
    content, text = path.read_bytes(), read_text(path)
    if (
        content.isascii()
        or content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        or content.endswith(text.encode())
    ):
        return text
    marked = [word for word in words if not word.isascii()][:WORDS_SOUGHT]
    found = {page: sum(word.encode(page, "replace") in content for word in marked) for page in CODE_PAGES}
    if any(found.values()):
        return content.decode(max(found, key=found.__getitem__), "replace")
    if example := re.search(r"[^\s,;|\"]{0,20}[^\x00-\x7f][^\s,;|\"]{0,20}", text):
        note(
            f'{path.name} is not in UTF-8, so letters as in "{example[0]}" are a guess. '
            "If they are wrong, save it as UTF-8."
        )
    return text


def _delimited(path: Path, expected: Sequence[str], words: Collection[str]) -> tuple[Parse, str]:
    content = _decoded(path, [*expected, *words]).encode()
    if not re.search(rb"\S", content):
        raise _empty(path)
    lines = list(islice(io.TextIOWrapper(io.BytesIO(content), encoding="utf-8", newline=""), ROWS_SEARCHED))
    if "\0" in lines[0] or lines[0].lstrip().startswith(("{", "[{", "[\n", "[\r")):
        raise HowcomeError(
            f"{path} is packed, JSON or some other format. Unpack it, or save it as CSV, Excel or Parquet."
        )
    table_limits.check_shape(path, 1, max(line.count(mark) + 1 for line in lines for mark in layout.SEPARATORS))
    header, separator = layout.header_and_separator(lines, expected)
    start = len("".join(lines[:header]).encode())
    rows = max(content.count(b"\n", start), content.count(b"\r", start)) - 1
    table_limits.check_shape(path, rows, lines[header].count(separator) + 1)

    def parse(**options: Any) -> pd.DataFrame:
        file = io.BytesIO(content)
        file.seek(start)
        return pd.read_csv(file, sep=separator, index_col=False, **{"skipinitialspace": True} | options)

    return parse, separator


def _workbook(path: Path, expected: Sequence[str]) -> tuple[Parse, None]:
    table_limits.check_workbook(path)
    book = pd.ExcelFile(io.BytesIO(path.read_bytes()), engine="calamine")
    found = {}
    for sheet, top in book.parse(None, header=None, nrows=ROWS_SEARCHED, dtype=str, na_filter=False).items():
        header, matches = layout.header_among([layout.filled(row) for row in top.to_numpy().tolist()] or [[]], expected)
        found[sheet] = (matches, top.size), header
    sheet = max(found, key=lambda sheet: found[sheet][0])
    return partial(book.parse, sheet, skiprows=found[sheet][1]), None
