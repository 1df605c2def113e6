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
MOST_SHEET_CELLS = 30_000_000
LONGEST_CELL = 100_000
"""In characters."""

SAMPLE = "Pass a sample of its rows, and only the columns that are needed."
# Cells with a value: from column AA on, and from row 1,000 on. Sheets with fewer of either are within the limits.
_FILLED = rb'"[^>/]*>\s*<(?:\w+:)?[vfi]'
FAR_COLUMN = re.compile(rb' r="([A-Z]{2,3})\d+' + _FILLED)
FILLED_ROW = re.compile(rb' r="[A-Z]{1,3}(\d{4,})' + _FILLED)


def check_shape(path: Path | str, rows: int, columns: int, most_cells: int = MOST_CELLS) -> None:
    sizes = {"rows": (rows, MOST_ROWS), "columns": (columns, MOST_COLUMNS), "cells": (rows * columns, most_cells)}
    for what, (size, most) in sizes.items():
        if size > most:
            raise HowcomeError(f"{path} spans {size:,} {what}, and may have {most:,}. {SAMPLE}")


def check_cells(path: Path, frame: pd.DataFrame) -> None:
    for name, cells in frame.items():
        if len(str(name)) > LONGEST_CELL or (is_text(cells) and cells.astype(str).str.len().max() > LONGEST_CELL):
            raise cell_too_long(f'In {path}, the column "{str(name)[:40]}" has')


def cell_too_long(what_has: str) -> HowcomeError:
    return HowcomeError(
        f"{what_has} a cell of over {LONGEST_CELL:,} characters. Shorten it, or close an open quotation mark."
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
        for name in book.namelist():
            if "worksheets/" in name:
                check_shape(path, *_excel_span(book.read(name)), MOST_SHEET_CELLS)
            elif name == "content.xml":
                for sheet in book.read(name).split(b"<table:table "):
                    check_shape(path, *_open_document_span(sheet), MOST_SHEET_CELLS)


def _excel_span(sheet: bytes) -> tuple[int, int]:
    names = set(FAR_COLUMN.findall(sheet))
    columns = max((sum((letter - 64) * 26**at for at, letter in enumerate(name[::-1])) for name in names), default=0)
    return columns and max(map(int, set(FILLED_ROW.findall(sheet))), default=1), columns


def _open_document_span(sheet: bytes) -> tuple[int, int]:
    """This format writes like rows and cells once, with the number of times that they repeat."""
    passed = rows = columns = 0
    for row in sheet.split(b"<table:table-row")[1:]:
        passed += max(map(int, re.findall(rb'rows-repeated="(\d+)', row)), default=1)
        if (last := row.rfind(b"office:value-type")) >= 0:
            filled = row[: row.find(b">", last)]
            repeats = sum(int(times) - 1 for times in re.findall(rb'columns-repeated="(\d+)', filled))
            rows, columns = passed, max(columns, filled.count(b"<table:table-cell") + repeats)
    return rows, columns


def _check_unpacked(path: Path, size: int) -> None:
    if size > MOST_BYTES:
        raise HowcomeError(f"{path} unpacks to over {MOST_BYTES // 10**6:,} MB, the most for a table. {SAMPLE}")
