"""What a pass is given besides the tree, and where it leaves what it has to tell."""

import dataclasses
from collections.abc import Callable, Sequence
from typing import Optional

from my_library.sql.database.source import Source
from my_library.sql.form import joins
from my_library.sql.form.tree import Node
from my_library.sql.question.linking import Mention
from my_library.sql.schema import Column, Schema


@dataclasses.dataclass
class Context:
    source: Source
    mentions: Sequence[Mention]
    notes: list[str] = dataclasses.field(default_factory=list)
    # Reasons to think the answer wrong, each with the most that its confidence can then be.
    doubts: dict[str, float] = dataclasses.field(default_factory=dict)
    shown: Optional[Node] = None  # the query once its columns are settled, in the user's terms
    aliases: Sequence[str] = ()  # for those columns

    @property
    def schema(self) -> Schema:
        return self.source.live

    def column(self, leaf: Node) -> Optional[Column]:
        return joins.column_of(self.schema, leaf)

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def decline(self, reason: str) -> None:
        """The query stays the best reading, but its answer isn't shown."""
        self.doubts[reason] = 0.2


# It raises `InputError` if no right query can be made of the tree, and another reading is taken.
Pass = Callable[[Node, Context], Node]
