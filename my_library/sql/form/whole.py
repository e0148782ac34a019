"""Keeps a query whole, where a tree's clauses can't say what it does."""

import re
from typing import Optional

from sqlglot import exp
from sqlglot.optimizer.scope import traverse_scope

from my_library.errors import InputError
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node
from my_library.sql.schema import Schema, quoted
from my_library.sql.syntax import text_of

ROW_IDS = ("rowid", "oid", "_rowid_")


def literal_of(expression: exp.Expr) -> Optional[str]:
    if isinstance(expression, exp.Boolean):
        return str(int(expression.this))
    if isinstance(expression, exp.Neg) and (inner := literal_of(expression.this)):
        return f"-{inner}" if inner[0].isdigit() else None
    if not isinstance(expression, exp.Literal):
        return None
    if expression.is_string:
        return t.string(expression.this)
    return expression.this


def whole(schema: Schema, query: exp.Expr) -> Node:
    """In lower case, with its tables' aliases numbered, and a hole for each value compared."""
    if any("‹" in each.name for each in query.find_all(exp.Identifier)):
        raise InputError("a name can't have ‹ in it")
    tables = [schema.table(each.name) for each in query.find_all(exp.Table)]
    ctes = {each.alias.lower() for each in query.find_all(exp.CTE)}
    names = {
        each.name.lower()
        for each in query.find_all(exp.Identifier)
        if not isinstance(each.parent, exp.Column)
    }
    # SQLite takes a name in double quotes for a string if nothing is called so.
    is_all_known = all(
        e.name and (schema.table(e.name) or e.name.lower() in ctes)
        for e in query.find_all(exp.Table)
    )
    doubtful = set()
    for column in list(query.find_all(exp.Column)):
        if column.table or not column.this.args.get("quoted"):
            continue
        name = column.name.lower()
        is_known = name in {*names, *ROW_IDS} or any(schema.column(x or "", name) for x in tables)
        may_be_made = re.search(r"[()*+/|]|^column\d|^[\d']", name) and any(
            query.find_all(exp.Subquery, exp.CTE)
        )
        is_value = is_all_known if schema.columns else column.arg_key != "this"
        if is_value and not is_known and not may_be_made:
            column.replace(exp.Literal.string(column.name))
        else:
            doubtful.add(id(column.this))
    for identifier in (each for each in query.find_all(exp.Identifier) if id(each) not in doubtful):
        name = re.sub("[A-Z]+", lambda match: match[0].lower(), identifier.name)
        identifier.set("this", name)
        identifier.set("quoted", quoted(name) != name)
    owners: dict[int, list[str]] = {}  # the tables that each column may be of
    renamed: list[tuple[exp.Column, str]] = []
    prefix = "t_" if any(re.fullmatch(r"t\d+", e.name) for e in query.find_all(exp.Table)) else "t"
    aliases = {
        id(each): f"{prefix}{number}"
        for number, each in enumerate(query.find_all(exp.Table, exp.Subquery, bfs=False), 1)
        if each.alias
    }
    for scope in traverse_scope(query):
        sources = dict(scope.references)
        for column in (each for each in scope.walk() if isinstance(each, exp.Column)):
            level = scope
            while column.table not in dict(level.references) and level.parent:
                level = level.parent
            source = dict(level.references).get(column.table)
            candidates = [source] if source else list(sources.values())
            owners[id(column)] = [schema.table(each.name) or "" for each in candidates]
            aliased = source if isinstance(source, exp.Table) else source and source.parent
            if aliased and id(aliased) in aliases:
                renamed.append((column, aliases[id(aliased)]))
    for column, alias in renamed:
        column.set("table", exp.to_identifier(alias))
    for each in query.find_all(exp.Table, exp.Subquery):
        if id(each) in aliases:
            each.args["alias"].set("this", exp.to_identifier(aliases[id(each)]))
    found = []
    for literal in list(query.find_all(exp.Literal)):
        parent, head = literal.parent, literal_of(literal) or ""
        if isinstance(parent, exp.Predicate | exp.Limit) and t.is_literal(head):
            other = parent.this
            columns = [schema.column(table, other.name) for table in owners.get(id(other), ())]
            found.append((next((each.token for each in columns if each), ""), Node(head)))
            literal.replace(exp.var(f"‹{len(found) - 1}›"))
    text = text_of(query)
    children = tuple(found[int(number)][1] for number in re.findall(r"‹(\d+)›", text))
    return Node(t.WHOLE + re.sub(r"‹(\d+)›", lambda m: f"‹={found[int(m[1])][0]}›", text), children)
