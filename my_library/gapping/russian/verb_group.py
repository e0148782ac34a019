"""The words that make one predicate with a verb. The corpus marks only one of "не будет читать"."""

from collections.abc import Iterator, Sequence

from my_library.gapping.annotation import Span
from my_library.gapping.russian.morphology import SHORT_FORMS, likeliest_class, of_class
from my_library.gapping.words import Word

_BEFORE = {"не", "бы", "б"}
_ALMOST = {"чуть", "едва"}
_VERBAL = ("VERB", "INFN", *SHORT_FORMS)
_MODAL = {"надо", "нужно", "можно", "нельзя", "необходимо", "следует"}
_LINKS = {"быть", "бывать", "стать", "оказаться", "оказываться", "казаться", "остаться"}


def _is_finite(word: str) -> bool:
    return likeliest_class(word) == "VERB"


def _is_verbal(word: str) -> bool:
    return likeliest_class(word) in _VERBAL or word.lower() in _MODAL


def _is_auxiliary(word: str) -> bool:
    return _is_link(word) and any(each.normal_form == "быть" for each in of_class(word, ("VERB",)))


def _is_link(word: str) -> bool:
    verbs = of_class(word, ("VERB", "INFN"))
    return any(each.normal_form in _LINKS for each in verbs) and word not in ("есть", "е")


def _is_infinitive(word: str) -> bool:
    return likeliest_class(word) == "INFN"


def _clause(words: Sequence[Word], start: int, step: int) -> Iterator[int]:
    """The places from `start` to the nearest punctuation or conjunction."""
    place = start
    while 0 <= place < len(words) and words[place].form[0].isalnum():
        if likeliest_class(words[place].form) == "CONJ" and words[place].form not in _ALMOST:
            break
        yield place
        place += step


def without_infinitive(words: Sequence[Word], correlate: Span, remnant: Span) -> Span:
    """In "буду читать роман, а ты — повесть", the remnant answers to "роман" alone."""
    old, new = ([w for w in words if start <= w.start < end] for start, end in (correlate, remnant))
    has_its_own = any(_is_verbal(word.form) or of_class(word.form, ("INFN",)) for word in new)
    if len(old) > 1 and _is_infinitive(old[0].form) and not has_its_own:
        return Span(old[1].start, correlate.end)
    return correlate


def _are_partners(first: str, second: str) -> bool:
    """Two verbs that share their phrases, unlike the two events of "встал и пошёл"."""
    if not (_is_finite(first) and _is_finite(second)):
        return False
    one, other = (of_class(word, ("VERB",))[0].tag for word in (first, second))
    names = ("number", "gender", "person", "tense", "mood", "transitivity")
    is_alike = all(getattr(one, name) == getattr(other, name) for name in names)
    return is_alike and ("tran" in one or one.aspect == other.aspect == "impf")


def _coordinated(forms: Sequence[str], group: set[int]) -> set[int]:
    """The rest of "спроектировал, построил и продал", of which the corpus marks one verb."""

    def is_joined(place: int, links: tuple[str, ...]) -> bool:
        is_link = 0 < place < len(forms) - 1 and forms[place] in links
        return is_link and _are_partners(forms[place - 1], forms[place + 1])

    first, last = min(group), max(group)
    while is_joined(last + 1, (",", "и", "или")):
        last += 2
    while is_joined(first - 1, (",", "и", "или")):
        first -= 2
    added = {*range(first, min(group)), *range(max(group) + 1, last + 1)}
    return added if any(forms[place] in ("и", "или") for place in added) else set()


def verb_group(words: Sequence[Word], verb: Span, correlates: Sequence[Span]) -> list[Word]:
    group = {i for i, word in enumerate(words) if word.start < verb.end and verb.start < word.end}
    if not group:
        return []
    forms = [word.form.lower() for word in words]

    def is_free(place: int) -> bool:
        return not any(start <= words[place].start < end for start, end in correlates)

    def has_finite() -> bool:
        return any(_is_finite(forms[place]) for place in group)

    def lacks_its_head() -> bool:
        verbs = [forms[place] for place in sorted(group) if forms[place] not in _BEFORE]
        return not has_finite() and all(map(_is_infinitive, verbs[:1]))

    def lacks_its_link() -> bool:
        return all(likeliest_class(forms[place]) in SHORT_FORMS for place in group)

    for place in _clause(words, min(group) - 1, -1):
        form, is_next = forms[place], place + 1 in group
        if likeliest_class(form) == "NOUN" and is_free(place) and form not in _MODAL:
            break  # the infinitive may be its own, as in "просьба вернуть"
        if form in _BEFORE or form in _ALMOST:
            joins = is_next and (form in _BEFORE or forms[place + 1] == "не") or form == "бы"
        elif _is_auxiliary(form):
            joins = not has_finite() and (is_next or is_free(place))
        elif _is_link(form) and lacks_its_link():
            joins = is_free(place)
        elif _is_infinitive(form) and any(words[place + 1].start == e.start for e in correlates):
            joins = is_free(place)  # "чинить замки умеет дед, а часы — внучка"
        else:
            joins = _is_verbal(form) and is_free(place) and lacks_its_head()
        if joins:
            group.add(place)
    for place in _clause(words, max(group) + 1, 1):
        form, is_next = forms[place], place - 1 in group
        if _is_auxiliary(form):
            joins = is_next and not has_finite()
        elif likeliest_class(form) in SHORT_FORMS:
            joins = any(_is_link(forms[each]) for each in group)
        else:
            is_particle = form in _BEFORE and is_next
            following = forms[place + 1] if place + 1 < len(forms) else "."
            joins = (
                _is_infinitive(form) or is_particle and (form != "не" or _is_infinitive(following))
            )
        if joins and is_free(place):
            group.add(place)
    if all(map(is_free, partners := _coordinated(forms, group))):
        group |= partners
    return [words[place] for place in sorted(group)]
