import io

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from howcome.core.errors import HowcomeError
from howcome.models.reading.notation import amounts
from howcome.models.reading.tables import csv_text, read_table, write_table

NAMES = ["Town", "Lot Area", "Rooms"]
CLEAN = pd.DataFrame({"Town": ["Ås", "Bø", "Mo"], "Lot Area": [1200.5, 80.25, 3.0], "Rooms": [1, 2, 3000]})
ROWS = "Ås,1200.5,1\nBø,80.25,2\nMo,3.0,3000\n"


@pytest.fixture
def saved(tmp_path):
    def save(text, name="table.csv", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return save


@pytest.mark.parametrize(
    "text",
    [
        "Town,Lot Area,Rooms\n" + ROWS,
        ("Town,Lot Area,Rooms\n" + ROWS).replace(",", "\t").replace("\n", "\r\n"),
        ("Town,Lot Area,Rooms\n" + ROWS).replace(",", "|"),
        ("Town,Lot Area,Rooms\n" + ROWS).replace(",", ", "),
        ("Town,Lot Area,Rooms\n" + ROWS).replace("\n", ",\n"),
        "\ufeff TOWN ,lot_area,rooms\n" + ROWS,
        "Homes by town\nExported,2025-01-01\n\nTown,Lot Area,Rooms\n" + ROWS,
        "Town,Lot Area,Rooms\n,,\n" + ROWS + "\n , , \n",
        "Town,Lot Area,Rooms\n" + ROWS + "Total,1283.75,3003\n",
        "sep=;\nTown;Lot Area;Rooms\nÅs;1.200,5;1\nBø;80,25;2\nMo;3,0;3.000\n",
        'Town,Lot Area,Rooms\nÅs,"1,200.5",1\nBø,80.25,2\nMo,3.0,"3,000"\n',
    ],
)
def test_a_table_as_people_save_it_reads_like_a_clean_one(saved, text):
    pd.testing.assert_frame_equal(read_table(saved(text), expected=NAMES), CLEAN)


def test_a_title_is_skipped_with_no_names_to_go_by(saved):
    pd.testing.assert_frame_equal(read_table(saved("Homes\n\nTown,Lot Area,Rooms\n" + ROWS, encoding="utf-16")), CLEAN)


def test_a_workbook_is_searched_for_its_table(tmp_path):
    with pd.ExcelWriter(tmp_path / "book.XLSX", engine="openpyxl") as book:
        pd.DataFrame({"Notes": ["See the next sheet"]}).to_excel(book, sheet_name="Read me")
        CLEAN.rename(columns=str.upper).to_excel(book, sheet_name="Data", startrow=3, startcol=2, index=False)
    pd.testing.assert_frame_equal(read_table(tmp_path / "book.XLSX", expected=NAMES), CLEAN)


def test_numbers_stored_as_text_in_a_workbook_are_numbers(tmp_path):
    CLEAN.assign(**{"Lot Area": ["1.200,5", 80.25, "3,0"], "Rooms": ["1", "2", "3.000"]}).to_excel(
        tmp_path / "a.xlsx", index=False
    )
    pd.testing.assert_frame_equal(read_table(tmp_path / "a.xlsx"), CLEAN)


def test_a_named_index_in_parquet_is_a_column(tmp_path):
    CLEAN.set_index("Town").to_parquet(tmp_path / "homes.parquet")
    pd.testing.assert_frame_equal(read_table(tmp_path / "homes.parquet"), CLEAN)


def test_cells_are_read_as_pandas_reads_them_but_spaces_are_missing(saved):
    frame = read_table(saved('code,kind,fee\n007,WD ,"  "\n008,None,2.5\n'))
    assert frame["code"].tolist() == [7, 8]
    assert frame["kind"][0] == "WD "
    assert frame.isna().to_numpy().tolist() == [[False, False, True], [False, True, False]]
    assert frame["fee"][1] == 2.5


def test_verbatim_columns_stay_text(saved):
    assert read_table(saved("code,n\n007,1\nNA,2\n"), verbatim=["code"])["code"].tolist() == ["007", "NA"]


@pytest.mark.parametrize(
    "dates",
    [
        ("2025-03-01", "2025-03-31"),
        ("01/03/2025", "31/03/2025"),
        ("3/1/2025", "3/31/2025"),
        ("1 Mar 2025", "31 Mar 2025"),
    ],
)
def test_dates_are_read_in_any_order_that_the_cells_show(saved, dates):
    frame = read_table(saved("day,n\n{},1\n{},2\n".format(*dates)))
    assert frame["day"].tolist() == [pd.Timestamp(2025, 3, 1), pd.Timestamp(2025, 3, 31)]


def test_dates_that_could_be_either_way_are_not_guessed(saved):
    assert read_table(saved("day,n\n01/02/2025,1\n03/04/2025,2\n"))["day"][0] == "01/02/2025"


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", "", "is empty"),
        ("a.csv", "a,b\n", "has no rows"),
        ("a.csv", "a,b\n,\n", "has no rows"),
        ("a.csv", "a;b\n1,234;1\n5,678;2\n", '"1,234" in the column "a" could be thousands or a fraction'),
        ("a.csv", "7.5,2\n3.5,4\n", "starts with a row of numbers"),
        ("a.csv", "a,b\n1,2\n3,4\n5,6,7\n", "line 4"),
        ("a.xlsx", "a,b\n1,2\n", "can't be read as a table"),
        ("a.parquet", "a,b\n1,2\n", "can't be read as a table"),
    ],
)
def test_a_bad_file_gets_its_cause(saved, name, text, message):
    with pytest.raises(HowcomeError, match=message):
        read_table(saved(text, name), expected=["a", "b"])


