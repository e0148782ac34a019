"""Reads the prose of a Word document, and edits it as tracked changes.

python-docx has no tracked changes. minidom writes back every namespace that Word declares.
"""

import bisect
import io
import itertools
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple, Optional
from xml.dom import minidom
from xml.parsers.expat import ExpatError

from my_library.errors import InputError
from my_library.gapping.documents.edits import Edit

SUFFIX = ".docx"
_AUTHOR = "my_library"
_PARTS = re.compile(r"word/(?:document\d*|endnotes|footnotes)\.xml")
_AS_TEXT = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-", "softHyphen": "\u00ad"}
_UNREAD = ("del", "moveFrom")
_TRACKED = ("ins", "moveTo")


class _Piece(NamedTuple):
    """A run's text, or a mark such as a tab."""

    start: int
    text: str
    node: Any


def _name(node: Any) -> Optional[str]:
    return node.localName if "wordprocessingml" in (node.namespaceURI or "") else None


def _leaves(node: Any) -> Iterator[Any]:
    """What the runs hold, in order, with `None` round each paragraph."""
    for child in node.childNodes:
        name = _name(child)
        if _name(node) == "r" and (name == "t" or name in _AS_TEXT):
            yield child
        elif name == "p":
            yield from (None, *_leaves(child), None)
        elif name not in _UNREAD:
            yield from _leaves(child)


def _text_of(node: Any) -> str:
    if node is None:
        return "\n"
    return _AS_TEXT.get(node.localName) or "".join(each.data for each in node.childNodes)


def _element(like: Any, name: str) -> Any:
    qualified = f"{like.prefix}:{name}" if like.prefix else name
    return like.ownerDocument.createElementNS(like.namespaceURI, qualified)


def _text_element(like: Any, name: str, text: str) -> Any:
    node = _element(like, name)
    node.setAttribute("xml:space", "preserve")
    node.appendChild(like.ownerDocument.createTextNode(text))
    return node


def _empty_copy(node: Any) -> Any:
    """With a run's formatting."""
    copy = node.cloneNode(False)
    for child in node.childNodes:
        if _name(child) == "rPr":
            copy.appendChild(child.cloneNode(True))
    return copy


def _split_after(node: Any) -> Any:
    """Moves what follows it to a copy of its parent. Gives that copy, if it needed one."""
    parent = node.parentNode
    if node.nextSibling is None:
        return None
    copy = parent.parentNode.insertBefore(_empty_copy(parent), parent.nextSibling)
    while node.nextSibling is not None:
        copy.appendChild(node.nextSibling)
    return copy


class WordFile:
    def __init__(self, path: Path) -> None:
        try:
            with zipfile.ZipFile(path) as archive:
                self._members = [(each, archive.read(each)) for each in archive.infolist()]
            self._parts = {
                each.filename: minidom.parseString(content)
                for each, content in sorted(self._members, key=lambda e: e[0].filename)
                if _PARTS.fullmatch(each.filename)
            }
        except (zipfile.BadZipFile, zlib.error, ExpatError, RuntimeError) as error:
            raise InputError(
                f"{path}: not a Word document, or a damaged or encrypted one ({error})"
            ) from None
        if not self._parts:
            raise InputError(f"{path}: not a Word document, since it has no word/document.xml")
        nodes = [node for part in self._parts.values() for node in _leaves(part)]
        texts = list(map(_text_of, nodes))
        starts = itertools.accumulate(map(len, texts), initial=0)
        self._pieces = [p for p in map(_Piece, starts, texts, nodes) if p.node and p.text]
        self.text = "".join(texts)
        taken = (n for _, content in self._members for n in re.findall(rb':id="(\d+)"', content))
        self._ids = itertools.count(max(map(int, taken), default=0) + 1)

    def _tracked(self, like: Any, name: str) -> Any:
        node, now = _element(like, name), datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
        for key, value in {"id": str(next(self._ids)), "author": _AUTHOR, "date": now}.items():
            node.setAttribute(f"{like.prefix}:{key}", value)
        return node

    def _alone(self, piece: _Piece, start: int, end: int) -> Any:
        """Gives that part of a piece a run of its own. The piece keeps what comes before."""
        node = piece.node
        _split_after(node)
        run = node.parentNode
        parent, following = run.parentNode, run.nextSibling
        if node.localName != "t":
            own = parent.insertBefore(_empty_copy(run), following)
            own.appendChild(node)
            return own
        text = _text_of(node)
        node.setAttribute("xml:space", "preserve")
        node.childNodes[:] = []
        node.appendChild(node.ownerDocument.createTextNode(text[:start]))
        runs = []
        for part in filter(None, (text[start:end], text[end:])):
            runs.append(parent.insertBefore(_empty_copy(run), following))
            runs[-1].appendChild(_text_element(node, "t", part))
        return runs[0]

    def _delete(self, run: Any) -> Any:
        for child in [each for each in run.childNodes if _name(each) == "t"]:
            run.replaceChild(_text_element(child, "delText", _text_of(child)), child)
        deletion = run.parentNode.insertBefore(self._tracked(run, "del"), run)
        deletion.appendChild(run)
        return deletion

    def _insert(self, text: str, like: Any, after: Any) -> None:
        # Someone else's insertion can hold a deletion, but no further insertion.
        if _name(after.parentNode) in _TRACKED:
            if (rest := _split_after(after)) is not None:
                rest.setAttribute(f"{rest.prefix}:id", str(next(self._ids)))
            after = after.parentNode
        insertion = after.parentNode.insertBefore(self._tracked(like, "ins"), after.nextSibling)
        insertion.appendChild(_empty_copy(like)).appendChild(_text_element(like, "t", text))

    def _track(self, edit: Edit) -> None:
        """A bare insertion goes after the character before it."""
        start = edit.start if edit.start < edit.end else edit.start - 1
        last = bisect.bisect_left(self._pieces, edit.end, key=lambda each: each.start)
        first = bisect.bisect_right(self._pieces, start, key=lambda each: each.start) - 1
        after = like = None
        for piece in reversed(self._pieces[first:last]):
            run = self._alone(piece, max(start - piece.start, 0), edit.end - piece.start)
            is_deleted = edit.start < edit.end and piece.text != "\n"
            placed = self._delete(run) if is_deleted else run
            after, like = after or placed, run
        self._insert(edit.text.replace("\n", ""), like, after)

    def edited(self, edits: Sequence[Edit]) -> bytes:
        """The file, given edits of `text` in order. It can be edited once."""
        for edit in reversed(edits):
            self._track(edit)
        content = io.BytesIO()
        with zipfile.ZipFile(content, "w") as archive:
            for member, saved in self._members:
                part = self._parts.get(member.filename)
                archive.writestr(member, part.toxml("UTF-8", standalone=True) if part else saved)
        return content.getvalue()
