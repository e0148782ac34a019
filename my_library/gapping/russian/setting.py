"""The rest of a verb's clause, which tells whether a noun such as "стол" is its subject."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from my_library.gapping.russian.morphology import likeliest_class, of_class, readings
from my_library.gapping.russian.subjects import NOUNS, Phrase, analyse, is_amount
from my_library.gapping.words import split_words


def bare_nouns(words: Sequence[str]) -> Iterator[str]:
    """Those that depend on no preposition."""
    is_governed = False
    for word in words:
        kind = likeliest_class(word)
        if kind in NOUNS and not is_governed:
            yield word
        is_modifier = kind in ("ADJF", "PRTF", "NUMR") or word.isdigit()
        is_governed = kind == "PREP" or word in ("как", "чем") or (is_governed and is_modifier)


class Setting(NamedTuple):
    group: Sequence[str]  # the words to put back
    rest: Sequence[Sequence[str]]  # each stretch of the clause's words that have no role
    follows: Sequence[bool]  # whether each correlate comes after the verb

    @property
    def is_transitive(self) -> bool:
        """In every reading of the group's last verb, which is the one to take an object."""
        verbs = [found for word in self.group if (found := of_class(word, ("VERB", "INFN")))]
        return bool(verbs) and all("tran" in each.tag for each in verbs[-1])

    def _nouns(self) -> list[str]:
        return [noun for stretch in self.rest for noun in bare_nouns(stretch)]

    def other_nominatives(self) -> list[Phrase]:
        return [analyse(n) for n in self._nouns() if readings(n)[0].tag.case in ("nomn", "accs")]

    def has_object(self, correlates: Sequence[str]) -> bool:
        """In the rest of the clause, or among these."""
        phrases = [[word.form for word in split_words(each)] for each in correlates]
        nouns = [*self._nouns(), *(noun for each in phrases for noun in bare_nouns(each))]
        firsts = [reading.tag for each in phrases if each for reading in readings(each[0])]
        return (
            any(map(is_amount, correlates))
            or any(reading.tag.case == "accs" for noun in nouns for reading in readings(noun))
            or any(tag.case in ("accs", "gent") or tag.POS == "INFN" for tag in firsts)
        )
