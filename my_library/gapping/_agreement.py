"""Makes a verb agree with a new subject, where the grammar leaves no doubt."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any, Optional

from my_library.gapping._morphology import of_class, readings
from my_library.gapping._subjects import Phrase, Subject, analyse, inner_subject, is_amount

# Of a word that can be several of these, the first is meant.
_PREDICATES = ("VERB", "PRTS", "ADJS")
# A form is sure if it is this many times as likely as any other.
_CLEAR_LEAD = 2


def _predicates(word: str) -> list[Any]:
    for kind in _PREDICATES:
        if found := [each for each in of_class(word.lower(), (kind,)) if "impr" not in each.tag]:
            return found
    return []


def _agrees(verb: Any, subject: Subject) -> bool:
    tag = verb.tag
    return (
        tag.number == subject.number
        and (not tag.person or tag.person == subject.person)
        and (not tag.gender or not subject.gender or tag.gender == subject.gender)
    )


def _inflect(verb: Any, subject: Subject) -> Optional[str]:
    if _agrees(verb, subject):
        return verb.word
    grammemes = {subject.number}
    if verb.tag.person:
        grammemes.add(subject.person)
    elif subject.number == "sing":
        if subject.gender is None:
            return None
        grammemes.add(subject.gender)
    inflected = verb.inflect(grammemes)
    if inflected and re.search("(?<!н)(?<!ств)[её]н$", verb.word):
        # The dictionary takes some participles for adjectives, which would double their н.
        return re.sub("нн(?=[аоы]$)", "н", inflected.word)
    return inflected.word if inflected else None


def _new_subject(
    verbs: Sequence[Any], pairs: Sequence[tuple[str, str]]
) -> tuple[list[Any], Phrase]:
    """The verb's readings that fit its own subject, and the phrase that takes that one's place."""
    options = []
    for correlate, remnant in pairs:
        old, new = analyse(correlate), analyse(remnant)
        fitting = [verb for verb in verbs if any(_agrees(verb, each) for each in old.subjects)]
        if is_amount(remnant) and (is_amount(correlate) or any("neut" in v.tag for v in fitting)):
            continue  # any number can have the same form: "было 5", "было 21"
        if fitting and new.subjects:
            # An object can look like a subject, but not beside a phrase that can only be one.
            options.append((old.surely_nominative + new.surely_nominative, fitting, new))
        elif fitting or not old.surely_nominative:
            new = new if new.subjects else inner_subject(remnant)
            if new.surely_nominative:
                options.append((1, fitting or list(verbs), new))
    _, fitting, subject = max(options, key=lambda option: option[0], default=(0, [], Phrase()))
    return fitting, subject


def _has_object(pairs: Sequence[tuple[str, str]]) -> bool:
    firsts = (readings(word) for pair in pairs for each in pair for word in each.split()[:1])
    return any(each.tag.case == "accs" for found in firsts for each in found)


def agree(word: str, pairs: Sequence[tuple[str, str]]) -> Optional[str]:
    """The form of a predicate's word for a gap, given each correlate with its remnant.

    It is `None` where there is a new subject, and the form for it is in doubt.
    """
    verbs, subject = _new_subject(_predicates(word), pairs)
    if not verbs:
        return word
    # "Хватает" is impersonal where it means "is enough", and then has no subject.
    verbs = [verb for verb in verbs if "Impe" not in verb.tag] or verbs
    # "Лечу" is both "fly" and "treat".
    wanted = "tran" if _has_object(pairs) else "intr"
    verbs = [verb for verb in verbs if wanted in verb.tag] or verbs
    forms: Counter[Optional[str]] = Counter()
    for verb in verbs:
        for each, weight in subject.subjects.items():
            forms[_inflect(verb, each)] += verb.score * weight  # type: ignore[assignment]
    (form, weight), *others = forms.most_common()

    def plain(each: Optional[str]) -> Optional[str]:
        return each and each.lower().replace("ё", "е")

    if any(plain(other) != plain(form) and _CLEAR_LEAD * w > weight for other, w in others):
        return None
    return word if plain(form) == plain(word) else form
