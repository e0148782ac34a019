"""The form in which cells are looked up, whatever their case, accents and punctuation."""

import functools
import unicodedata

import regex

MAX_CHARACTERS = 120
_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
_IGNORED = regex.compile(r"['’ʼ`´]|[\u0300-\u036f]")
# A sign that ends a word is part of it, as in C++ or the blood type A-.
_KEY_WORD = regex.compile(r"[\p{L}\p{N}\p{M}]+(?:[+#]+|-(?!\w))?")


@functools.lru_cache(maxsize=20_000)  # a column's cells repeat in others
def key_of(text: str) -> str:
    text = text.casefold()
    if text.isascii() and text.replace(" ", "").isalnum():
        return " ".join(text.split())
    if not text.isascii():
        text = unicodedata.normalize("NFKD", text).translate(_LETTERS)
    return " ".join(_KEY_WORD.findall(_IGNORED.sub("", text).replace("&", " and ")))


def folded(text: str) -> str:
    """The same for spellings that differ only in letter case and in spaces at their ends."""
    return unicodedata.normalize("NFC", text).strip().casefold()
