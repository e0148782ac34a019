"""The fields of a record that tell what was found in a sentence, and what was put back."""

import re
from collections.abc import Mapping, Sequence

from my_library.common.records import JsonDict
from my_library.gapping.annotation import ELEMENTS, Annotation, Span
from my_library.gapping.restoration.changes import Restoration, applied, best_fillings
from my_library.gapping.russian.morphology import is_known
from my_library.gapping.words import Word

# Ukrainian and Bulgarian share about half of their words' spellings with Russian.
_LEAST_SHARE_KNOWN = 0.6
_OTHER_CYRILLIC = re.compile("[ђ-ќўџґ-ӿ]")


def with_text(text: str, spans: Mapping[str, Sequence[Span]]) -> JsonDict:
    return {
        name: [{"start": a, "end": b, "text": text[a:b]} for a, b in spans.get(name, ())]
        for name in ELEMENTS
    }


def _inserted(found: Restoration) -> JsonDict:
    inserted = [{"start": a, "end": b, "text": found.text[a:b]} for a, b in found.inserted]
    return {"restored": found.text, "inserted": inserted}


def of_restoration(found: Restoration) -> JsonDict:
    changes = [
        {"start": start, "end": end, "text": text, "confidence": each.confidence}
        | ({"guess": True} if each.is_guess else {})
        for start, end, text, each in found.changes
    ]
    left_alone = [
        {"offset": each.gap.offset, "reason": each.doubt, "confidence": each.confidence}
        for each in found.left_alone
    ]
    fields = _inserted(found)
    if changes:
        least = min(each.filling.confidence for each in found.changes)
        fields |= {"changes": changes, "restored_confidence": least}
    return fields | ({"left_alone": left_alone} if left_alone else {})


def of_reading(text: str, reading: Annotation) -> JsonDict:
    """With the dictionary's best guess in each gap, whatever the doubts."""
    found = applied(text, best_fillings(text, [(reading, 1.0)]), threshold=0)
    return {"spans": with_text(text, reading.spans), **_inserted(found)}


def is_russian(words: Sequence[Word]) -> bool:
    # Names are in no dictionary, and almost any two letters are.
    forms = [word.form for at, word in enumerate(words) if word.form.islower() or at == 0]
    if any(_OTHER_CYRILLIC.search(form) for form in forms):
        return False
    forms = [form for form in forms if form.isalpha() and len(form) > 2]
    return sum(map(is_known, forms)) >= _LEAST_SHARE_KNOWN * len(forms)
