"""Questions with targets that are plain text to us, and the files that hold them."""

from my_library.io.sources import FilePath
from my_library.languages import Pair
from my_library.languages.text.language import Text

__all__ = ["Pair", "read_pairs"]


def read_pairs(name: FilePath) -> list[Pair]:
    """Reads a TSV, CSV or JSON file. A bad row raises `InputError`."""
    return Text().read_pairs(name)
