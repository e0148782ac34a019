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
        ("in the past 90 days", "2023-12-15 2024-03-14"),
    ],
)
def test_periods(text, days):
    periods = [Period.of(each.date) for each in found(text)]
    assert [day for each in periods for day in (each.start, each.last)] == days.split()