def test_formulas_are_written_as_text_and_numbers_as_numbers(tmp_path):
    write_table(pd.DataFrame({"=a": ["=1+1", " @SUM(A1)", "-5", "ok"], "n": [-1, 2, 3, 4]}), tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_text().splitlines() == ["'=a,n", "'=1+1,-1", "' @SUM(A1),2", "-5,3", "ok,4"]


@given(st.lists(st.text("=+-@a \t\n\r,\"'", min_size=1), min_size=1))
def test_no_written_cell_starts_a_formula(cells):
    text = csv_text(pd.DataFrame({"n": 1, "text": cells}))
    back = pd.read_csv(io.StringIO(text), dtype=str, na_filter=False)["text"]
    assert len(back) == len(cells)
    assert not back.str.lstrip().str.startswith(tuple("=+-@")).any()


def test_only_formats_that_can_be_written_are(tmp_path):
    with pytest.raises(HowcomeError, match=r"must end in \.csv"):
        write_table(CLEAN, tmp_path / "out.xlsx")


WIDER = CLEAN.assign(Sold=[True, False, True])


@pytest.mark.parametrize(
    "spoil",
    [
        lambda lines: ["```csv", *lines, "```"],
        lambda lines: [*lines, "", "Total,1283.75,3003,", "Source: the land registry"],
        lambda lines: [lines[0], "-,m²,rooms,-", *lines[1:]],
    ],
)
def test_rows_that_are_no_cases_are_skipped(saved, spoil):
    text = "\n".join(spoil(WIDER.to_csv(index=False).splitlines()))
    pd.testing.assert_frame_equal(read_table(saved(text)), WIDER)


def test_a_first_row_with_one_bad_cell_is_no_row_of_units(saved):
    assert len(read_table(saved("a,b,c\n?,?,1\n1,2,3\n4,5,6\n"))) == 3


def test_an_empty_row_leaves_a_workbooks_true_and_false_as_they_are(tmp_path):
    WIDER.astype(object).reindex([0, 9, 1, 2]).to_excel(tmp_path / "a.xlsx", index=False)
    pd.testing.assert_frame_equal(read_table(tmp_path / "a.xlsx"), WIDER)


def test_a_name_that_code_has_tidied_is_found_unless_two_fit(saved):
    frame = read_table(saved("Speed (m/s),Cost $,Cost %\n1,2,3\n"), expected=["speed_m_s", "cost"])
    assert list(frame) == ["speed_m_s", "Cost $", "Cost %"]
    assert list(read_table(saved("Cost $,n\n1,2\n"), expected=["Cost %"])) == ["Cost $", "n"]


def test_commas_in_a_header_are_no_separators(saved):
    assert list(read_table(saved("Name, first, last;Age\nAnn;3\nBo;4\n"))) == ["Name, first, last", "Age"]


@pytest.mark.parametrize(
    ("cells", "numbers", "unit"),
    [
        (["$1,200", "-$3", "($40)"], [1200, -3, -40], "$"),
        (["1.200,50 €", "3,00 €"], [1200.5, 3], "€"),
        (["12 kg", "7.5kg", "?"], [12, 7.5], "kg"),
        (["9-", "#DIV/0!", "４"], [-9, 4], None),
    ],
)
def test_amounts_are_read_with_their_unit(cells, numbers, unit):
    found, own = amounts(pd.Series(cells))
    assert (found.dropna().tolist(), own) == (numbers, unit)


@pytest.mark.parametrize("cells", [["45%"], ["12k"], ["3 million"], ["1 kg", "2 lb"], ["1.200 €"], ["1-5"], ["?"]])
def test_unclear_amounts_are_not_guessed(cells):
    assert amounts(pd.Series(cells)) is None


def test_a_header_that_comes_again_is_no_case(saved):
    header, (first, *rest) = "Town,Lot Area,Rooms\n", ROWS.splitlines(keepends=True)
    pd.testing.assert_frame_equal(read_table(saved("".join([header, first, header, *rest]))), CLEAN)


def test_two_columns_of_one_name_are_refused_where_it_matters_which_is_read(saved):
    path = saved("a,b,a,b,c,c\n1,2,9,2,3,4\n")
    assert read_table(path, expected=["b", "c", "c.1"])[["b", "c", "c.1"]].to_numpy().tolist() == [[2, 3, 4]]
    with pytest.raises(HowcomeError, match='two columns called "a"'):
        read_table(path, expected=["a"])


@pytest.mark.parametrize(
    ("rows", "numbers"),
    [
        ("7.961;1\n850;2", None),
        ("7.961;1\n1.850.000;2", [7961, 1850000]),
        ("7.961;1,5\n850;2", [7961, 850]),
        ("7.961;1.5\n850;2", [7.961, 850]),
        ("7.961;1\n0.850;2", [7.961, 0.85]),
    ],
)
def test_a_point_is_thousands_or_a_fraction_as_the_other_numbers_show(saved, rows, numbers):
    if numbers is None:
        with pytest.raises(HowcomeError, match=r'"7\.961" in the column "a" could be thousands'):
            read_table(saved(f"a;b\n{rows}"))
    else:
        assert read_table(saved(f"a;b\n{rows}"))["a"].tolist() == numbers
