"""A clean table, dressed in random habits, gives the clean rows. SHEET_SEEDS tries more."""

import csv
import datetime
import io
import os
import random

import openpyxl
import pytest

from my_library.sql.engines.sheets.engine import Sheets

SEEDS = range(int(os.environ.get("SHEET_SEEDS", 60)))
NAMES = [
    "Zoë Ash",
    "Total",
    "O'Neil, Bo",
    'Cy "Red" Moss',
    "Max",
    "Di Pena",
    "Ed Sum",
    "Flo Müller",
]
REGIONS = ["North", "South", "East"]


def european(text):
    return text.translate(str.maketrans(",.", ".,"))


AMOUNTS = [
    lambda n: f"{n:.2f}",
    lambda n: f"{n:,.2f}" if n >= 0 else f"({-n:,.2f})",
    lambda n: f"${n:,.2f}",
    lambda n: f"USD {n:.2f}",
    lambda n: european(f"{n:,.2f}") + " €",
    lambda n: european(f"{abs(n):.2f}") + ("-" if n < 0 else ""),
    lambda n: f"{n:,.2f}".replace(",", "\xa0"),
    lambda n: f" {n:,.2f} ".replace(",", "'"),
]
DAYS = ["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%y", "%d.%m.%Y", "%d-%b-%y", "%B %d, %Y", "%a %d %b %Y"]
TOTALS = ["Total", "Total sales", "", "Gesamt", "Kokku", "All customers", "TOTAL:", "Sum"]


def clean_table(pick):
    rows = []
    for place in range(pick.choice([4, 6, 12, 40])):
        # One day is past the 12th, or no reader could tell the order.
        day = datetime.date(2023, pick.randint(1, 12), pick.randint(1, 28) if place else 25)
        amount = pick.randint(-20_000, 500_000) / 100
        rows.append([pick.choice(REGIONS), pick.choice(NAMES), day, pick.randint(1, 9), amount])
    return sorted(rows, key=lambda row: row[0])


def total_of(rows, region, label):
    return [region, label, None, sum(r[3] for r in rows), round(sum(r[4] for r in rows), 2)]


def with_totals(pick, rows):
    habit, label = pick.choice(["none", "under", "over", "groups"]), pick.choice(TOTALS)
    body = list(rows)
    if habit == "groups":
        groups = ([row for row in rows if row[0] == region] for region in sorted(REGIONS))
        body = [r for g in groups if g for r in (*g, total_of(g, f"{g[0][0]} Total", None))]
    total = [total_of(rows, label, None)]
    gap = [[]] if pick.random() < 0.3 else []
    return {"none": body, "over": total + body}.get(habit, body + gap + total)


def laid_out(pick, rows):
    above = [[], [["Sales report"], []], [["Report:", "Orders"], ["Printed:", "2024-01-31"]]]
    header = [["region", "customer", "day", "quantity", "amount"]]
    header += [["", "", "", "(pieces)", "(gross)"]] if pick.random() < 0.2 else []
    below = [[], [["Source: our ledger"]], [[], ["Checked by Ann"], ["Page 1 of 1"]]]
    below += [[[], ["Stock"], ["item", "count"], ["pen", 5], ["ink", 7]]]
    grid = pick.choice(above) + header + with_totals(pick, rows) + pick.choice(below)
    margin = [None] if pick.random() < 0.2 else []
    return [margin + row for row in grid]


def as_text(pick, grid, path):
    amount, forms = pick.choice(AMOUNTS), [pick.choice(DAYS), pick.choice(DAYS[:1] + DAYS[4:])]

    def text(cell):
        if isinstance(cell, datetime.date):
            return cell.strftime(forms[0] if cell.day == 25 else pick.choice(forms))
        return amount(cell) if isinstance(cell, float) else cell

    width, file = max(map(len, grid)) if pick.random() < 0.5 else 0, io.StringIO()
    quoting = pick.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    ending, separator = pick.choice(["\n", "\r\n"]), pick.choice(",;\t|")
    writer = csv.writer(file, delimiter=separator, quoting=quoting, lineterminator=ending)
    writer.writerows([*map(text, row), *[""] * (width - len(row))] for row in grid)
    path.write_bytes(
        file.getvalue().encode(pick.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))
    )


def as_book(pick, grid, path):
    book, amount = openpyxl.Workbook(), pick.choice(AMOUNTS)
    for row in grid:
        # Some cells were typed as text.
        is_typed = pick.random() < 0.2
        book.active.append([amount(c) if is_typed and isinstance(c, float) else c for c in row])
    book.save(path)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_dressed_table_gives_the_clean_rows(tmp_path, seed):
    pick = random.Random(seed)
    rows, (ending, save) = (
        clean_table(pick),
        pick.choice([("csv", as_text)] * 3 + [("xlsx", as_book)]),
    )
    save(pick, laid_out(pick, rows), path := tmp_path / f"sales.{ending}")
    found = Sheets(str(path)).read("SELECT region, customer, day, quantity, amount FROM sales", 30)
    assert found == [(a, b, str(day), c, d) for a, b, day, c, d in rows]
