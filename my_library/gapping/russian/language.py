"""Tells Russian from other languages. Russian may have slang, names and Latin words in it."""

import re
from collections.abc import Sequence

from my_library.gapping.russian.morphology import is_known
from my_library.gapping.words import Word

# Ukrainian and Bulgarian share about half of their words' spellings with Russian.
_LEAST_SHARE_KNOWN = 0.6
_CYRILLIC = re.compile("[а-яё]")
_OTHER_LETTERS = re.compile("[ђ-ќўџґ-ӿ]")
# Common words and spellings of those two, which have no letter that Russian lacks.
_OTHER_WORDS = re.compile(
    r"вона|вони|воно|це|що|щоб|але|або|дуже|був|була|були|аз|тя|това|ще|съм|са|се|във|със"
    r"|.*(?:ъ[^еёюя]|[цс]ьк|ння$|ться\w).*"
)
_LEAST_WORDS_TO_TELL = 4


def is_russian(words: Sequence[Word]) -> bool:
    # Names are in no dictionary.
    forms = [w.form.lower() for at, w in enumerate(words) if w.form.islower() or at == 0]
    forms = [form for form in forms if form.isalpha()]
    cyrillic = [form for form in forms if _CYRILLIC.search(form)]
    if any(_OTHER_LETTERS.search(form) for form in forms) or 3 * len(cyrillic) < len(forms):
        return False
    # Almost any two letters are in the dictionary.
    long = [form for form in cyrillic if len(form) > 2]
    known = sum(map(is_known, long))
    if any(_OTHER_WORDS.fullmatch(form) for form in cyrillic):
        return known >= _LEAST_SHARE_KNOWN * len(long)
    return known > 0 or len(long) < _LEAST_WORDS_TO_TELL
