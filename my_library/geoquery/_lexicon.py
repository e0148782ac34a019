"""What a run has learnt of its questions' words."""

from typing import NamedTuple, Optional

from my_library.data import assets

_FILE, _FORMAT_VERSION = "lexicon.json", 1


class Lexicon(NamedTuple):
    aliases: dict[str, str]  # the name for each
    symbols: dict[str, list[str]]  # for each known word, the tokens that can be copied from it

    @classmethod
    def load(cls, folder: Optional[str]) -> "Lexicon":
        def build(fields: dict) -> "Lexicon":
            return cls(*(dict(fields[name]) for name in cls._fields))

        return assets.read_json(folder, _FILE, _FORMAT_VERSION, build) or cls({}, {})

    def save(self, folder: str) -> None:
        assets.write_json(folder, _FILE, _FORMAT_VERSION, self._asdict())
