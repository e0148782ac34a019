"""Has a gapping model label Russian text, for another model to train on.

python scripts/label_text.py MODEL TEXT_FILE... > labelled.tsv keeps its sure finds, which its judge
accepts, and hard negatives: sentences with a dash that it is sure have no gap, and finds that its
judge is sure are false. Name the file in a config's `labelled`, for the technique `extra`.
"""

import argparse
from typing import Optional

import my_library
from my_library.data.lines import read_lines
from my_library.gapping.annotation import Annotation
from my_library.gapping.formats import OFFSETS_HEADER, format_offsets
from my_library.gapping.outputs import annotation_in

SURE, SURELY_NOT = 0.8, 0.05


def label(record: dict) -> Optional[Annotation]:
    doubts = [each["confidence"] for each in record.get("left_alone", ())]
    if record["has_gap"] and record["inserted"]:
        is_sure = not doubts and record["restored_confidence"] > SURE
        return annotation_in(record) if is_sure else None
    if record["has_gap"]:
        reasons = [each["reason"] for each in record.get("left_alone", ())]
        is_false = max(doubts, default=1) < SURELY_NOT and all('"to be"' in e for e in reasons)
        return Annotation(False) if is_false else None
    has_dash = any(f" {dash} " in record["text"] for dash in ("—", "–", "-", "--"))
    is_hard = has_dash and "skipped" not in record and record["probability"] < SURELY_NOT
    return Annotation(False) if is_hard else None


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("files", nargs="+")
    args = parser.parse_args()
    model = my_library.load(args.model)
    print(OFFSETS_HEADER)
    for name in args.files:
        text = "".join(line.text for line in read_lines(name, keep_ends=True))
        for record in model.predict_document(text)["sentences"]:
            if (annotation := label(record)) is not None:
                # A model reads the spans from the sentence's own start.
                spans = [
                    (element, span._make(offset - record["start"] for offset in span))
                    for element, found in annotation.spans.items()
                    for span in found
                ]
                moved = Annotation.from_spans(annotation.has_gap, spans)
                print(format_offsets(record["text"], moved))
