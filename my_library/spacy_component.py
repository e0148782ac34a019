"""The spaCy component "gapping". Importing this module registers it."""

from collections.abc import Callable
from typing import Any, Optional

from spacy.language import Language
from spacy.tokens import Doc, Span

from my_library.gapping.annotation import Span as Offsets
from my_library.gapping.documents.tokens import with_indices

SPANS_KEY = "gapping"
_FIELDS = ("restored", "changes", "left_alone")


class GappingComponent:
    """Fills `doc.spans["gapping"]`, `doc._.restored`, `doc._.changes` and `doc._.left_alone`."""

    def __init__(self, predict_document: Callable[[str], dict[str, Any]]) -> None:
        self._predict_document = predict_document
        for name in _FIELDS:
            if not Doc.has_extension(name):
                Doc.set_extension(name, default=None)

    def __call__(self, doc: Doc) -> Doc:
        found = self._predict_document(doc.text)
        tokens = [Offsets(each.idx, each.idx + len(each)) for each in doc]
        sentences = with_indices(found["sentences"], tokens)
        doc.spans[SPANS_KEY] = [
            Span(doc, span["token_start"], span["token_end"], label=element)
            for sentence in sentences
            for element, spans in sentence["spans"].items()
            for span in spans
        ]
        doc._.restored = found["restored"]
        doc._.changes = [change for each in sentences for change in each["changes"]]
        doc._.left_alone = [gap for each in sentences for gap in each["left_alone"]]
        return doc


@Language.factory("gapping", default_config={"model": "pretrained:gapping", "min_confidence": None})
def make_gapping(
    nlp: Language, name: str, model: str, min_confidence: Optional[float]
) -> GappingComponent:
    from my_library import load

    return GappingComponent(load(model, min_confidence=min_confidence).predict_document)
