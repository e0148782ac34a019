"""What a run has learnt of its questions' words."""

import json
from pathlib import Path
from typing import NamedTuple, Optional

from my_library.io.assets import ASSETS_FOLDER
from my_library.io.writing import write_whole_text

# Its format is that of the archive.
_FILE = Path(ASSETS_FOLDER, "lexicon.json")


class Lexicon(NamedTuple):
    aliases: dict[str, str]  # the name for each
    symbols: dict[str, list[str]]  # for each known word, the tokens that can be copied from it

    @classmethod
    def load(cls, folder: Optional[str]) -> "Lexicon":
        if folder is None or not (folder / _FILE).exists():
            return cls({}, {})
        return cls(**json.loads((folder / _FILE).read_bytes()))

    def save(self, folder: str) -> None:
        write_whole_text(folder / _FILE, json.dumps(self._asdict(), ensure_ascii=False, indent=1))
