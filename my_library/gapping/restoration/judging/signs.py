"""What speaks for each form, for each wording, and for filling a gap at all.

The prior weights are all that a model without a judge has. A judge's training starts from them.
"""

import itertools
import math
import re
from collections.abc import Iterator, Sequence
from typing import Optional

from my_library.gapping.annotation import Span
from my_library.gapping.restoration.gaps import DASHES, NEW_CLAUSE, Gap
from my_library.gapping.restoration.insertions import Insertion
from my_library.gapping.restoration.judging.masked_model import Guess, MaskedModel
from my_library.gapping.restoration.judging.word_classes import agreement_class, tense_class
from my_library.gapping.russian.agreement import Form, agrees
from my_library.gapping.russian.morphology import is_only, likeliest_class, of_class, readings
from my_library.gapping.russian.setting import bare_nouns
from my_library.gapping.russian.shapes import likeness, shape_of
from my_library.gapping.russian.subjects import (
    MODIFIERS,
    NOUNS,
    agreeing,
    analyse,
    as_subject,
    given_gender,
)
from my_library.gapping.words import Word, as_read, split_words

Signs = dict[str, float]

LEAD_PRIOR = {
    "genitive": 0.0,
    "genitive, inside the correlate": -3.0,
    "odds of a genitive": 2.0,
    "the remnant is no subject": 4.0,
    "preposition": 0.0,
    "a subject": 1.0,
    "further nouns": -1.0,
    "preposition, inside the correlate": -3.0,
    "preposition, a person": -4.0,
    "undeclined": 1.0,
    "undeclined, inside the correlate": -6.0,
    "neither a subject nor after a preposition": -4.0,
    "after another noun": -1.0,
    "two prepositions": -4.0,
}
FORM_PRIOR = {
    "voted": 5.0,
    "voted, though in doubt": 2.0,
    "unchanged": 0.0,
    "unchanged, as no subject is seen": 5.0,
    "unchanged, as the subject is in doubt": 2.5,
    "unchanged, as any gender would do": 2.0,
    "model: agreement": 0.7,
}
WORDING_PRIOR = {
    "verb's weight": 1.0,
    "model: verb": 1.0,
    "after": 4.0,
    "after: agreeing": -8.0,
    "shared": 3.0,
    "before": -4.0,
    "before: adverb": 8.0,
    "before: object": 8.0,
    "before: negated": 8.0,
    "before: subject": -8.0,
    "before: an adverb, beside a new не": -6.0,
    "said again in the clause": -8.0,
    "answered in the clause": -6.0,
}
# Each with the reason that is given where it weighs most against a change.
OBJECTIONS = {
    "second: in another case": (-5.0, 'the dash may stand for "to be"'),
    "second: a nominative for an adjunct": (-5.0, 'the dash may stand for "to be"'),
    "second: a place for a goal": (-5.0, 'the dash may stand for "to be"'),
    "second: a predicate": (-5.0, "the clause has a predicate of its own"),
    "first: a place for a subject": (-5.0, "the clause is not like the one with the verb"),
    "own verb": (-6.0, "the clause has a verb of its own"),
    "nearer verb": (-6.0, "it is unclear which verb is omitted"),
    "verb apart": (-2.0, "it is unclear which verb is omitted"),
    "dash elsewhere": (-6.0, "the clause's dash is elsewhere"),
    "unlike, with no dash": (-4.0, "the words round the gap may make one phrase or a list"),
    "inside a phrase": (-6.0, "the words round the gap may make one phrase or a list"),
    "a gerund with a subject": (-8.0, "the marked word is no Russian verb with a subject"),
    "an infinitive with a subject": (-4.0, "the marked word is no Russian verb with a subject"),
    "another time": (-5.0, "the gap may be in another tense"),
}
FIT_PRIOR = {"always": 3.0} | {name: weight for name, (weight, _) in OBJECTIONS.items()}

_NEW_STATEMENT = re.compile(r";|[.!?]\s+[А-ЯЁ]|\n\s*[А-ЯЁ]")
_SPACED_DASH = re.compile(rf"\s[{DASHES}]+\s")
_TIMES = {
    "past": {"теперь", "сейчас", "ныне", "нынче", "завтра", "послезавтра", "впредь"},
    "not past": {"вчера", "позавчера", "раньше", "ранее", "прежде", "когда-то"},
}
_LINKS = {"а": "а", "но": "а", "и": "и", "или": "и", "либо": "и", "то": "то", "чем": "чем"}
_STOP = re.compile("[,;:.!?]")
_NATS = 4  # log probabilities are given in these, so that all signs are of a size


