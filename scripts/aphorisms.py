"""Other people's sentences with a dash, from Debian's package fortunes-ru 1.52.

Set FORTUNES_RU if its files aren't in /usr/share/games/fortunes/ru.
"""

import functools
import hashlib
import os
import random
import re
import sys
from pathlib import Path

import razdel

from my_library.gapping.annotation import Annotation
from my_library.gapping.corpora.tricky import Tricky

FOLDER = Path(os.environ.get("FORTUNES_RU", "/usr/share/games/fortunes/ru"))
LABELS = Path(__file__).with_name("aphorism_labels.tsv")
PARTS = {"dev": range(600), "dev2": range(600, 1100), "test": range(1100, 1511)}
LONGEST = 160
CHECKSUM = "8d9c5d9956b8041e"


@functools.cache
def sentences() -> list[str]:
    found = set()
    for path in FOLDER.glob("*.u8"):
        for entry in path.read_text("utf-8", "replace").split("\n%\n"):
            unsigned = " ".join(re.sub(r"(?m)^\s+--.*", "", entry).split())
            found |= {each.text for each in razdel.sentenize(unsigned)}
    return sorted(each for each in found if len(each) <= LONGEST and re.match("[А-ЯЁ]", each))


def with_comma_and_dash() -> list[str]:
    """Nearly a third of these have a gap, and most of the rest look as if they might."""
    found = [each for each in sentences() if re.search(r",.*\w -+ \w", each)]
    random.Random(0).shuffle(found)
    if not hashlib.sha256("\n".join(found).encode()).hexdigest().startswith(CHECKSUM):
        sys.exit(f"{FOLDER} doesn't hold the files of fortunes-ru 1.52, which the labels are for")
    return found


def labelled(part: str) -> list[Tricky]:
    """With no spans."""
    lines = (e.split("\t") for e in LABELS.read_text("utf-8").splitlines() if e[0] != "#")
    answers = {int(at): [gap.split("|") for gap in gaps.split(";")] for at, gaps in lines}
    texts = with_comma_and_dash()
    return [
        Tricky(texts[at], Annotation(False), at in answers, answers.get(at, []))
        for at in PARTS[part]
    ]
