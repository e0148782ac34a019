"""Spreadsheets as people save them."""

import datetime

import duckdb
import openpyxl
import pytest

from my_library.errors import UserError
from my_library.languages import create_language

COLUMNS = ["name", "postcode", "paid", "day"]
ROWS = [["Zoë, A.", "01234", 1234.5, "2023-03-01"], ["Bo", "54321", 0.25, None]]
CLEAN = 'name,postcode,paid,day\n"Zoë, A.",01234,1234.5,2023-03-01\nBo,54321,0.25,\n'
EUROPEAN = "name;postcode;paid;day\nZoë, A.;01234;1.234,50;2023-03-01\nBo;54321;0,25;\n"


def contents(path, table="sales"):
    result = create_language("sql", {"database": str(path)}).run(f'SELECT * FROM "{table}"')
    return result["columns"], result["answer"]


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("1234.5,", '"$1,234.50",').encode(),
        f"Sales in March,,,\n,,,\n{CLEAN}\n,,,\nTotal,,1234.75,\n".encode(),
        CLEAN.replace("\n", ",,\n").encode(),
        CLEAN.replace("day\n", "day\n-,,[EUR],-\n").replace("0.25,", "0.25,#REF!").encode(),
        f"```csv\n{CLEAN}```\n".encode(),
        CLEAN.replace("1234.5,", "１２３４．５,").encode(),
        EUROPEAN.encode(),
        f"sep=;\nSales, March\n\n{EUROPEAN}".encode(),
        EUROPEAN.replace(";", "\t").encode("utf-16"),
    ],
)
def test_a_file_as_it_is_saved_gives_the_clean_ones_rows(tmp_path, saved):
    (tmp_path / "sales.csv").write_bytes(saved)
    assert contents(tmp_path / "sales.csv") == (COLUMNS, ROWS)


def test_dates_that_excel_saved_as_numbers(tmp_path):
    (tmp_path / "sales.csv").write_text("Order date,created_at,Date paid\n44986,44986.75,44987\n")
    expected = ["2023-03-01", "2023-03-01 18:00:00", "2023-03-02"]
    assert contents(tmp_path / "sales.csv")[1] == [expected]


def test_numbers_that_only_look_like_excels_dates(tmp_path):
    names = ["salary", "sold_at", "spent_on", "Sales to date", "timestamp", "date_id", "mandate"]
    (tmp_path / "sales.csv").write_text(f"{','.join(names)}\n{','.join(['44986'] * len(names))}\n")
    assert contents(tmp_path / "sales.csv")[1] == [[44986] * len(names)]


def test_a_folder_of_books_and_parquet_files(tmp_path):
    book = openpyxl.Workbook()
    book.active.title = "sales"
    for row in (
        ["Sales in March"],
        [],
        COLUMNS,
        [*ROWS[0][:3], datetime.date(2023, 3, 1)],
        ROWS[1],
    ):
        book.active.append(row)
    book.create_sheet("empty")
    book.save(tmp_path / "book.xlsx")
    (tmp_path / "~$book.xlsx").write_text("Excel's lock")
    duckdb.execute(f"COPY (SELECT 7 AS n) TO '{tmp_path}/it''s.parquet'")
    assert contents(tmp_path) == (COLUMNS, ROWS) and contents(tmp_path, "it's") == (["n"], [[7]])
    (tmp_path / "more.csv").write_text("n\n8\n")
    assert contents(tmp_path, "more") == (["n"], [[8]])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name;paid\nAl;7\nBo;1.234\n", "line 3: 1.234 in paid may be a decimal or thousands"),
        ("name,paid\nAl,7\nCy,8\nBo,Jr,1\n", "line 4: the row has 3 cells"),
        ('name,paid\n"Al,7\nBo,1\n', "line 2: a quote is out of place"),
        ("1,2\n3,4\n", "line 1: expected the names"),
        ("\n", "no table in it"),
    ],
)
def test_a_file_that_is_in_doubt_is_refused(tmp_path, text, cause):
    (tmp_path / "sales.csv").write_text(text)
    with pytest.raises(UserError, match=f"sales.csv.*{cause}"):
        contents(tmp_path / "sales.csv")
