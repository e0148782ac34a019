"""Compares and orders values as SQLite does, and the types that it lacks by what they mean."""

from collections.abc import Callable, Sequence
from operator import ge, gt, le, lt
from typing import Optional

from sqlglot import exp

from my_library.errors import InputError
from my_library.sql.engines.catalog import (
    ARRAY,
    BOOL,
    CLOCK,
    DATE,
    DURATION,
    ENUM,
    FLOAT,
    OTHER,
    TEXT,
)
from my_library.sql.engines.translation.conversions import as_number, as_text
from my_library.sql.engines.translation.dialect import Dialect
from my_library.sql.engines.translation.grouping import keys_of, meaning
from my_library.sql.engines.translation.names import item_of
from my_library.sql.engines.translation.nodes import call, filled, name_of, wrap
from my_library.sql.engines.translation.types import (
    DIGITS,
    ISO_DAY,
    MOMENTS,
    NUMBERS,
    NUMERAL,
    OF_TEXT,
    TEXTS,
    branches,
    type_of,
)

ITEM = "array_item"
_BY_SIZE: dict[type, Callable[[int, int], bool]] = {
    exp.LT: lt,
    exp.LTE: le,
    exp.GT: gt,
    exp.GTE: ge,
}


def operands(node: exp.Expr) -> list[exp.Expr]:
    """The subject of a comparison, and then what it is compared with."""
    if isinstance(node, exp.Case):
        return [node.this, *(each.this for each in node.args["ifs"])]
    if isinstance(node, exp.In) and node.args.get("query"):
        return [node.this, *(each.selects[0].unalias() for each in branches(node.args["query"]))]
    if isinstance(node, exp.Anonymous):
        return list(node.expressions)
    return [node.this, *(each for each in node.iter_expressions() if each is not node.this)]


def of_arrays(node: exp.Expr) -> Optional[exp.Expr]:
    """An array is equal to a value, or like it, if one of its items is."""
    array = node.this
    while name_of(array) in OF_TEXT or isinstance(array, exp.Cast):
        array = array.this if isinstance(array, exp.Cast) else array.expressions[0]
    values = operands(node)[1:]
    if type_of(array) != ARRAY or any(type_of(e) == ARRAY or e.name[:1] == "{" for e in values):
        return None
    is_negated = isinstance(node, exp.NEQ) or node.args.get("negate")
    if isinstance(node, exp.EQ | exp.NEQ) and array is node.this:
        found = call("HAS_ITEM", array, values[0])
    else:
        item = exp.column(ITEM)
        is_text = not any(each.is_number for each in values)
        array.replace(call("AS_TEXT", item) if is_text else item)
        kind = exp.EQ if isinstance(node, exp.NEQ) else type(node)
        test: exp.Expr = kind(**{name: e for name, e in node.args.items() if name != "negate"})
        if isinstance(node.parent, exp.Escape):
            test, node = exp.Escape(this=test, expression=node.parent.expression), node.parent
        found = call("ANY_ITEM", array, test)
    return node.replace(exp.Not(this=found) if is_negated else found)


def _among_labels(node: exp.Expr, subject: exp.Expr, values: Sequence[exp.Expr]) -> bool:
    """An enum's order is that in which its labels were declared."""
    inner = subject.find(exp.Column)
    labels = list(inner.meta["field"].labels) if inner and "field" in inner.meta else []
    if not labels or not all(each.is_string for each in values):
        return False
    if unknown := [each.name for each in values if each.name not in labels]:
        raise InputError(f"{unknown[0]!r} has no place among {', '.join(labels)}")
    places = [labels.index(each.name) for each in values]
    if isinstance(node, exp.Between):
        kept = labels[places[0] : places[1] + 1]
    else:
        kept = [e for place, e in enumerate(labels) if _BY_SIZE[type(node)](place, places[0])]
    listed = exp.In(this=call("AS_TEXT", subject), expressions=list(map(exp.Literal.string, kept)))
    node.replace(listed if kept else filled(":0 <> :0", subject))
    return True


def _as_texts(node: exp.Expr, sides: Sequence[exp.Expr], dialect: Dialect) -> None:
    subject, *values = sides = [as_text(each) for each in sides]
    if any(type_of(each) != TEXT for each in sides) or not values:
        return
    if isinstance(node, (*_BY_SIZE, exp.Between)):
        dialect.mark(subject, "IN_ORDER")
    elif all(isinstance(each, exp.Column) for each in sides):
        # A join goes by the database's own collation, as its keys do.
        fields = [each.meta["field"] for each in sides]
        is_one_column = fields[0] is fields[1]  # then it finds a row's group, and groups are exact
        if is_one_column or len({each.collation for each in fields}) > 1:
            dialect.mark(subject, "EXACT")
    else:  # on the value's side, it leaves the column's index usable
        dialect.mark(values[0] if values[0].is_string else subject, "EXACT")


