"""Spells out what goes into a gap."""

from collections.abc import Sequence
from typing import NamedTuple, Optional

from my_library.gapping.restoration.gaps import Extent, Gap
from my_library.gapping.words import Word, plain

# Text that has ё wherever it belongs has about one to every twelve е.
_LEAST_SHARE_OF_YO = 0.02


class Insertion(NamedTuple):
    words: list[tuple[Optional[Word], str]]  # any word that each one copies, and its form
    extent: Extent

    @property
    def text(self) -> str:
        text, end = "", None
        for source, form in self.words:
            text += form if not text or (source and source.start == end) else f" {form}"
            end = source and source.end
        return text


def uses_yo(text: str) -> bool:
    """Many texts write е for ё, except in a few names."""
    lower = text.lower()
    return lower.count("ё") > _LEAST_SHARE_OF_YO * lower.count("е")


def _as_written(text: str, word: Word, form: str, has_yo: bool) -> str:
    written = text[word.start : word.end]
    if plain(form) == plain(word.form):
        form = written
    elif not has_yo:
        form = form.replace("ё", "е")
    if written.isupper() and len(written) > 1:
        return form.upper()
    opens = not text[: word.start].rstrip(" \t\r\n*_")[-1:].isalnum()
    return (form[:1].upper() if written[0].isupper() and not opens else form[:1].lower()) + form[1:]


def insertion_of(
    gap: Gap, spelling: Sequence[str], extent: Extent, has_yo: bool = False
) -> Insertion:
    """`spelling` has a form for each word of the verb group."""
    forms = {
        word: _as_written(gap.text, word, form, has_yo)
        for word, form in zip(gap.group, spelling, strict=True)
    }
    forms |= {word: gap.text[word.start : word.end] for part in extent for word in part}
    words: list[tuple[Optional[Word], str]] = [*sorted(forms.items(), key=lambda e: e[0].start)]
    if gap.negation < 0:
        words = [(word, form) for word, form in words if form.lower() != "не"]
    elif gap.negation > 0:
        verb = next((w for w in gap.group if w.form.lower() not in ("бы", "б")), gap.group[0])
        at, is_modal = words.index((verb, forms[verb])), verb.form.lower() == "можно"
        negation = "нельзя" if is_modal else "не"
        negation = negation.upper() if forms[verb].isupper() else negation
        if is_modal:
            words[at] = verb, negation
        else:
            words.insert(at, (None, negation))
    return Insertion(words, extent)