def _read(gap: Gap, start: int, end: int) -> str:
    return as_read(gap.unmarked[start:end])


def _sides(gap: Gap, span: Span) -> tuple[str, str]:
    """What `span` has before the gap and after it, without the dash."""
    dash = gap.dash or Span(gap.place, gap.place)
    middle = max(gap.lead_place, span.start) if gap.lead else span.start
    parts = [_read(gap, span.start, middle), gap.lead_text, _read(gap, middle, dash.start)]
    before = " ".join(filter(None, [*parts, _read(gap, dash.end, gap.place)]))
    return before, _read(gap, gap.place, span.end)


def _as_sentence(before: str, after: str) -> tuple[str, str]:
    return before[:1].upper() + before[1:], after.rstrip(" .,") + "."


def _alone(gap: Gap) -> tuple[str, str]:
    """The gap's clause. Beside the other one, the model would expect its verb whatever the rest."""
    return _as_sentence(*_sides(gap, gap.clause))


def _in_context(gap: Gap, model: MaskedModel) -> Guess:
    spans = gap.clause, gap.full_clause
    before, after = _as_sentence(*_sides(gap, Span(min(spans).start, max(e.end for e in spans))))
    return model.guess(before, "", after)


def _share(guess: Guess, name: str, among: Sequence[str]) -> float:
    """The log probability of a class, given that the word is of one of those."""
    found = {each: guess.classes.get(each, -30) for each in among}
    return max(found[name] - math.log(sum(map(math.exp, found.values()))), -2 * _NATS)


def _could_be_subject(gap: Gap, form: Form) -> Iterator[str]:
    for _, remnant in gap.pairs:
        for noun in bare_nouns([word.form for word in split_words(remnant)]):
            for each in readings(noun):
                if each.tag.case == "nomn" and agrees(form.tag, as_subject(each)):
                    yield "a noun agrees"
                    if noun.istitle() and each.tag.grammemes & {"Name", "Surn"}:
                        yield "a name agrees"


def _gender_signs(gap: Gap, form: Form) -> Signs:
    """A given name tells more than a surname that doesn't decline, or than a masculine title."""
    words = [word.form for _, remnant in gap.pairs for word in split_words(remnant)]
    genders = {given_gender(word) for word in words} - {None}
    is_open = len({each.gender for each in gap.agreement.votes}) > 2
    return {
        "a given name agrees": form.tag.gender in genders and bool(gap.agreement.votes),
        "unchanged, as any gender would do": form.is_unchanged and is_open,
    }


def form_signs(gap: Gap, model: Optional[MaskedModel]) -> list[Signs]:
    forms, votes, sureness, is_doubtful, has_other_subject = gap.agreement
    if len(forms) == 1:
        return [{}]
    guess = _in_context(gap, model) if model else None
    rows, classes = [], [agreement_class(form.tag) for form in forms]
    for form, own_class in zip(forms, classes, strict=True):
        voted = sum(votes.get(each, 0) for each in form.subjects)
        signs = {"voted, though in doubt" if is_doubtful else "voted": voted}
        signs["voted surely"] = voted * sureness / 2
        signs |= dict.fromkeys(_could_be_subject(gap, form), 1.0)
        signs |= _gender_signs(gap, form)
        signs[f"class: {own_class}"] = 1
        if form.is_unchanged:
            signs["unchanged"] = 1
            signs["unchanged, as no subject is seen"] = not votes and not is_doubtful
            signs["unchanged, as the subject is in doubt"] = bool(votes) and is_doubtful
            signs["unchanged, as its subject is no correlate"] = has_other_subject
        if guess:
            signs["model: agreement"] = _share(guess, own_class, classes)
            signs["model: number"] = _share(
                guess, f"any {form.tag.number}", ("any sing", "any plur")
            )
        rows.append(signs)
    return rows


def _kind_before(words: Sequence[Word]) -> str:
    shape = shape_of(" ".join(word.form for word in words))
    if any(analyse(noun).subjects for noun in bare_nouns([word.form for word in words])):
        return "subject"
    if shape.cases and not shape.preposition and likeliest_class(words[0].form) == "NPRO":
        return "object"
    kinds = {"ADVB": "adverb", "COMP": "adverb", "PRCL": "particle", "CONJ": "particle"}
    return kinds.get(likeliest_class(words[0].form), shape.kind)


