import zipfile

import openpyxl
import pandas as pd
import pytest

from howcome.core.errors import HowcomeError
from howcome.kinds.tables.model.intake import table_model
from howcome.kinds.tables.model.joining import MOST_INPUTS
from howcome.models.reading import table_limits
from howcome.models.reading.tables import read_table


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a\n" + "1\n" * (table_limits.MOST_ROWS + 1), "10,000,001 rows"),
        ("a," * table_limits.MOST_COLUMNS + "a\n1\n", "20,001 columns"),
        ("a," * 9999 + "a\n" + "1\n" * 10_001, "100,010,000 cells"),
        ("a,b\n" + "1,x\n" * 70 + "2," + "x" * (table_limits.LONGEST_CELL + 1), '"b" has a cell of over'),
        ("PK\3\4\0\0", "is packed"),
    ],
    ids=["rows", "columns", "cells", "cell", "zip"],
)
def test_a_text_file_past_a_limit_is_refused(tmp_path, text, message):
    (tmp_path / "a.csv").write_text(text)
    with pytest.raises(HowcomeError, match=message):
        read_table(tmp_path / "a.csv")


def test_a_cell_in_a_sheets_far_corner_is_refused_but_a_format_there_is_not(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["a", "b"])
    book.active.append([1, 2])
    book.active["XFD10000"].number_format = "0.00"
    book.save(tmp_path / "a.xlsx")
    assert read_table(tmp_path / "a.xlsx").shape == (1, 2)
    book.active["XFD10000"] = 1
    book.save(tmp_path / "a.xlsx")
    with pytest.raises(HowcomeError, match="163,840,000 cells"):
        read_table(tmp_path / "a.xlsx")


def test_repeated_cells_in_an_open_document_count_only_where_they_are_filled(tmp_path):
    def save(*rows):
        sheet = "".join(
            f'<table:table-row table:number-rows-repeated="{down}">'
            f'<table:table-cell table:number-columns-repeated="{across}" {value}/></table:table-row>'
            for down, across, value in rows
        )
        with zipfile.ZipFile(tmp_path / "a.ods", "w") as book:
            book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
            book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
            book.writestr("content.xml", f'<table:table table:name="s">{sheet}</table:table>')
        return tmp_path / "a.ods"

    one = 'office:value-type="float" office:value="1"'
    assert read_table(save((3, 2, one), (1_000_000, 1024, ""))).shape == (2, 2)
    with pytest.raises(HowcomeError, match="90,000,000 cells"):
        read_table(save((100_000, 900, one)))


@pytest.mark.parametrize(("name", "save"), [("a.xlsx", pd.DataFrame.to_excel), ("a.parquet", pd.DataFrame.to_parquet)])
def test_a_small_file_that_unpacks_to_too_much_is_refused(tmp_path, monkeypatch, name, save):
    monkeypatch.setattr(table_limits, "MOST_BYTES", 50_000)
    save(pd.DataFrame({"a": ["x" * 50] * 2000}), tmp_path / name)
    with pytest.raises(HowcomeError, match="unpacks to over"):
        read_table(tmp_path / name)


def test_a_model_of_too_many_columns_is_refused():
    with pytest.raises(HowcomeError, match="takes 5,001 columns"):
        table_model("m", lambda rows: rows.sum(axis=1), pd.DataFrame([range(MOST_INPUTS + 1)]))
