"""Parts of published files: GeoQuery's by a list of its examples' numbers, and treebanks'."""

import functools
import json
from pathlib import Path
from xml.etree import ElementTree

import regex

# The release has spaces between the words of Thai and Chinese. People type none.
_SPACE = regex.compile(r"(?<=[\p{Han}\p{Thai}]) (?=[\p{Han}\p{Thai}])")


@functools.lru_cache(maxsize=1)
def _examples(release: Path) -> dict[str, ElementTree.Element]:
    return {each.get("id", ""): each for each in ElementTree.parse(release).getroot()}


def pairs(split: Path, release: Path, part: str, language: str, form: str) -> str:
    """In the list's order."""
    rows = ["question\tquery\n"]
    for number in json.loads(split.read_bytes())[part]:
        paths = (f"nl[@lang='{language}']", f"mrl[@lang='geo-{form}']")
        cells = (_examples(release)[str(number)].findtext(path, "") for path in paths)
        rows.append(_SPACE.sub("", "\t".join(" ".join(cell.split()) for cell in cells)) + "\n")
    return "".join(rows)


def every_other_tree(treebank: Path, first: int) -> str:
    trees = treebank.read_text("utf-8").strip().split("\n\n")
    return "".join(f"{tree}\n\n" for tree in trees[first::2])