def _repeats(gap: Gap, copied: Sequence[str]) -> Signs:
    """The gap's clause may have the copied words already, or its own in their place."""
    old, new = ([[w.form for w in split_words(e[side])] for e in gap.pairs] for side in (0, 1))
    spare = {word.lower() for word in itertools.chain(*new)}.difference(*old)

    def nouns(words: Sequence[str]) -> list[str]:
        return [each for each in words if likeliest_class(each) in NOUNS]

    def is_own_phrase(noun: str) -> bool:
        """As the last word of "а она у него" and of "а женщина мужчину" is."""
        is_attribute = noun.istitle() or any(e.tag.case in ("gent", "nomn") for e in readings(noun))
        return likeliest_class(noun) == "NPRO" or (noun in bare_nouns(new[0]) and not is_attribute)

    again = {likeliest_class(each) for each in copied if each in spare}
    further = nouns(new[0])[max(len(nouns(old[0])), 1) :] if len(new) > 1 else []
    has_preposition = any(likeliest_class(e) == "PREP" and e in copied for e in new[0][1:])
    return {
        "said again in the clause": bool(again & {"ADVB", "COMP"}),
        "answered in the clause": bool(further and nouns(copied))
        and (has_preposition or any(map(is_own_phrase, further))),
    }


def wording_signs(
    gap: Gap, wordings: Sequence[tuple[Insertion, float]], model: Optional[MaskedModel]
) -> list[Signs]:
    """Each wording comes with the dictionary's weight for its verb."""
    is_negated = gap.group[0].form.lower() == "не" and gap.negation == 0
    verbs = [" ".join(f for word, f in each.words if word in gap.group) for each, _ in wordings]
    rows = []
    for (wording, weight), verb in zip(wordings, verbs, strict=True):
        before, after, shared = wording.extent
        signs: Signs = {"verb's weight": math.log(weight + 1e-6), "shared": bool(shared)}
        signs |= _repeats(gap, [word.form.lower() for word in (*before, *after)])
        if before:
            kind = _kind_before(before)
            signs |= {"before": 1, f"before: {kind}": 1, "before: words": len(before) - 1}
            signs["before: negated"] = is_negated and kind != "subject" and len(before) > 1
            signs["before: next to не"] = is_negated
            signs["before: an adverb, beside a new не"] = kind == "adverb" and gap.negation > 0
        if after:
            shape = shape_of(" ".join(word.form for word in after))
            is_bare = not any(likeliest_class(word.form) in ("NOUN", "NPRO") for word in after)
            agrees_with_subject = shape.kind == "nominative" or (is_bare and "ablt" in shape.cases)
            signs |= {"after": 1, f"after: {shape.kind}": 1, "after: agreeing": agrees_with_subject}
        if model and len(set(verbs)) > 1:
            left, right = _alone(gap)
            signs["model: verb"] = sum(model.guess(left, verb, right).pieces) / _NATS
        rows.append(signs)
    return rows


def _has_verb(gap: Gap, start: int, end: int) -> bool:
    """A finite one, which can be nothing else."""
    forms = (word.form for word in gap.words if start <= word.start < end)
    return any(is_only(form, ("VERB",)) and readings(form)[0].is_known for form in forms)


def _is_broken(gap: Gap) -> bool:
    """Punctuation parts the verb from its correlates, and isn't a comma that opens one."""
    return any(
        not any(
            each and each.start - (2 if stop[0] == "," else 0) <= stop.start() < each.end
            for each in gap.correlates
        )
        for stop in _STOP.finditer(gap.unmarked, *gap.full_clause)
    )


def _splits_a_phrase(gap: Gap) -> bool:
    """The word before the gap describes the word after it. "Другой" or "второй" can stand alone."""
    before = [word.form for word in gap.words if word.end <= gap.place][-1:]
    after = [word.form for word in gap.words if word.start >= gap.place][:1]
    return any(
        agreeing(of_class(right, ("NOUN", "ADJF")), [first])
        for left, right in zip(before, after, strict=False)
        if likeliest_class(left) in MODIFIERS
        for first in of_class(left, MODIFIERS)
        if not first.tag.grammemes & {"Apro", "Anum"}
    )


def _is_all(gap: Gap, word_class: str) -> bool:
    return all(is_only(word.form, (word_class,)) for word in gap.group)


def _link(gap: Gap) -> str:
    """The conjunction that opens the gap's clause, or stands before it."""
    before = [word.form.lower() for word in gap.words if word.start <= gap.clause.start]
    return next((_LINKS[form] for form in before[:-3:-1] if form in _LINKS), "none")