def _with_literals(node: exp.Expr, subject: exp.Expr, values: Sequence[exp.Expr]) -> bool:
    """Gives whether they can be compared now, other than as text."""
    kind = type_of(subject)
    if kind == DURATION:
        if not all(each.is_string for each in values):
            raise InputError(f"{subject.sql()} is a duration: compare it with one that has a unit")
        for each in values:
            wrap(each, "INTERVAL_OF")
    elif kind in MOMENTS and all(each.is_string and ISO_DAY.match(each.name) for each in values):
        for each in values:
            if kind == DATE and len(each.name) > 10:
                wrap(each, "AS_TIMESTAMP")
    elif kind == BOOL and isinstance(node, exp.EQ | exp.NEQ) and values[0].sql() in ("0", "1"):
        values[0].replace(exp.Boolean(this=values[0].name == "1"))
    elif kind in (*NUMBERS, BOOL) and all(e.is_number or NUMERAL.fullmatch(e.name) for e in values):
        for each in map(as_number, values):
            if kind == FLOAT:
                wrap(each, "AS_FLOAT")  # which 2.2 was rounded to, when it was stored
        if kind == BOOL:
            as_number(subject)
    elif kind == DIGITS and all(each.is_number for each in values):
        as_number(subject)
    else:
        is_by_size = isinstance(node, (*_BY_SIZE, exp.Between)) and subject is node.this
        return kind == ENUM and is_by_size and _among_labels(node, subject, values)
    return True


def compare(node: exp.Expr, dialect: Dialect) -> None:
    sides = [each for each in operands(node) if not isinstance(each, exp.Null)]
    kinds = set(map(type_of, sides))
    if "" in kinds or ARRAY in kinds or len(sides) < 2:
        return
    values = [each for each in sides if each.is_string or each.is_number]
    subjects = [each for each in sides if not (each.is_string or each.is_number)]
    if len(subjects) == 1 and values:
        if not _with_literals(node, subjects[0], values):
            _as_texts(node, sides, dialect)
    elif (
        kinds <= {*NUMBERS, BOOL, DIGITS}
        and len(kinds) > 1
        or (
            kinds & {*NUMBERS}
            and kinds <= {*NUMBERS, *TEXTS}
            and not isinstance(node, exp.EQ | exp.In)
        )
    ):
        for each in sides:
            as_number(each)
    elif {type_of(e) for e in sides if not (e.is_string and ISO_DAY.match(e.name))} <= {*MOMENTS}:
        return
    elif len(kinds) > 1 or kinds <= {*TEXTS}:
        _as_texts(node, sides, dialect)


def as_comparable(node: exp.Expr, dialect: Dialect) -> None:
    """For what a MIN or a MAX is taken of."""
    kind = type_of(node)
    if kind == BOOL:
        as_number(node)
    elif kind in (OTHER, CLOCK):
        as_text(node)
    elif kind == TEXT and not (node.parent and node.parent.meta.get("is_of_one_value")):
        dialect.mark(node, "IN_ORDER")


def _in_order(key: exp.Expr, query: exp.Expr, dialect: Dialect) -> None:
    items = branches(query)[0].selects
    alike = (each for each in items if meaning(each.unalias()) == meaning(key))
    item = item_of(key, query) or next(alike, None)
    value = item.unalias() if item and item_of(key, query) else key
    if type_of(value) != TEXT:
        return
    if item and (query.args.get("distinct") or isinstance(query, exp.SetOperation)):
        # There, a key must be exactly one of the items.
        key.replace(exp.Literal.number((item.index or 0) + 1))
        dialect.mark(item.unalias(), "IN_ORDER")
    else:
        dialect.mark(key if value is key else key.replace(value.copy()), "IN_ORDER")


def order_exactly(tree: exp.Expr, dialect: Dialect) -> None:
    """By characters' codes, whatever the database's collation."""
    for ordered in list(tree.find_all(exp.Ordered)) if dialect.needs("IN_ORDER") else ():
        owner = ordered.parent.parent if ordered.parent else None
        if isinstance(owner, exp.Query):
            _in_order(ordered.this, owner, dialect)
        elif type_of(ordered.this) == TEXT:
            dialect.mark(ordered.this, "IN_ORDER")


def group_exactly(tree: exp.Expr, dialect: Dialect) -> None:
    """Where a collation would take different texts for one."""
    values: list[exp.Expr] = []
    for node in list(tree.walk()) if dialect.needs("EXACT") else ():
        if isinstance(node, exp.Select):
            for key in (each for each in keys_of(node) if type_of(each) == TEXT):
                # The plain key stays, so that it can be selected.
                node.args["group"].append("expressions", call("EXACT", key.copy()))
        if isinstance(node, exp.Query) and node.args.get("distinct"):
            values += [item.unalias() for each in branches(node) for item in each.selects]
        if isinstance(node, exp.Window):
            values += node.args.get("partition_by") or ()
        if isinstance(node, exp.Distinct):
            values += node.expressions
    for value in {id(each): each for each in values}.values():
        if type_of(value) == TEXT and name_of(value) != "IN_ORDER":
            dialect.mark(value, "EXACT")
