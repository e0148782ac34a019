"""What teaching needs of the SQL language that is open on a database."""

from collections.abc import Collection
from typing import Optional, Protocol

from my_library.languages import Question
from my_library.languages.files import PairFiles
from my_library.sql.candidate import SqlCandidate
from my_library.sql.database.definitions import Definitions
from my_library.sql.database.source import Source
from my_library.sql.decoding.targets import Targets
from my_library.sql.form.tree import Node


class Opened(Protocol):
    folder: Optional[str]
    targets: Targets

    @property
    def files(self) -> PairFiles: ...

    @property
    def passes_skipped(self) -> Optional[Collection[str]]: ...

    def current_source(self) -> Source: ...

    def question(self, text: str) -> Question: ...

    def candidate_of(
        self, target: str | Node, question: Question = ..., corrects: bool = True
    ) -> SqlCandidate: ...

    def redefine(self, definitions: Definitions) -> None: ...