def _structure(gap: Gap) -> Signs:
    text, clause, other = gap.text, gap.clause, gap.full_clause
    statement = _NEW_STATEMENT.search(text, other.end, max(clause.start, other.end))
    # A title or a relative clause may have a verb in it.
    is_plain = not re.search('[«"“(,]|котор', text[clause.start : gap.place])
    end = NEW_CLAUSE.search(text, gap.place)
    later_dash = _SPACED_DASH.search(text, gap.place, end.start() if end else len(text))
    link = text[other.end : clause.start] if other < clause else text[clause.end : other.start]
    opening = [word for word in gap.words if word.start >= gap.place and word.form != "не"][:1]
    has_subject = any(analyse(each).surely_nominative for pair in gap.pairs for each in pair)
    opens_with_verb = any(_has_verb(gap, *word[1:]) for word in opening)
    return {
        "own verb": opens_with_verb or (is_plain and _has_verb(gap, clause.start, gap.place)),
        "a gerund with a subject": has_subject and _is_all(gap, "GRND"),
        "an infinitive with a subject": has_subject and _is_all(gap, "INFN"),
        "an unknown verb": not all(readings(word.form)[0].is_known for word in gap.group),
        "a shared noun": bool(gap.lead),
        "verb apart": _is_broken(gap),
        "one of several": gap.is_one_of_several,
        "nearer verb": bool(statement and _has_verb(gap, statement.start(), clause.start)),
        "dash elsewhere": bool(later_dash) and not gap.dash,
        "no dash": not gap.dash,
        f"link: {_link(gap)}, {'a' if gap.dash else 'no'} dash": True,
        "inside a phrase": not gap.dash and _splits_a_phrase(gap),
        "no conjunction": not re.search(r"(?i)\b(?:а|но|чем|как|или)\W*$", link),
        "before its verb": clause < other,
        "negation added": gap.negation > 0,
    }


def _parallels(gap: Gap, wording: Insertion, form: Form) -> Signs:
    pairs = list(gap.pairs)
    if shared := wording.extent.shared:
        pairs[-1] = _read(gap, shared[-1].end, gap.full_clause.end), pairs[-1][1]
    signs: Signs = {}
    for name, pair in zip(("second", "first"), pairs[::-1], strict=False):
        if all(pair):
            old, new = (shape_of(each).kind for each in pair)
            signs |= {f"{name}: {likeness(*pair)}": 1, f"{name}: {old} to {new}": 1}
            prepositions = {shape_of(each).preposition for each in pair}
            signs[f"{name}: the same preposition"] = len(prepositions) == 1 and all(prepositions)
    old, new = (shape_of(each).kind for each in pairs[-1])
    is_adjunct = old in ("goal", "place", "prepositional", "adverb")
    has_subject = len(pairs) > 1 and bool(analyse(pairs[0][1]).subjects)
    opening = pairs[0][1].lower().split()[:1] if len(pairs) > 1 else []
    is_ongoing = form.tag and (form.tag.aspect == "impf" or "завтра" in opening)
    return signs | (
        {
            "second: a nominative for an adjunct": is_adjunct
            and has_subject
            and new in ("nominative", "direct"),
            "second: a place for a goal": (old, new) == ("goal", "place"),
            "second: a predicate": new in ("answer", "short") and old != new,
            "first: a place for a subject": len(pairs) > 1
            and analyse(pairs[0][0]).surely_nominative
            and shape_of(pairs[0][1]).kind in ("adverb", "place")
            and not gap.agreement.votes,
            "unlike, with no dash": not gap.dash
            and any(all(pair) and likeness(*pair) != "alike" for pair in pairs),
            "another time": bool(
                is_ongoing and _TIMES[tense_class(form.tag)].intersection(opening)
            ),
        }
    )


def fit_signs(gap: Gap, wording: Insertion, form: Form, model: Optional[MaskedModel]) -> Signs:
    signs = {"always": 1.0} | _structure(gap) | _parallels(gap, wording, form)
    if model is None:
        return signs
    context = _in_context(gap, model)
    forms = (form for word, form in wording.words if word in gap.group)
    verb = next((form for form in forms if form.lower() not in ("не", "бы")), wording.text)
    before, after = _alone(gap)
    left, _, right = wording.text.partition(verb)
    pieces = model.guess(f"{before} {left}".strip(), verb, f"{right} {after}".strip()).pieces
    alone = model.guess(before, "", after)
    signs["model: its verb"] = sum(pieces) / _NATS
    signs["model: its verb's first piece"] = sum(pieces[:1]) / _NATS
    for place, guess in (("in context", context), ("alone", alone)):
        for name in ("dash", "copula", "verb"):
            signs[f"model: any {name}, {place}"] = guess.classes.get(name, 0) / _NATS
    if form.tag:
        signs["model: tense"] = _share(context, tense_class(form.tag), tuple(_TIMES)) / _NATS
    return signs
