"""The forms that a verb could take in a gap, and what the dictionary says for each."""

import functools
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple, Optional

from my_library.gapping.russian.morphology import (
    SHORT_FORMS,
    of_class,
    parse_word,
    readings,
)
from my_library.gapping.russian.setting import Setting
from my_library.gapping.russian.subjects import (
    Phrase,
    Subject,
    analyse,
    head_of,
    in_other_number,
    inner_subject,
    is_amount,
    is_oblique,
    may_lack_its_head,
)
from my_library.gapping.words import plain

# Of a word that can be several of these, the first is meant.
_PREDICATES = ("VERB", "PRTS", "ADJS")
_GENDERS = ("masc", "femn", "neut")
_SUBJECTS = (
    *(Subject("sing", "3per", gender) for gender in _GENDERS),
    *(Subject("sing", person, gender) for person in ("1per", "2per") for gender in _GENDERS[:2]),
    *(Subject("plur", person) for person in ("1per", "2per", "3per")),
)
_UNLIKELY = 0.05
_SECOND_CONJUGATION = re.compile("(?:ишь|ит|им|ите|[ая]т)(?:с[яь])?$")


def _predicates(word: str, is_marked: bool) -> list[Any]:
    """A word that is marked as the verb is one, however seldom the dictionary takes it so."""
    word = word.lower()
    found = [r for r in parse_word(word) if "Arch" not in r.tag] if is_marked else readings(word)
    if is_marked and {r.tag.POS for r in readings(word) if r.is_known} & {*SHORT_FORMS, "INFN"}:
        found = readings(word)
    elif is_marked and not any(each.is_known or each.tag.POS == "VERB" for each in found):
        # A new verb may be guessed only as its participle, as "троллит" is.
        lemmas = (lemma for each in found for lemma in parse_word(each.normal_form))
        forms = (form for lemma in lemmas for form in lemma.lexeme if form.word == word)
        found = [form._replace(score=1.0) for form in forms]
    for kind in _PREDICATES:
        if some := [each for each in found if kind == each.tag.POS and "impr" not in each.tag]:
            return some
    return []


def agrees(tag: Any, subject: Subject) -> bool:
    return (
        tag.number == subject.number
        and (not tag.person or tag.person == subject.person)
        and (not tag.gender or not subject.gender or tag.gender == subject.gender)
    )


# The dictionary lists all of a verb's forms to find one, and a sentence's readings share verbs.
@functools.lru_cache(maxsize=1000)
def _with_grammemes(verb: Any, grammemes: frozenset[str]) -> Any:
    return verb.inflect(grammemes)


@functools.lru_cache(maxsize=1000)
def _inflect(verb: Any, subject: Subject) -> Optional[str]:
    if agrees(verb.tag, subject):
        return verb.word
    grammemes = {subject.number}
    if verb.tag.person:
        grammemes.add(subject.person)
    elif subject.number == "sing":
        if subject.gender is None:
            return None
        grammemes.add(subject.gender)
    inflected = _with_grammemes(verb, frozenset(grammemes))
    if inflected and verb.tag.person and verb.tag.person != "1per":
        # The dictionary has "болит" and "болеет" as one verb.
        rivals = [each for each in verb.lexeme if each.tag == inflected.tag]
        is_second = bool(_SECOND_CONJUGATION.search(verb.word))
        alike = (e for e in rivals if bool(_SECOND_CONJUGATION.search(e.word)) == is_second)
        inflected = next(alike, inflected)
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
    return [verb for verb in verbs if any(agrees(verb.tag, each) for each in subjects)]


def _is_person(phrase: str) -> bool:
    return phrase.istitle() and any("Name" in each.tag for each in head_of(phrase)[1])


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
            # In "сыну оставил дом, а дочери — сад", the remnant has its correlate's case.
            cases = [{each.tag.case for each in head_of(e)[1]} for e in (correlate, remnant)]
            is_alike = is_oblique(correlate) and not remnant.istitle() and cases[0] & cases[1]
            if new.surely_nominative and (fitting or not old.surely_nominative) and not is_alike:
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
            # Nor is a name that agrees with the verb, and comes before it, often its object.
            leads = leads or (not follows and correlate.istitle() and _is_person(remnant))
            yield _Choice(0, fitting, new, setting.is_transitive and not (has_object or leads))


def _has_object(pairs: Sequence[tuple[str, str]]) -> bool:
    firsts = (readings(word) for pair in pairs for each in pair for word in each.split()[:1])
    return any(each.tag.case == "accs" for found in firsts for each in found)


class Form(NamedTuple):
    """Of a whole verb group."""

    # For each verb that it may be, as "лечу" is "fly" and "treat": its words, and its weight.
    spellings: dict[tuple[str, ...], float]
    subjects: list[Subject]  # that it agrees with; none if it never changes
    is_unchanged: bool
    tag: Any = None  # of its first word that agrees


