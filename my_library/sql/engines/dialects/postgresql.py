"""PostgreSQL's dialect."""

import re

from my_library.sql.engines.translation.dialect import (
    LEADING_NUMBER,
    LEADING_WHOLE,
    MEANINGS,
    NUMBER,
    Dialect,
)

_SECONDS = "EXTRACT(EPOCH FROM CAST({} AS TIMESTAMP))"
_LEADING = (
    "CASE WHEN :0 ~ '{0}' THEN CAST(SUBSTRING(:0 FROM '{0}') AS {1}) WHEN :0 IS NOT NULL THEN 0 END"
)
# TO_DATE would fail the whole query on one 31 February. A JSON path can be told to be silent.
_DAY_IN = r"""CASE WHEN :0 ~ :1 THEN CAST(JSONB_PATH_QUERY_FIRST(TO_JSONB(REGEXP_REPLACE(:0, :1, '\1-\2-\3')), CAST('$.datetime("' || :2 || '")' AS JSONPATH), '{}', TRUE) #>> '{}' AS DATE) END"""  # noqa: E501


class PostgresqlDialect(Dialect):
    name, usual_schema, real = "postgres", "public", "DOUBLE PRECISION"
    letters = {"%Y": "YYYY", "%y": "YY", "%m": "MM", "%d": "DD", "%b": "Mon", "%j": "DDD"}
    letters |= {"%H": "HH24", "%M": "MI", "%S": "SS"}
    reading_letters = letters
    plain_name = re.compile(r"[a-z_][a-z\d_]*", re.A)
    divides_wholly = True

    def templates(self) -> dict[str, str]:
        later, earlier = _SECONDS.format(":0"), _SECONDS.format(":1")
        return super().templates() | {
            "IN_ORDER": ':0 COLLATE "C"',
            "NARROW": "CAST(:0 AS INTEGER)",
            "AS_FLOAT": "CAST(:0 AS REAL)",
            "WHOLE_QUOTIENT": "DIV(:0, :1)",
            "WHOLE_IN": _LEADING.format(LEADING_WHOLE, self.whole),
            "REAL_IN": _LEADING.format(LEADING_NUMBER, self.real),
            "NUMBER_IN": f"CASE WHEN :0 ~ '{NUMBER}' THEN "
            "CAST(REGEXP_REPLACE(:0, '[^-0-9.]', '', 'g') AS DOUBLE PRECISION) END",
            "INSTR": "STRPOS(:0, :1)",
            "AT_LARGEST": "(ARRAY_AGG(:0 ORDER BY :1 DESC NULLS LAST))[1]",
            "AT_SMALLEST": "(ARRAY_AGG(:0 ORDER BY :1))[1]",
            "FORMATTED": "TO_CHAR(:0, :1)",
            "MOMENT_IN": "CASE WHEN :0 ~ '^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])' "
            "THEN CAST(:0 AS TIMESTAMP) END",
            "DAY_IN": _DAY_IN,
            # Of a date, it would make an instant.
            **{
                f"START_OF_{unit.upper()}": f"DATE_TRUNC('{unit}', CAST(:0 AS TIMESTAMP))"
                for unit in ("year", "month", "week", "day")
            },
            "SECONDS_OF": f"FLOOR({later})",
            "JULIANDAY": f"({later} / 86400.0 + 2440587.5)",
            "DAYS_BETWEEN": f"(({later} - {earlier}) / 86400.0)",
            "DAYS_ELAPSED": "((EXTRACT(EPOCH FROM :0) - EXTRACT(EPOCH FROM :1)) / 86400.0)",
        }

    def readings(self) -> dict[str, str]:
        return super().readings() | {
            f"DATE_TRUNC('{unit}', :0)": MEANINGS[f"START_OF_{unit.upper()}"]
            for unit in ("year", "month", "week", "day")
        }
