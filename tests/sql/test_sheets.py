"""Spreadsheets as people save them."""

import datetime

import duckdb
import openpyxl
import pytest

from my_library.errors import UserError
from my_library.languages import create_language
from my_library.sql.database.description import description
from my_library.sql.engines.sheets import conversion
from my_library.sql.engines.sheets.engine import Sheets

COLUMNS = ["name", "postcode", "paid", "day"]
ROWS = [["Zoë, A.", "01234", 1234.5, "2023-03-01"], ["Bo", "54321", 0.25, None]]
CLEAN = 'name,postcode,paid,day\n"Zoë, A.",01234,1234.5,2023-03-01\nBo,54321,0.25,\n'
EUROPEAN = "name;postcode;paid;day\nZoë, A.;01234;1.234,50;2023-03-01\nBo;54321;0,25;\n"


def opened(path, definitions=None, **settings):
    if definitions:
        settings["definitions"] = str(path.with_name("definitions.toml"))
        path.with_name("definitions.toml").write_text(definitions)
    return create_language("sql", {"database": str(path), "today": "2025-06-01", **settings})


def contents(path, table="sales", definitions=None):
    result = opened(path, definitions).run(f'SELECT * FROM "{table}"')
    return result["columns"], result["answer"]


def saved(folder, text):
    """A | in the text ends a line."""
    (folder / "sales.csv").write_text(text.replace("|", "\n") + "\n", encoding="utf-8")
    return folder / "sales.csv"


def book_of(folder, rows, change=lambda sheet: None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(folder / "sales.xlsx")
    return folder / "sales.xlsx"


def amounts(path, definitions=None):
    columns, rows = contents(path, definitions=definitions)
    return [row[[each.lower() for each in columns].index("amount")] for row in rows]


@pytest.mark.parametrize(
    "content",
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
        EUROPEAN.replace("0,25", "€0,25").encode("cp1252"),
        f"sep=;\nSales, March\n\n{EUROPEAN}".encode(),
        EUROPEAN.replace(";", "\t").encode("utf-16"),
    ],
)
def test_a_file_as_it_is_saved_gives_the_clean_ones_rows(tmp_path, content):
    (tmp_path / "sales.csv").write_bytes(content)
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
        ("Al,7\nBo,8\nCy,9\n", "line 1: expected the names.*header = 0"),
        ('a,b,c\n1,"x,2\n3,y,4\n5,z",6\n', "line 2: a quote is out of place"),
        ("name,paid\nAl,7\nCy,8\nBo,Jr,1\n", "line 4: the row has 3 cells"),
        ('name,paid\n"Al,7\nBo,1\n', "line 2: a quote is out of place"),
        ("name,paid,note\nAl,1,000,\nBo,2,x\nCy,3,y\n", "line 2: the row has 4 cells"),
        ("name,city,paid\nAl,York,1\nBo,2\nCy,Hull,3\n", "line 3: the row has 2 cells"),
        ("1,2\n3,4\n", "line 1: expected the names"),
        ("\n", "no table in it"),
    ],
)
def test_a_file_that_is_in_doubt_is_refused(tmp_path, text, cause):
    (tmp_path / "sales.csv").write_text(text)
    with pytest.raises(UserError, match=f"sales.csv.*{cause}"):
        contents(tmp_path / "sales.csv")


THREE = "Al,100|Bo,200|Cy,300"
WIDE = "Al,North,100|Bo,North,200|Cy,South,300"