class Agreement(NamedTuple):
    forms: list[Form]
    votes: dict[Subject, float]  # for the new subject; none if the old one seems to stay
    sureness: int = 0
    is_doubtful: bool = False
    has_other_subject: bool = False  # the verb's own is no correlate, and so may be shared


def _plain(words: Sequence[str]) -> str:
    return plain(" ".join(words))


def _fixed(group: Sequence[str]) -> Agreement:
    return Agreement([Form({tuple(group): 1}, [], True)], {})


def _command(group: Sequence[str], place: int, pairs: Sequence[tuple[str, str]]) -> Agreement:
    """An imperative can pass only to "ты" or "вы"."""
    phrases = (analyse(remnant) for _, remnant in pairs)
    subject = next((next(iter(p.subjects)) for p in phrases if p.surely_nominative), None)
    if subject is None:
        return _fixed(group)
    verb = next(each for each in readings(group[place]) if "impr" in each.tag)
    inflected = subject.person == "2per" and verb.inflect({subject.number})
    if not inflected:
        return Agreement([], {})
    return _fixed([*group[:place], inflected.word, *group[place + 1 :]])


def _weights(verbs: Sequence[Any], pairs: Sequence[tuple[str, str]]) -> list[float]:
    wanted = "tran" if _has_object(pairs) else "intr"
    # "Хватает" is impersonal where it means "is enough". No object tells "pay" from "weep".
    fits = [
        "Impe" not in verb.tag and (wanted in verb.tag or verb.normal_form == "платить")
        for verb in verbs
    ]
    return [v.score * (1 if fit else _UNLIKELY) for v, fit in zip(verbs, fits, strict=True)]


def _forms(
    group: Sequence[str], found: Sequence[list[Any]], verbs: Sequence[Any], weights: Sequence[float]
) -> list[Form]:
    head = next(place for place, each in enumerate(found) if each)
    forms: dict[str, Form] = {}
    for subject in _SUBJECTS:
        words = [
            (each and _inflect(each[0], subject)) or word
            for word, each in zip(group, found, strict=True)
        ]
        spellings: Counter[tuple[str, ...]] = Counter()
        for verb, weight in zip(verbs, weights, strict=True):
            if word := _inflect(verb, subject):
                spellings[(*words[:head], word, *words[head + 1 :])] += weight  # type: ignore[assignment]
        if spellings:
            best = spellings.most_common(1)[0][0]
            tags = [each.tag for each in _predicates(best[head], True) if agrees(each.tag, subject)]
            is_unchanged = _plain(best) == _plain(group)
            form = Form(dict(spellings), [], is_unchanged, (tags or [verbs[0].tag])[0])
            forms.setdefault(_plain(best), form).subjects.append(subject)
    forms.setdefault(_plain(group), Form({tuple(group): 1}, [], True, verbs[0].tag))
    return list(forms.values())


def _votes(phrase: Phrase) -> dict[Subject, float]:
    """A subject of unknown gender votes for each."""
    votes: dict[Subject, float] = {}
    for subject, weight in phrase.subjects.items():
        alike = [
            e for e in _SUBJECTS if e[:2] == subject[:2] and subject.gender in (None, e.gender)
        ]
        for each in alike:
            share = weight / len(alike) / sum(phrase.subjects.values())
            votes[each] = votes.get(each, 0) + share
    return votes


def agreement(marked: int, pairs: Sequence[tuple[str, str]], setting: Setting) -> Agreement:
    """Given the place of the marked verb in its group, and each correlate with its remnant."""
    group = [word.lower() for word in setting.group]
    commands = [place for place, word in enumerate(group) if "impr" in readings(word)[0].tag]
    if commands and not any(_predicates(word, False) for word in group):
        return _command(group, commands[0], pairs)
    found = [_predicates(word, place == marked) for place, word in enumerate(group)]
    if not any(found):
        classes = ("INFN", "GRND", "PRTF", "PRED", "COMP")
        is_verbal = any(of_class(word, classes) or word == "нет" for word in group)
        return _fixed(group) if is_verbal else Agreement([], {})
    verbs = next(filter(None, found))
    choice = max(_choices(verbs, pairs, setting), key=lambda each: each.sureness, default=None)
    verbs = choice.verbs if choice else verbs
    forms = _forms(group, found, verbs, _weights(verbs, pairs))
    if choice is None:
        # Whatever takes a subject's place is one too, even if the dictionary can't read it so.
        olds = (analyse(old) for old, new in pairs if not is_amount(new))
        is_replaced = any(e.surely_nominative and _fitting(verbs, e.subjects) for e in olds)
        return Agreement(forms, {}, is_doubtful=is_replaced)
    others = (each for each in setting.other_nominatives() if each.surely_nominative)
    has_other = any(_fitting(verbs, each.subjects) for each in others)
    return Agreement(forms, _votes(choice.subject), choice.sureness, choice.is_doubtful, has_other)
