"""Other people's sentences with a dash, from Debian's package fortunes-ru 1.52.

Set FORTUNES_RU if its files aren't in /usr/share/games/fortunes/ru.
"""

import functools
import hashlib
import math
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
FINDS = LABELS.with_name("aphorism_finds.tsv")
PARTS = {"dev": range(600), "dev2": range(600, 1100), "test": range(1100, 1511)}
LONGEST = 160
CHECKSUM = "8d9c5d9956b8041e"


@functools.cache
def sentences(longest: float = LONGEST) -> list[str]:
    found = set()
    for path in FOLDER.glob("*.u8"):
        for entry in path.read_text("utf-8", "replace").split("\n%\n"):
            unsigned = " ".join(re.sub(r"(?m)^\s+--.*", "", entry).split())
            found |= {each.text for each in razdel.sentenize(unsigned)}
    return sorted(each for each in found if len(each) <= longest and re.match("[А-ЯЁ]", each))


def with_comma_and_dash() -> list[str]:
    """Nearly a third of these have a gap, and most of the rest look as if they might."""
    found = [each for each in sentences() if re.search(r",.*\w -+ \w", each)]
    random.Random(0).shuffle(found)
    if not hashlib.sha256("\n".join(found).encode()).hexdigest().startswith(CHECKSUM):
        sys.exit(f"{FOLDER} doesn't hold the files of fortunes-ru 1.52, which the labels are for")
    return found


def _answers(path: Path) -> dict[str, list[list[str]]]:
    lines = (e.split("\t") for e in path.read_text("utf-8").splitlines() if e[0] != "#")
    return {key: [e.split("|") for e in gaps.split(";") if e != "-"] for key, gaps in lines}


def _without_spans(text: str, answers: list[list[str]]) -> Tricky:
    return Tricky(text, Annotation(False), bool(answers), answers)


def labelled(part: str) -> list[Tricky]:
    answers, texts = _answers(LABELS), with_comma_and_dash()
    return [_without_spans(texts[at], answers.get(str(at), [])) for at in PARTS[part]]


def finds() -> list[Tricky]:
    """A tagger chose these, so they can teach a judge but can't measure a tagger."""
    texts = {hashlib.sha256(e.encode()).hexdigest()[:10]: e for e in sentences(math.inf)}
    return [_without_spans(texts[key], answers) for key, answers in _answers(FINDS).items()]
