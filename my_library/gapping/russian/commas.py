"""Tells whether the words that are put back need a comma after them."""

import re

from my_library.gapping.russian.morphology import SHORT_FORMS, of_class
from my_library.gapping.words import split_words

_IDIOMS = r"(?![-\w]| (?:угодно|попало|прид[её]тся|бы|как)\b)"
_SUBORDINATOR = re.compile(
    r"(?:(?:только|лишь|даже|особенно) )?"
    r"(?:(?P<sure>если|чтобы?|поскольку|потому что|оттого что|так как)|когда|пока|хотя)" + _IDIOMS
)
# These open a phrase as often as a clause: "ведут себя как дети".
_MAY_OPEN_A_CLAUSE = re.compile(
    r"(?:(?:[вкосу]|на|за|из|от|для|при) )?(?:что|чего|чему|ч[её]м|кто|кого|кому|кем|ком"
    r"|как(?:ой|ая|ое|ие|ую|ого|ому|ом|им|их|ими)?|котор\w+|где|куда|откуда|сколько|зачем|почему"
    rf"|будто|словно){_IDIOMS}"
)


def needs_comma(remnant: str, is_set_off: bool) -> bool:
    """As in "ест, когда хочет, а он — когда может". `is_set_off` tells if its correlate has one."""
    remnant = remnant.lower()
    if opening := _SUBORDINATOR.match(remnant):
        words = split_words(remnant[opening.end() :])
        has_predicate = any(of_class(word.form, ("VERB", "INFN", *SHORT_FORMS)) for word in words)
        return bool(opening["sure"]) or is_set_off or has_predicate
    return is_set_off and bool(_MAY_OPEN_A_CLAUSE.match(remnant))
