"""The fields of a record that tell what was found in a sentence, and what was put back."""

from collections.abc import Mapping, Sequence

from my_library.common.records import JsonDict
from my_library.gapping.annotation import ELEMENTS, Annotation, Span
from my_library.gapping.restoration.changes import (
    Change,
    Restoration,
    applied,
    best_fillings,
    change_for,
)
from my_library.gapping.restoration.judging.judge import Filling


def with_text(text: str, spans: Mapping[str, Sequence[Span]]) -> JsonDict:
    return {
        name: [{"start": a, "end": b, "text": text[a:b]} for a, b in spans.get(name, ())]
        for name in ELEMENTS
    }


def _inserted(found: Restoration) -> JsonDict:
    inserted = [{"start": a, "end": b, "text": found.text[a:b]} for a, b in found.inserted]
    return {"restored": found.text, "inserted": inserted}


def _described(change: Change) -> JsonDict:
    fields = {"start": change.start, "end": change.end, "text": change.text}
    fields |= {"words": change.filling.words, "confidence": change.filling.confidence}
    return fields | ({"guess": True} if change.filling.is_guess else {})


def _left_alone(filling: Filling) -> JsonDict:
    fields = {"offset": filling.gap.offset, "reason": filling.doubt}
    fields["confidence"] = filling.confidence
    # With no form of its own, the verb would be a bare copy.
    change = change_for(filling) if filling.gap.agreement.forms else None
    return fields | ({"suggestion": _described(change)} if change else {})


def of_restoration(found: Restoration) -> JsonDict:
    fields = _inserted(found)
    fields["changes"] = list(map(_described, found.changes))
    fields["left_alone"] = list(map(_left_alone, found.left_alone))
    if found.changes:
        fields["restored_confidence"] = min(each.filling.confidence for each in found.changes)
    return fields


def of_reading(text: str, reading: Annotation) -> JsonDict:
    """With the dictionary's best guess in each gap, whatever the doubts."""
    found = applied(text, best_fillings(text, [(reading, 1.0)]), threshold=0)
    return {"spans": with_text(text, reading.spans), **_inserted(found)}
