"""GeoQuery's standard release, cut by a published list of its examples' numbers."""

import json
from pathlib import Path
from xml.etree import ElementTree


def pairs(split: Path, release: Path, part: str) -> str:
    """English and Prolog, in the list's order."""
    examples = {each.get("id"): each for each in ElementTree.parse(release).getroot()}
    rows = ["question\tquery\n"]
    for number in json.loads(split.read_bytes())[part]:
        paths = ("nl[@lang='en']", "mrl[@lang='geo-prolog']")
        cells = (examples[str(number)].findtext(path, "") for path in paths)
        rows.append("\t".join(" ".join(cell.split()) for cell in cells) + "\n")
    return "".join(rows)
