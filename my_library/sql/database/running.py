"""Runs queries on the database, within the user's limits and what they have hidden."""

from typing import Any, Optional

from my_library.sql.database.connection import Database
from my_library.sql.engines import Limits, Rows


class Runner:
    def __init__(self, database: Database, limits: Limits) -> None:
        self.database, self.limits = database, limits

    @property
    def executes(self) -> bool:
        return self.database.address is not None

    def prepares(self, query: str) -> bool:
        return not self.executes or self.database.engine.prepares(query)

    def refusal(self, query: str) -> Optional[str]:
        """Why a query isn't to be run."""
        if not self.database.source.hidden:
            return None
        from my_library.sql.database.hiding import hidden_in  # sqlglot is slow to import

        return hidden_in(self.database.source, query)

    def rows(self, query: str, seconds: Optional[float] = None) -> Rows | str:
        """Or else why there are none."""
        seconds = self.limits.seconds if seconds is None else seconds
        return self.database.rows(query, seconds, self.refusal)


def as_fields(found: Rows | str) -> dict[str, Any]:
    if isinstance(found, str):
        return {"error": found}
    fields = {"answer": list(map(list, found.rows)), "columns": list(found.columns)}
    return fields | {"more_rows": True} if found.more else fields
