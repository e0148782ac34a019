"""Writes an invented clinic: `python examples/clinic/make_database.py clinic.sqlite`."""

import datetime
import random
import sqlite3
import sys
from contextlib import closing

SCHEMA = """
CREATE TABLE departments (id INTEGER PRIMARY KEY, name TEXT, floor INTEGER);
CREATE TABLE doctors (
    id INTEGER PRIMARY KEY, name TEXT, department_id INTEGER REFERENCES departments,
    salary INTEGER, hired_on TEXT);
CREATE TABLE patients (
    id INTEGER PRIMARY KEY, name TEXT, city TEXT, age INTEGER, insured INTEGER, email TEXT);
CREATE TABLE visits (
    id INTEGER PRIMARY KEY, patient_id INTEGER REFERENCES patients,
    doctor_id INTEGER REFERENCES doctors, visit_date TEXT, reason TEXT, status TEXT, cost REAL);
"""
DEPARTMENTS = "Cardiology, Dermatology, Neurology, Paediatrics, General Practice, Radiology"
DOCTORS = """Ines Okafor, Tom McAllister, Priya Raman, Hugo Lindqvist, Mei Tanaka, Sean O'Brien,
Zoë Keller, Omar Haddad, Lucia de la Vega, Piotr Nowak, Grace Whitfield, Anders Bjørk"""
FIRST_NAMES = "Ada, Ben, Chloé, Dev, Elsa, Femi, Gita, Hal, Iris, Jon, Kofi, Lena, Milo, Nora, Otto"
LAST_NAMES = "Archer, Brandt, Costa, D'Souza, Eze, Fox, MacLeod, Novak"
CITIES = "Leeds, York, Bath, Newcastle upon Tyne, St Albans, Derby, King's Lynn, Milton Keynes"
REASONS = "checkup, flu, back pain, migraine, rash, vaccination, chest pain, fracture"


def items(text):
    return [item.strip() for item in text.split(",")]


def make(path):
    # `random()` alone gives the same numbers in every version of Python.
    draw = random.Random(0).random

    def pick(options):
        return options[int(draw() * len(options))]

    def day(first_year, years):
        return str(datetime.date(first_year, 1, 1) + datetime.timedelta(pick(range(365 * years))))

    names = [f"{first} {last}" for last in items(LAST_NAMES) for first in items(FIRST_NAMES)]
    statuses = ["completed"] * 4 + ["cancelled", "scheduled"]
    tables = {
        "departments": [(name, 1 + i % 3) for i, name in enumerate(items(DEPARTMENTS))],
        "doctors": [
            (name, 1 + i % 6, pick(range(60_000, 140_000, 500)), day(2008, 14))
            for i, name in enumerate(items(DOCTORS))
        ],
        "patients": [
            (
                name,
                pick(items(CITIES)),
                pick(range(2, 95)),
                draw() < 0.7,
                pick([f"p{i}@example.org"] * 5 + [None]),
            )
            for i, name in enumerate(names)
        ],
        "visits": [
            (
                pick(range(1, 113)),
                pick(range(1, 13)),
                day(2022, 3),
                pick(items(REASONS)),
                pick(statuses),
                pick(range(2000, 150_000)) / 100,
            )
            for _ in range(900)
        ],
    }
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.executescript(SCHEMA)
        for table, rows in tables.items():
            places = ", ?" * len(rows[0])
            connection.executemany(f"INSERT INTO {table} VALUES (NULL{places})", rows)


if __name__ == "__main__":
    make(sys.argv[1])
