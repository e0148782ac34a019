"""What a variable can stand for."""

from typing import NamedTuple, Union

# The kinds of value that no declaration needs to name.
NAME, NUMBER = "name", "number"


class Entity(NamedTuple):
    """`qualifier` tells apart entities of one kind and name: a region's code, say."""

    kind: str
    name: str
    qualifier: str = ""


Value = Union[Entity, int, float]
Row = tuple[Value, ...]


def as_words(name: str) -> str:
    """What makes two spellings one name: `ridley_scott` and `'Ridley Scott'`."""
    return " ".join(name.lower().replace("_", " ").split()) or name
