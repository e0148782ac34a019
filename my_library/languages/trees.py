"""A target as a tree, and that tree with the question's words shared out among its nodes."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, Union

__all__ = ["Tree"]


class Tree(NamedTuple):
    """A node, whose subtree is meant to answer to one stretch of the question."""

    labels: tuple[str, ...]  # the symbols that it stands for, each of which words can express
    children: tuple["Tree", ...] = ()
    # Subtrees can change places if they share a kind. One with no kind stays where it is.
    kinds: frozenset[str] = frozenset()
    content: Any = None  # what its language needs to write it again
    places: tuple[tuple[int, int], ...] = ()  # for a name: each range of words that spells it
    silent: bool = False  # for a leaf that no words ever say

    def walk(self) -> Iterator["Tree"]:
        yield self
        for child in self.children:
            yield from child.walk()


# A question's words, and its target's tree.
Parsed = tuple[Sequence[str], Tree]


class Phrase(NamedTuple):
    """In `parts`, a number stands for that child, and the rest are the node's own words."""

    node: Tree
    parts: tuple[Union[str, int], ...]
    children: tuple["Phrase", ...] = ()

    def words(self, names: bool = True) -> list[str]:
        """Without `names`, each is its label."""
        if self.node.places and not names:
            return [f"<{self.node.labels[0]}>"]
        return [
            word
            for part in self.parts
            for word in ([part] if isinstance(part, str) else self.children[part].words(names))
        ]

    def tree(self) -> Tree:
        return self.node._replace(children=tuple(child.tree() for child in self.children))

    def walk(self, path: tuple[int, ...] = ()) -> Iterator[tuple[tuple[int, ...], "Phrase"]]:
        yield path, self
        for index, child in enumerate(self.children):
            yield from child.walk((*path, index))

    def replaced(self, path: Sequence[int], new: "Phrase") -> "Phrase":
        if not path:
            return new
        children = list(self.children)
        children[path[0]] = children[path[0]].replaced(path[1:], new)
        return self._replace(children=tuple(children))
