"""Decides which of a taught question's values can change without making its query wrong.

A query can have a value by chance, as `LIMIT 1` has the 1 of "floor 1". It can also have a constant
that follows from a value, as the 39 of `BETWEEN 30 AND 39` does from "their 30s".
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Optional

from my_library.sql.form import operators, slots
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node
from my_library.sql.question.linking import Mention
from my_library.sql.schema import Schema
from my_library.sql.values.folding import key_of

# What a query has for its own sake: nothing, one row, and a percentage.
_STRUCTURAL = (0, 1, 100)
_IS_DATE = re.compile(r"'?%?(1[89]|2[01])\d\d\b|'(0\d|1[0-2])(-\d\d)?'$")
_DAYS_IN_A_PERIOD = (28, 29, 30, 31, 90, 91, 92, 365, 366)


class _Use(NamedTuple):
    """A slot or a constant, and what it is compared with, if anything."""

    path: tuple[int, ...]
    slot: Optional[int]
    literal: str
    subject: Optional[Node]
    is_count: bool  # of rows to keep or to skip


def _uses(tree: Node, path: tuple[int, ...] = (), subject: Optional[Node] = None) -> Iterator[_Use]:
    holes = operators.holes_of(tree.head)
    for place, child in enumerate(tree.children):
        own, hole = None, holes[place] if place < len(holes) else ""
        if hole.startswith("="):  # in a query that is kept whole, which names only a column
            own = Node(hole[1:]) if hole[1:] else None
        elif operators.of(tree.head).compares and place:
            own = tree.children[0]
        elif tree.head.startswith("'"):  # the words inside a pattern
            own = subject
        literal = (slots.split_constant(child.head) or [child.head])[0]
        index = t.slot_index(child.head)
        if index is not None or t.is_literal(literal):
            yield _Use((*path, place), index, literal, own, hole == "n")
        else:
            yield from _uses(child, (*path, place), own)
    # The constants of a query that is kept whole, or of a function that was taught, are in its SQL.
    if tree.children and tree.head not in operators.OPERATORS and t.rank(tree.head) is None:
        for literal in re.findall(
            r"'(?:[^']|'')*'|(?<![\w.])\d+(?:\.\d+)?", t.HOLE.sub("", tree.head)
        ):
            yield _Use(path, None, literal, None, False)


def _put(tree: Node, path: Sequence[int], leaf: Node) -> Node:
    if not path:
        return leaf
    children = list(tree.children)
    children[path[0]] = _put(children[path[0]], path[1:], leaf)
    return Node(tree.head, tuple(children))


def _number(literal: str) -> Optional[float]:
    text = t.unquoted(literal) or literal
    return float(text) if t.is_number(text) else None


def _may_follow(constant: _Use, mention: Mention, own: Sequence[_Use]) -> bool:
    """Whether whoever wrote the query may have worked the constant out from these words."""
    if constant.subject is not None and any(each.subject == constant.subject for each in own):
        return True
    number = _number(constant.literal)
    if mention.date:
        return bool(_IS_DATE.match(constant.literal)) or number in _DAYS_IN_A_PERIOD
    if mention.number is None:
        return f" {key_of(mention.text)} " in f" {key_of(constant.literal)} "
    value = float(mention.number)
    if number is None:
        return bool(re.search(rf"(?<!\d){re.escape(mention.number)}(?!\d)", constant.literal))
    if number in _STRUCTURAL and (constant.subject is None or number != 100):
        return constant.is_count and any(each.is_count for each in own)
    is_multiple = value not in (0, 1) and (number % value == 0 or value % number == 0)
    is_near = abs(number - value) <= max(abs(value) / 2, 1)
    # A limit on another column, such as a salary's, is seldom a multiple of a floor's number.
    return is_near or (constant.subject is None and (is_multiple or not constant.is_count))


def generalised(schema: Schema, tree: Node, mentions: Sequence[Mention]) -> tuple[Node, list[int]]:
    """The tree without the slots that it has by chance, and the values that can't change."""
    values = [index for index, each in enumerate(mentions) if each.is_value]
    by_value = defaultdict(list)
    for index in values:
        mention = mentions[index]
        by_value[mention.number or mention.date or key_of(mention.text)].append(index)
    # Of "the top 3 on floor 3", either 3 may have been given to either clause.
    fixed = {index for same in by_value.values() if len(same) > 1 for index in same}
    uses = list(_uses(tree))
    for use in uses:
        number = mentions[use.slot].number if use.slot is not None else None
        is_compared = any(e.slot == use.slot and e.subject is not None for e in uses)
        is_chance = number == "1" and use.is_count or is_compared
        if number and float(number) in _STRUCTURAL and use.subject is None and is_chance:
            tree = _put(tree, use.path, Node(slots.constant(number, None)))
    uses = list(_uses(tree))
    for index in values:
        mention, own = mentions[index], [each for each in uses if each.slot == index]
        is_unclear = mention.number and not mention.date and len({e.subject for e in own}) > 1
        constants = (each for each in uses if each.slot is None)
        if not own or is_unclear or any(_may_follow(each, mention, own) for each in constants):
            fixed.add(index)
    return tree, sorted(fixed)


def is_beyond_doubt(tree: Node) -> bool:
    """For a lesson that was stored before its values were judged, and no longer has them."""
    uses = list(_uses(tree))
    subjects = defaultdict(set)
    for use in (each for each in uses if each.slot is not None):
        subjects[use.slot].add(use.subject)
    compared = set().union(*subjects.values()) - {None}
    return all(len(each) == 1 for each in subjects.values()) and not any(
        each.subject in compared or _IS_DATE.match(each.literal)
        for each in uses
        if each.slot is None
    )