@pytest.mark.parametrize(
    "text",
    [
        f"name,amount|{THREE}|Total,600|Prices exclude VAT",
        f"name,amount|{THREE}|Total sales,600",
        f"name,amount|{THREE}|,600",
        f"name,amount|{THREE}|Kokku,600",
        f"name,amount|{THREE}|Total,550",
        f"name,amount|Total,600|{THREE}",
        f"name,amount|{THREE}||Total,600|Average,200|Count,3",
        f"name,amount|{THREE}|Subtotal,600|VAT 20%,120|Total,720",
        "name,amount|Al,100|Bo,200|North Total,300|Cy,300|South Total,300|Grand Total,600",
        "name,amount|Al,100|Bo,200|Kokku A,300|Cy,300|Kokku B,300|Kokku,600",
        f"name,region,amount|,,600|{WIDE}",
        f"name,region,amount|{WIDE}|Everyone,,600",
        "name,region,amount|Al,North,100|Bo,North,200|Total,North,300|Cy,South,300|Total,South,300",
        "name,region,amount|Total,North,300|Al,North,100|Bo,North,200|Total,South,300|Cy,South,300",
        "id,amount|1,100|2,200|3,300|Total,600",
        f"name,amount|{THREE}|All,=SUM(B2:B4)",
        "name,amount|Al,100|Bo,200|of which online,50|Cy,300",
        "name,amount|Al,100|Bo,200|Carried forward,300|Brought forward,300|Cy,300",
        # Each of these rows is a record.
        "name,amount|Davon Lee,100|Ditto,200|Cy,300",
        f"name,amount|{THREE}",
        "name,region,amount|Al,North,100|Bo,South,200|Total,North,300",
        "name,day,amount|Al,2023-01-01,100|Bo,2023-01-02,200|Total,2023-01-03,300",
        "name,amount|Al,100|Bo,200|Total Energies,300",
        "name,day,amount|Al,2023-01-01,100|Bo,2023-01-02,200|Max,,300",
        # Titles, notes and other tables.
        f"Report:,Orders|name,amount|{THREE}",
        f"Report,Orders|name,region,amount|{WIDE}",
        f"Sales report,March|name,amount|{THREE}",
        f"Account,1234|Printed,2024-01-31|By,Ann||name,region,amount|{WIDE}",
        f"name,amount|,EUR|{THREE}|Source: the ledger",
        f"name,region,amount|{WIDE}|(3 rows)",
        f"name,region,amount|{WIDE}||Exported by,Ann,",
        f"name,amount|{THREE}||item,count|pen,5|ink,7",
        f"name,amount|{THREE}|item,count|pen,5|ink,7",
        f"name,amount|{THREE}||Staff|name,role|Ann,cook|Ed,clerk",
        "name,amount,,item,count|Al,100,,pen,5|Bo,200,,ink,7|Cy,300,,,",
        "name,amount|Al,100|Bo,200||Page 2|name,amount|Cy,300",
        "name,amount||Al,100||Bo,200||Cy,300",
        "name,city,amount|North,,|Al,York,100|Bo,Hull,200|South,,|Cy,Bath,300",
    ],
)
def test_only_the_records_are_rows(tmp_path, text):
    assert amounts(saved(tmp_path, text)) == [100, 200, 300]


def test_other_tables_headings_and_groups(tmp_path):
    path = saved(tmp_path, f"name,amount|{THREE}||Stock|item,count|pen,5|ink,7")
    assert contents(path, "Stock") == (["item", "count"], [["pen", 5], ["ink", 7]])
    path = saved(tmp_path, "name,amount|Region: North|Al,1|Bo,2|Region: South|Cy,5")
    assert contents(path) == (
        ["name", "amount", "Region"],
        [["Al", 1, "North"], ["Bo", 2, "North"], ["Cy", 5, "South"]],
    )
    path = saved(tmp_path, "region,item,n|North,a,1|,b,2|,c,5|South,a,9|,b,4")
    assert [row[0] for row in contents(path)[1]] == ["North"] * 3 + ["South"] * 2


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("Al,100|Bo,200|Cy,TBC|Di,300", [100, 200, None, 300]),
        ("Al,100|Bo,200|Cy,TBC|Di,300|Total,600", [100, 200, None, 300]),
        (f"{THREE}|Di,600|Total,1200", [100, 200, 300, 600]),
    ],
)
def test_a_record_that_happens_to_be_the_sum_of_those_above(tmp_path, rows, expected):
    assert amounts(saved(tmp_path, f"name,amount|{rows}")) == expected


def test_an_outline_is_told_by_its_sums_alone(tmp_path):
    text = "name,amount|North,300|Al,100|Bo,200|South,310|Cy,130|Di,180|West,7|Ed,7|All,617"
    assert [(row[0], row[2]) for row in contents(saved(tmp_path, text))[1]] == list(
        zip(["Al", "Bo", "Cy", "Di", "Ed"], ["North"] * 2 + ["South"] * 2 + ["West"], strict=True)
    )
    text = "name,amount|Al,100|Bo,200|York,300|Cy,40|Di,50|Hull,90|UK,390|Ed,7|Cork,7|Eire,7"
    assert amounts(saved(tmp_path, text)) == [100, 200, 40, 50, 7]
    text = "name,amount|Al,100|Bo,50|Cy,50|Di,100|Ed,50|Flo,50|Gus,100|Hal,50|Ivy,50"
    assert len(amounts(saved(tmp_path, text))) == 9


