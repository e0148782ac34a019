"""Tells whether a query reads anything that the user has hidden."""

from typing import Optional

from sqlglot import exp

from my_library.errors import InputError
from my_library.sql.database.source import Source
from my_library.sql.syntax import parse


def hidden_in(source: Source, query: str) -> Optional[str]:
    """It errs towards refusing: a name counts as a column of every table in the query."""
    assert source.engine is not None
    try:
        tree = parse(source.engine.portable(query))
    except InputError as error:
        return str(error)
    hidden = {name.lower() for name in source.hidden}
    known = {name.lower() for name in source.live.tables} | {
        e.alias.lower() for e in tree.find_all(exp.CTE)
    }
    tables = {each.alias_or_name.lower(): each.name.lower() for each in tree.find_all(exp.Table)}
    read = {each.name.lower() for each in tree.find_all(exp.Table)}
    partial = {table for table in read if any(name.startswith(f"{table}.") for name in hidden)}
    names = {each.name.lower() for each in tree.find_all(exp.Identifier)}
    names |= {
        each.name.lower()
        for join in tree.find_all(exp.Join)
        for each in join.args.get("using") or ()
    }
    stars = [
        each
        for each in tree.find_all(exp.Star)
        if not isinstance(each.parent, exp.Anonymous | exp.Count)
    ]
    starred = {
        tables.get(star.parent.text("table").lower()) if star.parent else None for star in stars
    }
    # In PostgreSQL and DuckDB, a table's name alone is its whole row.
    bare = {
        tables.get(each.name.lower())
        for each in tree.find_all(exp.Column)
        if not each.table
        and not any(source.live.column(source.live.table(t) or "", each.name) for t in read)
    }
    is_natural = any(join.args.get("method") for join in tree.find_all(exp.Join))
    is_refused = (
        read - known
        or read & hidden
        or any(f"{table}.{name}" in hidden for table in read for name in names)
        or (
            partial
            and (
                None in starred
                or is_natural
                or "columns" in {e.name.lower() for e in tree.find_all(exp.Anonymous)}
            )
        )
        or partial & (starred | bare)
        or any(isinstance(each.args.get("field"), exp.Column) for each in tree.find_all(exp.In))
    )
    return (
        "the query reads a table or a column that is hidden, or that isn't there"
        if is_refused
        else None
    )
