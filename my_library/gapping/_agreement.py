"""Makes a verb agree with a new subject, where the grammar leaves no doubt."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple, Optional

from my_library.gapping._morphology import of_class, readings
from my_library.gapping._setting import Setting
from my_library.gapping._subjects import (
    Phrase,
    Subject,
    analyse,
    in_other_number,
    inner_subject,
    is_amount,
    is_oblique,
    may_lack_its_head,
)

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


class _Choice(NamedTuple):
    sureness: int
    verbs: list[Any]  # the readings that fit the verb's own subject
    subject: Phrase  # what takes that one's place
    is_doubtful: bool = False  # it may be no subject


def _fitting(verbs: Sequence[Any], subjects: Collection[Subject]) -> list[Any]:
    return [verb for verb in verbs if any(_agrees(verb, each) for each in subjects)]


def _choices(
    verbs: Sequence[Any], pairs: Sequence[tuple[str, str]], setting: Setting
) -> Iterator[_Choice]:
    """The remnants that could be a new subject."""
    others = [each for each in setting.other_nominatives() if _fitting(verbs, each.subjects)]
    has_subject = any(
        each.surely_nominative and _fitting(verbs, each.subjects)
        for each in (*others, *(analyse(correlate) for correlate, _ in pairs))
    )
    for (correlate, remnant), follows in zip(pairs, setting.follows, strict=True):
        old, new = analyse(correlate), analyse(remnant)
        fitting = _fitting(verbs, old.subjects)
        if not fitting and (old.surely_nominative or not setting.is_transitive):
            fitting = _fitting(verbs, in_other_number(correlate))
        if is_amount(remnant) and (is_amount(correlate) or any("neut" in v.tag for v in fitting)):
            continue  # any number can have the same form: "было 5", "было 21"
        if not (fitting and new.subjects):
            new = new if new.subjects else inner_subject(remnant)
            if new.surely_nominative and (fitting or not old.surely_nominative):
                # A name can pass for a nominative: "усадила Олю тут, а Бена — там".
                is_doubtful = has_subject and remnant.istitle() and is_oblique(correlate)
                yield _Choice(1, fitting or list(verbs), new, is_doubtful)
        elif may_lack_its_head(correlate, remnant):
            yield _Choice(old.surely_nominative, fitting, new, True)
        elif sureness := old.surely_nominative + new.surely_nominative:
            yield _Choice(sureness, fitting, new)
        # Both could be objects. They are if the subject is elsewhere: "завод печёт хлеб".
        elif not (has_subject or (setting.is_transitive and others and follows)):
            has_object = setting.has_object([each for each, _ in pairs if each != correlate])
            # A verb such as "говорит" seldom goes without its subject.
            leads = not follows and any({"3per", "sing"} in verb.tag for verb in fitting)
            yield _Choice(0, fitting, new, setting.is_transitive and not (has_object or leads))


def _has_object(pairs: Sequence[tuple[str, str]]) -> bool:
    firsts = (readings(word) for pair in pairs for each in pair for word in each.split()[:1])
    return any(each.tag.case == "accs" for found in firsts for each in found)


def _command(word: str, pairs: Sequence[tuple[str, str]]) -> Optional[str]:
    """An imperative can pass only to "ты" or "вы"."""
    phrases = (analyse(remnant) for _, remnant in pairs)
    subject = next((next(iter(p.subjects)) for p in phrases if p.surely_nominative), None)
    if subject is None:
        return word
    inflected = subject.person == "2per" and readings(word)[0].inflect({subject.number})
    return inflected.word if inflected else None


def agree(word: str, pairs: Sequence[tuple[str, str]], setting: Setting) -> Optional[str]:
    """The form of a predicate's word for a gap, given each correlate with its remnant.

    It is `None` where there is a new subject, and the form for it is in doubt.
    """
    predicates = _predicates(word)
    if not predicates:
        return _command(word, pairs) if "impr" in readings(word)[0].tag else word
    choices = list(_choices(predicates, pairs, setting))
    if not choices:
        return word
    _, verbs, subject, is_doubtful = max(choices, key=lambda each: each.sureness)
    # "Хватает" is impersonal where it means "is enough", and then has no subject.
    verbs = [verb for verb in verbs if "Impe" not in verb.tag] or verbs
    # "Лечу" is both "fly" and "treat". No object tells "pay" from "weep" in "плачу".
    wanted = "tran" if _has_object(pairs) else "intr"
    verbs = [v for v in verbs if wanted in v.tag or v.normal_form == "платить"] or verbs
    forms: Counter[Optional[str]] = Counter()
    for verb in verbs:
        for each, weight in subject.subjects.items():
            forms[_inflect(verb, each)] += verb.score * weight  # type: ignore[assignment]
    (form, weight), *others = forms.most_common()

    def plain(each: Optional[str]) -> Optional[str]:
        return each and each.lower().replace("ё", "е")

    if any(plain(other) != plain(form) and _CLEAR_LEAD * w > weight for other, w in others):
        return None
    if plain(form) == plain(word):
        return word
    return None if is_doubtful else form