def test_ditto_marks_and_a_titles_scale(tmp_path):
    text = 'Sales (in thousands of dollars)|city,amount,price|York,1,5|"""",2,6|〃,4,7|Hull,9,9'
    sql = opened(saved(tmp_path, text))
    assert sql.run("SELECT sum(amount) FROM sales WHERE city = 'York'")["answer"] == [[7]]
    columns = sql.source.schema.tables["sales"]
    assert [sql.source.stored.unit_of(each).scale for each in columns[1:]] == [1000, 1]


def test_a_row_that_is_struck_through_is_told(tmp_path):
    def change(sheet):
        sheet["A3"].font = openpyxl.styles.Font(strike=True)

    path = book_of(tmp_path, [["name", "amount"], ["Al", 1], ["Bo", 2]], change)
    assert "row 3 (struck through)" in description(opened(path).source)


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("name,Sales,,Costs,|,Q1,Q2,Q1,Q2|Al,1,2,3,4", "name|Sales Q1|Sales Q2|Costs Q1|Costs Q2"),
        (",2023,2024|name,units,units|Al,1,2|Bo,3,7", "name|2023 units|2024 units"),
        ("Output|country,2022,2023|Peru,5,7|Chad,1,2", "country|2022|2023"),
        ("name,Name,|Al,x,1", "name|Name 2|column 3"),
    ],
)
def test_headers(tmp_path, text, columns):
    found, rows = contents(saved(tmp_path, text))
    assert found == columns.split("|") and rows[0][0] in ("Al", "Peru")


@pytest.mark.parametrize(
    ("name", "cells", "values"),
    [
        ("amount", "12,5|7|NA|10", [12.5, 7, None, 10]),
        ("amount", "1,200.00|(200.00)|$-200.00|-$5|7.50-", [1200, -200, -200, -5, -7.5]),
        ("amount", "USD 1200|USD 200|90 USD|$1.5k", [1200, 200, 90, 1500]),
        ("amount", "12,50,000|1 200|1'300|TBC", [1250000, 1200, 1300, None]),
        ("amount", "$100|€200|¥30000", ["$100", "€200", "¥30000"]),
        ("amount", "100*|200[1]|300†", [100, 200, 300]),
        ("quantity", "12 pcs|1 pc|3", [12, 1, 3]),
        ("price", "$5/hr|$100 per hour", [5, 100]),
        ("price", "$5/hr|$100/day", ["$5/hr", "$100/day"]),
        ("taken", "PT1H30M|PT45M", [90, 45]),
        ("height", "5'11\"|6'1\"", [71, 73]),
        ("day", "Tue Jan 03 10:00:00 UTC 2023|1900-01-00", ["2023-01-03 10:00:00", None]),
        ("weight", "2 kg|500 g|1.5kg", [2, 0.5, 1.5]),
        ("version", "1.10|1.1|2.0", ["1.10", "1.1", "2.0"]),
        ("model", "208|308|RCZ", ["208", "308", "RCZ"]),
        ("phone", "+447911123456|+447911123457", ["+447911123456", "+447911123457"]),
        ("zip", '="01234"|="54321"', ["01234", "54321"]),
        ("taken", "9:00:00|26:00:00|1:30:00", [9, 26, 1.5]),
        ("start", "9:05 AM|1:30 PM|10:00", ["09:05", "13:30", "10:00"]),
        ("day", "11-08-16|6/12/2016|6/16/2016", ["2016-11-08", "2016-06-12", "2016-06-16"]),
        (
            "day",
            "2023-01-02|25/02/2023|TBC|44986",
            ["2023-01-02", "2023-02-25", None, "2023-03-01"],
        ),
        ("day", "3rd March 2023|Fri, Mar 3, 2023|3. März 2023", ["2023-03-03"] * 3),
        ("born", "3/14/55|1/2/03", ["1955-03-14", "2003-01-02"]),
        ("day", "13/1/2023 1:05 PM|2/1/2023", ["2023-01-13 13:05:00", "2023-01-02 00:00:00"]),
    ],
)
def test_cells(tmp_path, name, cells, values):
    rows = "|".join(f"x{place};{cell}" for place, cell in enumerate(cells.split("|")))
    assert [row[1] for row in contents(saved(tmp_path, f"who;{name}|{rows}"))[1]] == values


