"""The grammatical form of a phrase, as far as its first words tell it."""

import functools

from my_library.gapping.russian.morphology import parse_word
from my_library.gapping.words import split_words

_PROPER = {"Name", "Surn", "Patr", "Geox", "Orgn", "Trad"}
_DECLINED = {"NOUN", "NPRO", "ADJF", "PRTF", "NUMR"}


@functools.lru_cache(maxsize=100_000)
def form_of(phrase: str) -> tuple[str, ...]:
    """Its preposition, then its case or part of speech, and for a subject what a verb agrees in."""
    form: tuple[str, ...] = ()
    for word in (each.form.lower() for each in split_words(phrase) if each.form[0].isalnum()):
        tag = parse_word(word)[0].tag
        if tag.POS in ("PREP", "PRCL", "CONJ"):
            form += (word,)
        elif tag.POS not in _DECLINED:
            return (*form, str(tag.POS or str(tag).partition(",")[0]))
        elif form or tag.case != "nomn":
            return (*form, str(tag.case))
        else:
            gender = tag.gender if tag.number == "sing" else None
            return "nomn", str(tag.number), str(gender), str(tag.person or "3per")
    return form


def without_initial_capital(phrase: str) -> str:
    """A phrase that opened a sentence, as it would be written inside one."""
    first = phrase.split()[0]
    reading = parse_word(first.lower())[0]
    is_proper = not reading.is_known or _PROPER & reading.tag.grammemes or first[1:].isupper()
    return phrase if is_proper else phrase[0].lower() + phrase[1:]
