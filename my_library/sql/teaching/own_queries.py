"""Warns of the traps in a query that a user or an assistant wrote."""

from collections.abc import Iterator
from contextlib import suppress

from sqlglot import exp

from my_library.errors import InputError
from my_library.sql.candidate import SqlCandidate
from my_library.sql.decoding.targets import Targets
from my_library.sql.engines import Rows
from my_library.sql.explaining import fields
from my_library.sql.explaining.reading import in_words
from my_library.sql.form import joins, operators
from my_library.sql.form import tree as t
from my_library.sql.form.from_sql import read_query
from my_library.sql.form.to_sql import write_query
from my_library.sql.passes import (
    arithmetic,
    fan_out,
    missing_values,
    order,
    spellings,
    stored_values,
)
from my_library.sql.passes.context import Context, Pass
from my_library.sql.syntax import parse, text_of
from my_library.sql.teaching.answers import same_rows

# Each of the parser's own corrections, and what is wrong if it changes a query's rows.
_TRAPS: list[tuple[Pass, str]] = [
    (stored_values.read_as_stored, "A number or a date is stored in a form that this SQL misreads"),
    (spellings.compared_in_every_spelling, "A value is also stored with other capitals or spaces"),
    (arithmetic.with_true_division, "A division of whole numbers drops the remainder"),
    (missing_values.with_safe_exclusions, "NOT IN meets a NULL, and then matches no row"),
]
_UNJOINED = "No condition joins some of the tables, so each row of one meets every row of another"
_UNCHECKED = "Part of this query is beyond our checks, such as that for a sum that a join inflates"


def is_whole(tree: t.Node) -> bool:
    return any(each.head.startswith(t.WHOLE) for each in t.walk(tree))


def _changes_rows(targets: Targets, tree: t.Node, correction: Pass) -> bool:
    context = Context(targets.source, ())
    with suppress(InputError):
        tree = order.spelt_out(tree, context)
        if (corrected := correction(tree, context)) != tree:
            queries = (targets.native(write_query(context.schema, e)) for e in (tree, corrected))
            a, b = map(targets.runner.rows, queries)
            is_known = isinstance(a, Rows) and isinstance(b, Rows) and not a.more
            return is_known and not same_rows(a, b, ordered=False)  # type: ignore[arg-type]
    return False


def _inflated(targets: Targets, query: t.Node) -> Iterator[str]:
    schema = targets.source.schema
    rest = [each for each in query.children if each.head.startswith((*t.CHOOSING_ROWS, t.GROUP))]
    rest += [t.Node(t.FROM + each) for each in joins.plan(schema, query).sources]
    for total in dict.fromkeys(operators.totals(query._replace(head=""))):
        alone = t.query([t.node(t.ITEM, total), *dict.fromkeys(rest)])
        if total.head != t.COUNT and _changes_rows(targets, alone, fan_out.without_repeats):
            yield f"A join repeats rows, so the {in_words(schema, total)} takes some more than once"


def _of_select(targets: Targets, select: exp.Select) -> Iterator[str]:
    """Each SELECT is judged alone, so that one inside a WITH is checked too."""
    schema, joined = targets.source.schema, select.args.get("joins") or []
    is_free = [not any(map(each.args.get, ("on", "using", "method"))) for each in joined]
    are_stored = all(schema.table(each.name) for each in select.find_all(exp.Table))
    if any(is_free) and are_stored and not select.args.get("where"):
        yield _UNJOINED
        return
    try:
        tree = read_query(schema, text_of(select.copy()))
    except InputError:
        tree = None
    if tree is None or tree.head != t.QUERY:
        if joined and any(e.name.upper() in ("SUM", "AVG") for e in select.find_all(exp.Anonymous)):
            yield _UNCHECKED
        return
    if joins.is_cross_join(schema, tree):
        yield _UNJOINED
    yield from _inflated(targets, tree)
    yield from (text for correction, text in _TRAPS if _changes_rows(targets, tree, correction))


def warnings(targets: Targets, candidate: SqlCandidate) -> list[str]:
    source, found = targets.source, []
    for column, text in candidate.unknown_values:
        nearest = ", ".join(map(t.string, fields.nearest_cells(source, column, text)))
        hint = f". It has {nearest}" if nearest else ""
        found.append(f"{column.token} has no {t.string(text)}{hint}")
    try:
        query = source.engine.portable(candidate.query) if source.engine else candidate.query
        selects = list(parse(query).find_all(exp.Select))
    except InputError:
        return [*found, _UNCHECKED]
    return list(dict.fromkeys([*found, *(w for e in selects for w in _of_select(targets, e))]))