def test_odd_text_files(tmp_path):
    (tmp_path / "sales.tsv").write_text('name\tamount\n"Big Al\t100\nBo\t200\n12"\t300\n')
    assert contents(tmp_path / "sales.tsv")[1] == [['"Big Al', 100], ["Bo", 200], ['12"', 300]]
    path = saved(tmp_path, f'name,amount|{"x" * 140_000},1|"a|b",2|"say \\"hi\\", Al",7')
    assert [(name[:12], n) for name, n in contents(path)[1]] == [
        ("x" * 12, 1),
        ("a\nb", 2),
        ('say "hi", Al', 7),
    ]


def test_parquet_in_oddly_named_folders(tmp_path):
    (folder := tmp_path / "br[1]" / "year=2023").mkdir(parents=True)
    duckdb.execute(f"COPY (SELECT 1999 AS year) TO '{folder}/sales.parquet'")
    assert contents(folder) == (["year"], [[1999]])


def test_a_books_formulas_merged_cells_and_scratch_sheet(tmp_path):
    def change(sheet):
        sheet.merge_cells("A2:A3")
        sheet.merge_cells("D2:D3")
        sheet.parent.create_sheet("scratch")["C7"] = 42

    rows = [
        ["region", "name", "amount", "postage"],
        ["North", "Al", 100, 5],
        [None, "Bo", 200],
        ["North", "both", "=SUBTOTAL(9,C2:C3)"],
        ["South", "Cy", 300, 7],
        ["all", "anyone", "=C4+C5"],
    ]
    path = book_of(tmp_path, rows, change)
    expected = [["North", "Al", 100, 5], ["North", "Bo", 200, None], ["South", "Cy", 300, 7]]
    assert contents(path, "Sheet")[1] == expected
    told = description(opened(path).source)
    assert "Left out: row 4 (a total), row 6 (a total)" in told and "sheet scratch" in told


def test_a_books_formats(tmp_path):
    def change(sheet):
        for cell, shown in (("A2", "00000"), ("B2", '"$"0'), ("B3", "[$€-407]0"), ("D2", "0%")):
            sheet[cell].number_format = shown

    hours = datetime.timedelta(hours=1)
    rows = [
        ["zip", "amount", "taken", "off"],
        [1234, 5, 9 * hours, 0.05],
        [54321, 7, 26 * hours, 0.3],
    ]
    sql = opened(book_of(tmp_path, rows, change))
    assert sql.run("SELECT zip, taken FROM sales")["answer"] == [["01234", 9], ["54321", 26]]
    assert "several currencies" in sql.run("SELECT sum(amount) FROM sales")["error"]
    assert "in fractions of 1" in description(sql.source)


@pytest.mark.parametrize(
    ("text", "cause", "settled", "total"),
    [
        ("name;paid|Al;7|Bo;1.234", "1.234, which may be a decimal", 'decimal = ","', 1241),
        ("name;paid|Al;7|Bo;1.234", "1.234, which may be a decimal", 'decimal = "."', 8.234),
        ("name,paid|Al,07|Bo,12", "stored as text", 'type = "number"', 19),
    ],
)
def test_the_definitions_settle_a_column_that_is_in_doubt(tmp_path, text, cause, settled, total):
    path, query = saved(tmp_path, text), "SELECT sum(paid) FROM sales"
    assert cause in opened(path).run(query)["error"]
    sql = opened(path, f'[columns]\n"sales.paid" = {{ {settled} }}')
    assert sql.run(query)["answer"] == [[total]]
    assert description(opened(path, description(sql.source)).source) == description(sql.source)


