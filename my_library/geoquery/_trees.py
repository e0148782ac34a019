"""A query as a tree: each goal of a conjunction is the parent of those after it.

The goals from some point on can move if just one variable joins them to the rest. That variable
is their `_Node.joint`, and takes the name that the new parent has for it.
"""

import itertools
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Optional

from my_library.geoquery._mentions import is_constant
from my_library.geoquery.facts import Facts
from my_library.geoquery.spelling import ANONYMOUS, NEGATION
from my_library.geoquery.terms import (
    CONJUNCTION,
    Compound,
    Term,
    Variable,
    conjuncts,
    rewrite,
    subterms,
)
from my_library.languages.trees import Tree

_HOLE = Variable("")
_NUMBERS = frozenset({"number"})


class _Node(NamedTuple):
    goal: Compound  # with a hole, if it has goals or a name inside it
    joint: Optional[Variable]
    joints_below: tuple[Optional[Variable], ...]  # one for each child


def _uses(terms: Sequence[Term]) -> Counter[Variable]:
    found = (t for term in terms for t in subterms(term) if isinstance(t, Variable))
    return Counter(each for each in found if each.name != ANONYMOUS)


def _kinds_of_variables(query: Compound, facts: Facts) -> dict[Term, frozenset[str]]:
    kinds: dict[Term, frozenset[str]] = {}
    for goal in (each for each in subterms(query) if isinstance(each, Compound)):
        key, found = (goal.functor, len(goal.args)), []
        if key == ("const", 2) and isinstance(goal.args[1], Compound):
            found = [set(facts.kinds_of(goal.args[1].functor))]
        elif facts.relations.offers(key):
            found = facts.relations.kinds_at(key)
        elif goal.functor in ("count", "sum"):
            kinds[goal.args[-1]] = _NUMBERS
        for variable, each in zip(goal.args, map(frozenset, found), strict=False):
            kinds[variable] = kinds.get(variable, each) & each
    return kinds


def tree_of(query: Compound, facts: Facts, name_leaf: Callable[..., Tree]) -> Tree:
    everywhere, kinds = _uses([query]), _kinds_of_variables(query, facts)

    def inside(goal: Compound) -> Optional[int]:
        if goal.functor == NEGATION:
            return 0
        nested = (i for i, each in enumerate(goal.args) if isinstance(each, Compound))
        return next(nested, None)

    def build(goals: Sequence[Term], is_root: bool = False) -> Tree:
        goal, uses = goals[0], _uses(goals)
        if not isinstance(goal, Compound):
            return Tree((str(goal),), content=_Node(Compound(CONJUNCTION, (goal,)), None, ()))
        shared = [variable for variable, count in uses.items() if count < everywhere[variable]]
        joint = shared[0] if len(shared) == 1 and not is_root else None
        label, children = goal.functor, []
        if (place := inside(goal)) is not None:
            inner = goal.args[place]
            is_name = is_constant(inner, facts)
            # A name moves with its goal, so that other goals can take its place.
            children = [name_leaf(inner, kinds=frozenset()) if is_name else build(conjuncts(inner))]
            goal = Compound(label, (*goal.args[:place], _HOLE, *goal.args[place + 1 :]))
        elif len(goal.args) > 1 and (old := [i for i, a in enumerate(goal.args) if a in shared]):
            label += f" {old[0]}"
        children += [build(goals[1:])] if goals[1:] else []
        below = tuple(getattr(child.content, "joint", None) for child in children)
        movable = kinds.get(joint, frozenset()) if joint else frozenset()
        return Tree((label,), tuple(children), movable, _Node(goal, joint, below))

    return build([query], is_root=True)


def query_of(tree: Tree) -> Compound:
    fresh: Iterator[Variable] = (Variable(f"X{number}") for number in itertools.count())

    def write(node: Tree, names: dict[Any, Variable]) -> list[Term]:
        if not isinstance(node.content, _Node):
            return [node.content]
        goal, _, joints = node.content
        for variable in _uses([goal]):
            names.setdefault(variable, next(fresh))
        parts = []
        for child, joint in zip(node.children, joints, strict=True):
            own: Mapping = (
                {child.content.joint: names.setdefault(joint, next(fresh))} if joint else {}
            )
            parts.append(write(child, dict(own) if joint else names))
        inner = parts.pop(0) if _HOLE in goal.args else []
        filling = inner[0] if len(inner) == 1 else Compound(CONJUNCTION, tuple(inner))
        filled = rewrite(goal, lambda term: filling if term == _HOLE else names.get(term, term))
        return [filled, *itertools.chain(*parts)]

    query = write(tree, {})[0]
    assert isinstance(query, Compound)
    return query
