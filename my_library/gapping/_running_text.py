"""Reads a document, and puts the results for its passages back in their places."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Optional

from tqdm import tqdm

from my_library.common.records import JsonDict
from my_library.data import sources
from my_library.data.lines import Line, read_lines
from my_library.gapping.documents import Passage


def lines_with_progress(name: str, encoding: Optional[str]) -> Iterator[Line]:
    path = sources.locate(name)
    read = partial(read_lines, path, encoding=encoding, max_length=2**31, keep_ends=True)
    # Counting first also finds a wrong encoding before anything is written.
    total = sum(len(line.text) for line in read()) if path.is_file() else None
    with tqdm(total=total, unit=" characters", unit_scale=True, disable=None) as progress:
        for line in read():
            yield line
            progress.update(len(line.text))


def restored(passage: Passage, result: JsonDict) -> str:
    is_sure = "restored" in result and not result.get("abstained")
    return passage.before + (result["restored"] if is_sure else passage.text)


def _shifted(found: JsonDict, shift: int) -> JsonDict:
    spans = {
        name: [each | {"start": each["start"] + shift, "end": each["end"] + shift} for each in some]
        for name, some in found["spans"].items()
    }
    left_alone = [each | {"offset": each["offset"] + shift} for each in found.get("left_alone", ())]
    return found | {"spans": spans} | ({"left_alone": left_alone} if left_alone else {})


def placed(passage: Passage, result: JsonDict) -> JsonDict:
    """With its offsets counted from the document's start. `inserted` still refers to `restored`."""
    readings = [_shifted(each, passage.start) for each in result.get("readings", ())]
    extent = {"start": passage.start, "end": passage.start + len(passage.text)}
    return extent | _shifted(result, passage.start) | {"readings": readings}


def joined(found: Sequence[tuple[Passage, JsonDict]]) -> JsonDict:
    return {
        "restored": "".join(restored(*each) for each in found),
        "sentences": [
            placed(passage, result) for passage, result in found if "error" not in result
        ],
        "end": sum(len(passage.before + passage.text) for passage, _ in found),
    }
