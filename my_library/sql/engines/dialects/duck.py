"""DuckDB's dialect."""

from my_library.sql.engines.translation.dialect import (
    LEADING_NUMBER,
    LEADING_WHOLE,
    MEANINGS,
    NUMBER,
    Dialect,
)

_SECONDS = "EPOCH(CAST({} AS TIMESTAMP))"
_LEADING = "CASE WHEN :0 IS NOT NULL THEN COALESCE(TRY_CAST(REGEXP_EXTRACT(:0, '{}') AS {}), 0) END"


class DuckDialect(Dialect):
    name, usual_schema = "duckdb", "main"
    letters = {f"%{each}": f"%{each}" for each in "YymdjHMSwWbBaA"}
    reading_letters = letters
    like_has_escape = False

    def templates(self) -> dict[str, str]:
        later, earlier = _SECONDS.format(":0"), _SECONDS.format(":1")
        return super().templates() | {
            "AS_WHOLE": "TRY_CAST(:0 AS BIGINT)",  # the digits of an infinite date are a word
            "WHOLE_QUOTIENT": "(:0 // :1)",
            "WHOLE_IN": _LEADING.format(LEADING_WHOLE, self.whole),
            "REAL_IN": _LEADING.format(LEADING_NUMBER, self.real),
            "NUMBER_IN": f"CASE WHEN REGEXP_MATCHES(:0, '{NUMBER}') THEN "
            "TRY_CAST(REGEXP_REPLACE(:0, '[^-0-9.]', '', 'g') AS DOUBLE) END",
            "QUANTILE": "QUANTILE_CONT(CAST(:0 AS DOUBLE), :1)",
            "SUM_OF_DURATIONS": "TO_SECONDS(SUM(EPOCH(:0)))",
            "AT_LARGEST": "ARG_MAX_NULL(:0, :1)",
            "AT_SMALLEST": "ARG_MIN_NULL(:0, :1)",
            "FORMATTED": "STRFTIME(:0, :1)",
            "MOMENT_IN": "TRY_CAST(:0 AS TIMESTAMP)",
            "DAY_IN": "CASE WHEN REGEXP_MATCHES(:0, :1) THEN "
            r"CAST(TRY_STRPTIME(REGEXP_REPLACE(:0, :1, '\1-\2-\3'), :2) AS DATE) END",
            "SECONDS_OF": f"CAST(FLOOR({later}) AS BIGINT)",
            "JULIANDAY": f"({later} / 86400.0 + 2440587.5)",
            "DAYS_BETWEEN": f"(({later} - {earlier}) / 86400.0)",
            "DAYS_ELAPSED": "((EPOCH(:0) - EPOCH(:1)) / 86400.0)",
        }

    def readings(self) -> dict[str, str]:
        return super().readings() | {
            "DAYOFWEEK(:0)": MEANINGS["WEEKDAY_OF"],
            "TODAY()": MEANINGS["TODAY"],
            "LIST_CONTAINS(:0, :1)": MEANINGS["HAS_ITEM"],
            "QUANTILE_CONT(:0, :1)": "QUANTILE(:0, :1)",
            "PERCENTILE_CONT(:1) WITHIN GROUP (ORDER BY :0)": "QUANTILE(:0, :1)",
        }
