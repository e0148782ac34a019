"""Reads the prose of HTML or FB2, and edits it where it stands. The rest stays as it is."""

import html
import io
import itertools
import re
from array import array
from collections.abc import Iterable, Iterator
from html.parser import HTMLParser
from typing import Any

from my_library.gapping.documents.edits import Edit

SUFFIXES = (".fb2", ".htm", ".html", ".xhtml")
_OPENING = re.compile(r"(?i)\s*<(?:\?xml|!doctype html|html|fictionbook)\b")
_DECLARED = re.compile(r"""(?i)(<\?xml[^>]*\bencoding|<meta[^>]*\bcharset)(\s*=\s*["']?)([\w-]+)""")
_INLINE = {"a", "abbr", "b", "bdi", "big", "cite", "code", "del", "dfn", "em", "font", "i", "img"}
_INLINE |= {"ins", "kbd", "mark", "nobr", "q", "s", "small", "span", "strong", "sub", "sup", "time"}
_INLINE |= {"u", "var", "wbr", "emphasis", "strikethrough", "image"}
# A superscript is mostly the number of a footnote.
_NO_PROSE = {"binary", "pre", "script", "sup", "textarea"}
_CHARACTER = re.compile(r"&#?\w+;|.", re.DOTALL)


def opens_as_markup(line: str) -> bool:
    return bool(_OPENING.match(line))


def declared_encoding(start: str) -> str:
    found = _DECLARED.search(start)
    return found[3] if found else "utf-8"


def declared_as_utf8(source: str) -> str:
    if declared_encoding(source).lower() == "utf-8":
        return source
    return _DECLARED.sub(r"\1\2utf-8", source, count=1)


class _Events(HTMLParser):
    """Where each part of a source starts, and what it gives the prose. `None` is its own text."""

    def __init__(self, source: str) -> None:
        super().__init__()
        self._inline, self._no_prose = set(_INLINE), _NO_PROSE | {"style"}
        self._line_starts = [0, *(each.end() for each in re.finditer("\n", source))]
        self._closing = ""  # the tag that ends what is being skipped
        self.found: list[tuple[int, Any]] = []
        self.feed(source)
        self.close()
        self.found.append((len(source), ""))

    def _add(self, text: Any) -> None:
        line, column = self.getpos()
        self.found.append((self._line_starts[line - 1] + column, "" if self._closing else text))

    def _boundary(self, tag: str) -> None:
        self._add("" if tag in self._inline else "\n" if tag == "br" else "\n\n")

    def handle_starttag(self, tag: str, attrs: list) -> None:
        if tag == "fictionbook":  # its title, style and cite are not HTML's
            vars(self).update(CDATA_CONTENT_ELEMENTS=(), RCDATA_CONTENT_ELEMENTS=())
            self._inline, self._no_prose = _INLINE - {"cite"} | {"style"}, _NO_PROSE
        self._boundary(tag)
        if not self._closing and (
            tag in self._no_prose or (tag == "a" and ("type", "note") in attrs)
        ):
            self._closing = tag

    def handle_endtag(self, tag: str) -> None:
        if tag == self._closing:
            self._closing = ""
        self._boundary(tag)

    def handle_data(self, data: str) -> None:
        self._add(None)

    def handle_comment(self, data: str) -> None:
        self._add("")

    handle_decl = handle_pi = unknown_decl = handle_comment  # type: ignore[assignment]


def _characters(source: str) -> Iterator[tuple[str, int, int]]:
    """Each character of the prose, with its start and end in the source."""
    for (start, text), (end, _) in itertools.pairwise(_Events(source).found):
        if text is not None:
            yield from ((each, start, start) for each in text)
            continue
        for match in _CHARACTER.finditer(source, start, end):
            read = " " if match[0] in "\r\n" else html.unescape(match[0])
            yield from ((each, *match.span()) for each in read)


class Markup:
    def __init__(self, source: str) -> None:
        self.source, text = source, io.StringIO(newline="")
        self._starts, self._ends = array("q"), array("q")
        for character, start, end in _characters(source):
            text.write(character)
            self._starts.append(start)
            self._ends.append(end)
        self.text = text.getvalue()

    def in_source(self, offset: int) -> int:
        return self._starts[offset] if offset < len(self.text) else len(self.source)

    def edited(self, edits: Iterable[Edit]) -> str:
        """The source, given edits of `text` in order. No tag or line break is deleted."""
        parts, position = [], 0
        for start, end, text in edits:
            # New words stay outside any emphasis that opens after them.
            place = self._starts[start] if start < end or not start else self._ends[start - 1]
            parts += [self.source[position:place], html.escape(text.replace("\n", ""), quote=False)]
            position = place
            for at in range(start, end):
                if self.source[self._starts[at] : self._ends[at]] not in "\r\n":
                    parts.append(self.source[position : self._starts[at]])
                    position = self._ends[at]
        return "".join([*parts, self.source[position:]])
