"""What a variable can stand for."""

from typing import NamedTuple, Union

# The kinds of value that no declaration needs to name.
NAME, NUMBER = "name", "number"


class Entity(NamedTuple):
    """`qualifier` tells apart entities of one kind and name: for a city, its state's code."""

    kind: str
    name: str
    qualifier: str = ""


Value = Union[Entity, int, float]
Row = tuple[Value, ...]


def as_words(name: str) -> str:
    """A name as a question has it: `ridley_scott` and `'Ridley Scott'` are "ridley scott"."""
    return " ".join(name.lower().replace("_", " ").split()) or name
