"""Questions with their queries, and the files that hold them."""

from my_library.io.sources import FilePath
from my_library.languages.prolog.examples import (
    Example,
    format_example,
    make_example,
    split_question,
)
from my_library.languages.prolog.language import Prolog

__all__ = ["Example", "format_example", "read_examples", "split_question"]


def read_examples(name: FilePath) -> list[Example]:
    """Reads a corpus, or a TSV, CSV, JSON or Prolog file. A bad row raises `InputError`."""
    return [make_example(*pair) for pair in Prolog().read_pairs(name)]
