"""A sentence and what is known of its gaps. Offsets count code points in the text as given."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Optional

__all__ = ["ELEMENTS", "ROLES", "Annotation", "Sentence", "Span"]

ELEMENTS = ("cV", "cR1", "cR2", "V", "R1", "R2")
# The elements that cover text. `V`, the place of the gap, follows from them.
ROLES = ("cV", "cR1", "cR2", "R1", "R2")


class Span(NamedTuple):
    start: int
    end: int


@dataclass(frozen=True)
class Annotation:
    """A sentence's class, and the spans of each element that it has, in the text's order."""

    has_gap: bool
    spans: Mapping[str, tuple[Span, ...]] = field(default_factory=dict)

    def __getitem__(self, element: str) -> tuple[Span, ...]:
        return self.spans.get(element, ())

    def to_json(self) -> dict[str, Any]:
        return {"has_gap": self.has_gap, "spans": dict(self.spans)}

    @classmethod
    def from_spans(cls, has_gap: bool, spans: Iterable[tuple[str, Span]]) -> "Annotation":
        grouped: dict[str, tuple[Span, ...]] = {}
        for element, span in sorted(spans, key=lambda pair: pair[1]):
            grouped[element] = (*grouped.get(element, ()), span)
        return cls(has_gap, grouped)

    @classmethod
    def from_roles(cls, roles: list[tuple[str, Span]]) -> "Annotation":
        """A positive annotation with a `V` before each `R2`, or each `R1` if there is no `R2`."""
        after_gap = "R2" if any(role == "R2" for role, _ in roles) else "R1"
        gaps = [("V", Span(span.start, span.start)) for role, span in roles if role == after_gap]
        return cls.from_spans(True, roles + gaps)


class Sentence(NamedTuple):
    text: str
    annotation: Optional[Annotation] = None