@pytest.mark.parametrize(
    ("text", "settled", "rows"),
    [
        ("Al,7|Bo,8", "header = 0", [["Al", 7], ["Bo", 8]]),
        ("a,b|c,d|e,f", "header = 2", [["e", "f"]]),
        ("x,y,z|,name,n,9|,Al,7,9|,Bo,8,9", 'range = "B2:C3"', [["Al", 7]]),
        ("name,n|Al,100|Bo,200|Total,300", "keep = [4], skip = [2]", [["Bo", 200], ["Total", 300]]),
        ("a:b|Al:7", 'separator = ":"', [["Al", 7]]),
    ],
)
def test_the_definitions_settle_a_sheet(tmp_path, text, settled, rows):
    definitions = f"[sheets]\nsales = {{ {settled} }}"
    assert contents(saved(tmp_path, text), definitions=definitions)[1] == rows


@pytest.mark.parametrize(
    ("definitions", "cause"),
    [
        ('[columns]\n"sales.amount" = { unit = "cubits" }', "'cubits' is no unit"),
        ('[columns]\n"sales.amount" = "number"', "is not understood"),
        ('[columns]\n"sales.amont" = { type = "text" }', "Is it sales.amount"),
        ('[sheets]\nsales = { range = "B:A" }', "range takes"),
        ("[sheets]\nsails = { header = 1 }", "Is it sales"),
    ],
)
def test_a_faulty_setting_has_its_line(tmp_path, definitions, cause):
    with pytest.raises(UserError, match=f"definitions.toml, line 2: .*{cause}"):
        opened(saved(tmp_path, f"name,amount|{THREE}"), definitions)


def long_file(folder, last="", who="Ann"):
    rows = [
        f"{n},{who} with a long name {n % 97:060},2023-01-{n % 28 + 1:02},{n}.5"
        for n in range(50_000)
    ]
    rows[30_000] = '30000,Bo,TBC,"$30,000.50"'
    rows[40_000] = "40000,Bo,25/02/2023,ask Bo"
    return saved(folder, "|".join(["Sales", "", "id,name,day,amount", *rows]) + last)


@pytest.mark.parametrize("last", ["|Total,,,1249959999.5", "||item,count|pen,5"])
def test_a_long_file_is_judged_by_all_of_its_cells(tmp_path, monkeypatch, last):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    sql = opened(long_file(tmp_path, last))
    found = sql.run("SELECT count(*), sum(amount), max(day), count(day), sum(id) FROM sales")
    assert found["answer"] == [[50_000, 1249959999.5, "2023-02-25", 49_999, 1249975000]]
    assert "1 of 50,000 values of day isn't a date: 'TBC' in row 30004" in description(sql.source)


def test_a_long_files_copy_is_used_and_holds_nothing_replaced_or_hidden(tmp_path, monkeypatch):
    def is_kept(text):
        files = (tmp_path / "cache").rglob("*.duckdb*")
        return any(text in each.read_bytes() for each in files)

    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    first = Sheets(str(path := long_file(tmp_path, who="Quillon")))
    first.tables()
    with monkeypatch.context() as patch:
        patch.delattr(conversion, "Conversion")
        second = Sheets(str(path))
        assert second.tables() == first.tables() and is_kept(b"Quillon")
        assert second.remarks()["sales"].columns == first.remarks()["sales"].columns
    long_file(tmp_path, who="Zebedee")
    assert second.read("SELECT name FROM sales LIMIT 1", 5)[0][0].startswith("Zebedee")
    assert is_kept(b"Zebedee") and not is_kept(b"Quillon")
    opened(path, 'hide = ["sales.name"]')
    assert not is_kept(b"Zebedee")
    assert second.read("SELECT count(*) FROM sales", 5) == [(50_000,)]


def test_each_command_reads_a_sheet_in_the_encoding_that_is_named(allennlp, pretrained, tmp_path):
    (path := tmp_path / "sales.csv").write_bytes(
        "city,amount\nŁódź,5 zł\nBydgoszcz,7 zł\n".encode("cp1250")
    )
    (tmp_path / "query").write_text("SELECT city FROM sales WHERE amount = 5\n")
    named = ("--encoding", "cp1250")
    assert "in PLN" in allennlp("describe", path, *named).out
    (record,) = allennlp("execute", tmp_path / "query", "--database", path, *named).records()
    assert record["answer"] == [["Łódź"]]
    asked = allennlp("ask", path, "What is the total amount?", "--output-format", "json", *named)
    assert asked.records()[0]["answer"] == [[12]]
