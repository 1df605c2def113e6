"""How large a table may be. A packed file is measured before it is unpacked into memory."""

import re
import zipfile
from pathlib import Path

import pandas as pd

from howcome.core.errors import HowcomeError
from howcome.core.files import MOST_BYTES
from howcome.models.cells import is_text

MOST_ROWS = 10_000_000
MOST_COLUMNS = 20_000
MOST_CELLS = 100_000_000
LONGEST_CELL = 100_000
"""In characters."""

SAMPLE = "Pass a sample of its rows, and only the columns that are needed."
# Cells with a value: from column AA on, and from row 1,000 on. Sheets with fewer of either are within the limits.
_FILLED = rb'"[^>/]*>\s*<(?:\w+:)?[vfi]'
FAR_COLUMN = re.compile(rb' r="([A-Z]{2,3})\d+' + _FILLED)
FILLED_ROW = re.compile(rb' r="[A-Z]{1,3}(\d{4,})' + _FILLED)


def check_shape(path: Path, rows: int, columns: int) -> None:
    sizes = {"rows": (rows, MOST_ROWS), "columns": (columns, MOST_COLUMNS), "cells": (rows * columns, MOST_CELLS)}
    for what, (size, most) in sizes.items():
        if size > most:
            raise HowcomeError(f"{path} spans {size:,} {what}, and a table may have {most:,}. {SAMPLE}")


def check_cells(path: Path, frame: pd.DataFrame) -> None:
    for name, cells in frame.items():
        if len(str(name)) > LONGEST_CELL or (is_text(cells) and cells.astype(str).str.len().max() > LONGEST_CELL):
            raise HowcomeError(
                f'In {path}, the column "{str(name)[:40]}" has a cell of over {LONGEST_CELL:,} characters. '
                "Shorten it, or look for a quotation mark that was left open."
            )


def check_parquet(path: Path) -> None:
    from pyarrow.parquet import ParquetFile

    with ParquetFile(path) as file:
        check_shape(path, file.metadata.num_rows, file.metadata.num_columns)
        unpacked = 0
        for batch in file.iter_batches(batch_size=2048):
            _check_unpacked(path, unpacked := unpacked + batch.nbytes)


def check_workbook(path: Path) -> None:
    """A sheet is read as one rectangle, so a single cell in its far corner would take all memory."""
    if not zipfile.is_zipfile(path):
        return
    with zipfile.ZipFile(path) as book:
        _check_unpacked(path, sum(part.file_size for part in book.infolist()))
        for sheet in (book.read(name) for name in book.namelist() if "worksheets/" in name):
            if far := set(FAR_COLUMN.findall(sheet)):
                width = max(sum((letter - 64) * 26**at for at, letter in enumerate(name[::-1])) for name in far)
                check_shape(path, max(map(int, set(FILLED_ROW.findall(sheet))), default=1), width)


def _check_unpacked(path: Path, size: int) -> None:
    if size > MOST_BYTES:
        raise HowcomeError(f"{path} unpacks to over {MOST_BYTES // 10**6:,} MB, the most for a table. {SAMPLE}")
