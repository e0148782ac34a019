"""Invents a bicycle dealer's database, with the untidy habits of real ones.

python examples/bikes/make_database.py bikes.sqlite
"""

import datetime
import random
import sqlite3
import sys
from contextlib import closing

SCHEMA = """
CREATE TABLE Outlet (OutletId INTEGER PRIMARY KEY, Name TEXT, Town TEXT, Rent INTEGER);
CREATE TABLE Staff (StaffId INTEGER PRIMARY KEY, FirstName TEXT, LastName TEXT, Title TEXT,
    OutletId INTEGER REFERENCES Outlet, Wage REAL, HireDate TEXT);
CREATE TABLE Client (ClientId INTEGER PRIMARY KEY, FullName TEXT, City TEXT, Country TEXT,
    Phone TEXT, CreatedAt INTEGER);
CREATE TABLE Brand (BrandId INTEGER PRIMARY KEY, Name TEXT);
CREATE TABLE Bike (BikeId INTEGER PRIMARY KEY, Model TEXT, BrandId INTEGER REFERENCES Brand,
    Style TEXT, ListPrice REAL, WeightKg TEXT, QtyOnHand INTEGER);
CREATE TABLE Invoice (InvoiceId INTEGER PRIMARY KEY, ClientId INTEGER REFERENCES Client,
    StaffId INTEGER REFERENCES Staff, InvoiceDate TEXT, PaymentMethod TEXT, Total REAL);
CREATE TABLE InvoiceLine (InvoiceLineId INTEGER PRIMARY KEY, InvoiceId INTEGER REFERENCES Invoice,
    BikeId INTEGER REFERENCES Bike, UnitPrice REAL, Quantity INTEGER);
"""
FIRST = ["Anja", "Boris", "Celia", "Dov", "Esme", "Finn", "Gwen", "Henk", "Ilse", "Joao"]
LAST = ["Arden", "Bloom", "Crane", "Doyle", "Engel", "Frost", "Greer", "Holt"]
PLACES = [("Utrecht", "Netherlands"), ("Delft", "Netherlands"), ("Bremen", "Germany")]
PLACES += [("Kiel", "Germany"), ("Bruges", "Belgium"), ("Odense", "Denmark")]
BRANDS = ["Veloce", "Northwind", "Kestrel", "Tandemo", "Ridgeway"]
MODELS = [f"{a} {b}" for a in ("Swift", "Trail", "Metro", "Alpine") for b in ("One", "Pro", "Lite")]


def make(path):
    draw = random.Random(0).random

    def pick(options):
        return options[int(draw() * len(options))]

    def day(first_year, years):
        return datetime.date(first_year, 1, 1) + datetime.timedelta(pick(range(365 * years)))

    def client(name):
        created = day(2020, 4) - datetime.date(1970, 1, 1)
        phone = pick([None, *(f"06{pick(range(10**7, 10**8))}" for _ in range(4))])
        return name, *pick(PLACES), phone, created.days * 86400 + 36000

    titles = ["Mechanic", "Sales Agent", "Sales Agent", "Manager"]
    styles = ["road", "mountain", "electric", "cargo"]
    bikes = [
        (model, 1 + i % 5, pick(styles), pick(range(400, 4000, 10)), str(7 + 2 * i), i * 5 % 9)
        for i, model in enumerate(MODELS)
    ]
    lines = [(1 + i % 260, pick(range(1, 11)), pick([1, 1, 2, 3])) for i in range(420)]
    lines = [(invoice, bike, bikes[bike - 1][3], count) for invoice, bike, count in lines]
    totals = [sum(line[2] * line[3] for line in lines if line[0] == n) for n in range(1, 261)]
    methods = ["card", "card", "cash", "bank transfer"]
    tables = {
        "Outlet": [("Canal Side", "Utrecht", 3200), ("Old Mill", "Bremen", 2100)],
        "Staff": [
            (name, "Visser", titles[i % 4], 1 + i % 2, 15 + i * 1.5, f"{day(2016, 8):%d/%m/%Y}")
            for i, name in enumerate(["Kai", "Lotte", "Mats", "Noor", "Otis", "Pia", "Ruben"])
        ],
        "Client": [client(f"{first} {last}") for last in LAST for first in FIRST],
        "Brand": [(name,) for name in BRANDS],
        "Bike": bikes,
        "Invoice": [
            (
                pick(range(1, 71)),
                pick([2, 3, 6, 7]),
                f"{day(2022, 3)} 14:00:00",
                pick(methods),
                due,
            )
            for due in totals
        ],
        "InvoiceLine": lines,
    }
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.executescript(SCHEMA)
        for table, rows in tables.items():
            marks = ", ?" * len(rows[0])
            connection.executemany(f"INSERT INTO {table} VALUES (NULL{marks})", rows)


if __name__ == "__main__":
    make(sys.argv[1])
