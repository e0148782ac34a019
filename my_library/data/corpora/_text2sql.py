"""The format of Finegan-Dollak et al. (2018): query shapes, with questions and their values."""

import json
import re
from pathlib import Path


def _filled(text: str, values: dict[str, str]) -> str:
    return re.sub(r"\w+", lambda word: values.get(word[0], word[0]), text).strip()


def pairs(path: Path, split: str, part: str) -> str:
    """One part of the "question" or the "query" split, in the file's order."""
    rows = ["question\tquery\n"]
    for shape in json.loads(path.read_bytes()):
        for sentence in shape["sentences"]:
            if {**shape, **sentence}[f"{split}-split"] == part:
                texts = (sentence["text"], shape["sql"][0])
                rows.append("\t".join(_filled(t, sentence["variables"]) for t in texts) + "\n")
    return "".join(rows)
