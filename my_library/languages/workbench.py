"""What the page, `ask` and assistants need of a language whose answers are rows."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import IO, Any, NamedTuple, Optional, Protocol, TypeVar

from my_library.languages.recombination import Pair

Fields = dict[str, Any]
Reading = TypeVar("Reading")  # the language's own kind of candidate


class Sort(NamedTuple):
    column: int  # its place
    descending: bool = False


class Wording(NamedTuple):
    """How some readings of a question are put to a person."""

    clarification: str
    labels: Sequence[str]
    # For a reading that says what some words mean: those `words`, and their `meaning`.
    definitions: Sequence[Optional[Mapping[str, str]]] = ()
    subject: Optional[str] = None  # the words that each reading takes in its own way


class Slip(NamedTuple):
    """Words of a question that the data lacks, and stored values that they are close to."""

    words: str
    nearest: Sequence[str]
    is_name: bool  # or else it may be an ordinary word


class Cancellation(Protocol):
    def cancel(self) -> None:
        """Any thread may call it."""

    def applied(self) -> AbstractContextManager[Any]:
        """The queries that this thread runs inside it are the ones that `cancel` stops."""


class Workbench(Protocol[Reading]):
    @property
    def can_teach(self) -> bool: ...

    # What there is to ask about

    def overview(self) -> Fields:
        """Its `tables`, each with its `columns`, and the user's `terms`."""

    def examples(self) -> Iterator[Pair]:
        """Simple questions about the data, which a parser may or may not get right."""

    def completions(self, text: str, column: Optional[str]) -> list[Fields]: ...

    def find_values(self, text: str, column: Optional[str]) -> list[Fields]: ...

    # What was understood

    def words(self, reading: Reading, record: Mapping[str, Any]) -> list[Fields]:
        """What each word of the question became."""

    def amounts(self, reading: Reading, columns: Sequence[str]) -> list[Optional[bool]]:
        """For each column of its answer, whether it measures something, if the query tells."""

    def slip(self, reading: Reading, record: Mapping[str, Any]) -> Optional[Slip]: ...

    def guided(self, reading: Reading) -> Optional[tuple[Reading, str]]:
        """Another reading that a saved pair speaks for, and why."""

    def worded(self, readings: Sequence[Reading]) -> Wording: ...

    # Rows

    def refusal(self, target: str) -> Optional[str]:
        """Why a target isn't to be run."""

    def run_own(self, target: str, question: str) -> Fields:
        """The rows, reading and `warnings` of a target that somebody else wrote."""

    def sorted_rows(self, target: str, sort: Sort) -> Fields: ...

    def write_csv(self, target: str, file: IO[str], sort: Optional[Sort] = None) -> None:
        """All the rows, however many, of a target that has no `refusal`. It needs no lock."""

    def cancellation(self) -> Cancellation: ...

    # Teaching

    def saving(self, question: str, reading: Reading) -> AbstractContextManager[None]:
        """The pair is in effect inside, and joins the user's file if nothing is raised there."""

    def forget(self, question: str) -> None: ...

    def define(self, words: str, meaning: str) -> None: ...

    def undefine(self, words: str) -> None: ...

    def taught(self) -> dict[str, list[dict[str, str]]]:
        """The saved `pairs` and the taught `definitions`, oldest first."""
