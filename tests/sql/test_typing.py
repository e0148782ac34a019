"""Amounts and dates as people type them."""

import pytest

from my_library.languages import create_language
from my_library.sql.question.periods import Period


def found(text, locale="en"):
    sql = create_language("sql", {"locale": locale, "today": "2024-03-14"})
    return [each for each in sql.question(text).links if each.is_value]


@pytest.mark.parametrize(
    ("text", "locale", "numbers"),
    [
        ("under 5kg", "en", "5"),
        ("over 5k", "en", "5000"),
        ("over $1.5m", "en", "1500000"),
        ("over 2bn", "en", "2000000000"),
        ("half a million", "en", "500000"),
        ("between 1 and 2 million", "en", "1000000 2000000"),
        ("between one hundred and two hundred", "en", "100 200"),
        ("one hundred and five", "en", "105"),
        ("over 12,50,000", "en", "1250000"),
        ("over 1,23,45,678.50 or 5 lakh", "en", "12345678.5 500000"),
        ("ids 1,2,3", "en", "1 2 3"),
        ("2 hundred thousand", "en", "200000"),
        ("two and a half hours", "en", "2.5"),
        ("over 5 feet 10 inches", "en", "70"),
        ("between 1 hour and 50 minutes", "en", "1 50"),
        ("$20 an hour", "en", "20"),
        ("half a hundred thousand", "en", "50000"),
        ("1.5 thousand million", "en", "1500000000"),
        ("2 million 300 thousand", "en", "2300000"),
        ("3 dozen or two dozen", "en", "36 24"),
        ("with 3+ orders", "en", "3"),
        ("9999 years ago", "en", "9999"),
        ("released last year", "en", "2023"),
        ("below minus 5", "en", "-5"),
        ("below −5", "en", "-5"),
        ("1.234,5", "de-DE", "1234.5"),
        ("1\u202f234,5", "fr-FR", "1234.5"),
        ("1 234,5", "fr-FR", "1234.5"),
        ("1,234.5", "es-MX", "1234.5"),
        ("1.234,5", "es-ES", "1234.5"),
    ],
)
def test_amounts(text, locale, numbers):
    assert [each.number for each in found(text, locale)] == numbers.split()


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("between January and March 2024", "2024-01-01 2024-01-31 2024-03-01 2024-03-31"),
        ("Q1 2023", "2023-01-01 2023-03-31"),
        ("the 2020s", "2020-01-01 2029-12-31"),
        ("14-Mar-2023", "2023-03-14 2023-03-14"),
        ("last month", "2024-02-01 2024-02-29"),
        ("this year", "2024-01-01 2024-12-31"),
        ("last quarter", "2023-10-01 2023-12-31"),
        ("yesterday", "2024-03-13 2024-03-13"),
        ("in the past 90 days", "2023-12-16 2024-03-14"),
        ("in the past week", "2024-03-08 2024-03-14"),
        ("in the last 3 months", "2023-12-15 2024-03-14"),
        ("in the next 7 days", "2024-03-14 2024-03-20"),
        ("in the last 3000 years", "0001-01-01 2024-03-14"),
        ("in the last 5,000,000 days", "0001-01-01 2024-03-14"),
        ("in the next 9999 years", "2024-03-14 9999-12-30"),
    ],
)
def test_periods(text, days):
    periods = [Period.of(each.date) for each in found(text)]
    assert [day for each in periods for day in (each.start, each.last)] == days.split()


@pytest.mark.parametrize(
    ("text", "years"),
    [("in the last 5 years", (2019, 2025)), ("the 1990s", (1990, 2000)), ("this month", None)],
)
def test_periods_as_whole_years(text, years):
    (period,) = [Period.of(each.date) for each in found(text)]
    assert (period.years if period.is_in_years else None) == years


@pytest.mark.parametrize(
    ("text", "units"),
    [
        ("longer than 5 minutes", ["minute"]),
        ("between 5 and 10 mins", ["minute", "minute"]),
        ("larger than 10MB or 2+ GiB", ["megabyte", "gibibyte"]),
        ("over 20% or twenty per cent", ["percent", "percent"]),
        ("over $5k, €3, 7 dollars or 9 CHF", ["$", "EUR", "$", "CHF"]),
        ("under 30 ms or 4 m", ["millisecond", "metre"]),
        ("a 5-minute song", ["minute"]),
        ("the top 5 in their 30s, with 3 members", [None, None, None]),
    ],
)
def test_units(text, units):
    assert [each.unit for each in found(text) if each.number] == units
