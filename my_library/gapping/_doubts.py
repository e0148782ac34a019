"""Signs that a place which was marked as a gap isn't one."""

from collections.abc import Sequence
from typing import Optional

from my_library.gapping._forms import form_of
from my_library.gapping._morphology import SHORT_FORMS, is_only, likeliest_class, of_class, readings
from my_library.gapping._negation import has_spare_negation
from my_library.gapping._subjects import analyse, is_plainly_nominative
from my_library.gapping.words import split_words

_VERBS = ("VERB", "INFN", "GRND", "PRTF", "PRTS", "ADJS", "PRED", "COMP")
_NAMES = {"Name", "Surn", "Patr"}
_COPULAS = {"быть", "бывать"}
_WHOLE_ANSWERS = {"нет", "да", "тоже", "также", "наоборот"}
_NOT_PAST = {"теперь", "сейчас", "ныне", "нынче"}
_FUTURE = {"завтра", "послезавтра", "впредь"}
_PAST = {"вчера", "позавчера", "раньше", "ранее", "прежде", "когда-то"}


def _has_own_predicate(group: Sequence[str], correlate: str, remnant: str) -> bool:
    old, new = (
        [w.form for w in split_words(each) if w.form[0].isalpha()] for each in (correlate, remnant)
    )
    verbs = [each for word in group for each in of_class(word, ("VERB", "INFN"))]
    if any(each.normal_form in _COPULAS for each in verbs) or not 0 < len(new) < 3:
        return False
    # After a verb, "тихо" is an adverb.
    is_short = is_only(new[-1], SHORT_FORMS) if verbs else of_class(new[-1], SHORT_FORMS)
    return bool(is_short) and not any(of_class(word, SHORT_FORMS) for word in old)


def _has_preposition(phrase: str) -> bool:
    return any(likeliest_class(word) == "PREP" for word in phrase.split()[:1])


def _is_definition(group: Sequence[str], pairs: Sequence[tuple[str, str]]) -> bool:
    """Two nominatives stand round the dash, where the verb's own clause has one."""
    (old_first, new_first), (old_second, new_second) = (map(analyse, each) for each in pairs)
    is_transitive = any("tran" in each.tag for word in group for each in of_class(word, _VERBS))
    return (
        bool(old_first.subjects and new_first.subjects and not old_second.subjects)
        and is_plainly_nominative(pairs[1][1])
        and (new_second.surely_nominative or not is_transitive or _has_preposition(pairs[1][0]))
    )


def _is_one_phrase(pairs: Sequence[tuple[str, str]]) -> bool:
    """It is a name, or goes on from the second correlate as the next item of a list does."""
    (old_first, new_first), (old_second, new_second) = pairs
    first, second, new = (form_of(each)[:1] for each in (old_first, old_second, new_first))
    meeting = new_first.split()[-1:] + new_second.split()[:1]
    cases = [
        {r.tag.case for r in readings(word) if word.istitle() and r.tag.grammemes & _NAMES}
        for word in meeting
    ]
    is_name = len(cases) == 2 and bool(cases[0] & cases[1]) and not old_second[:1].isupper()
    is_item = new == second != first and form_of(new_second)[:1] != second
    return is_name or (is_item and _has_preposition(new_first))


def _differs_in_tense(group: Sequence[str], pairs: Sequence[tuple[str, str]]) -> bool:
    """The gap's clause opens with a time that the verb can't have."""
    tags = [readings(word)[0].tag for word in group if likeliest_class(word) == "VERB"]
    if not (tags and tags[0].tense and pairs):
        return False
    opening = pairs[0][1].lower().removesuffix(" же")
    if tags[0].tense != "past":
        return opening in _PAST  # but not "раньше других"
    # "Сперва уехал он, а теперь — она" stays in the past.
    times = _FUTURE if tags[0].aspect == "perf" else _FUTURE | _NOT_PAST
    return not times.isdisjoint(opening.split()[:1])


def doubt_about(
    group: Sequence[str], pairs: Sequence[tuple[str, str]], has_dash: bool
) -> Optional[str]:
    """Given the words to put back, and each correlate with its remnant."""
    if not any(of_class(word, _VERBS) or word.lower() == "нет" for word in group):
        return "what would be put back is not a verb"
    if pairs and (pairs[-1][1].lower() in _WHOLE_ANSWERS or _has_own_predicate(group, *pairs[-1])):
        return "the clause has a predicate of its own"
    if len(pairs) == 2 and _is_definition(group, pairs):
        return 'the dash stands for "to be"'
    if len(pairs) == 2 and not has_dash and _is_one_phrase(pairs):
        return "the words round the gap make one phrase"
    if has_spare_negation(group, pairs):
        return "the negation may belong to the first clause alone"
    if _differs_in_tense(group, pairs):
        return "the gap may be in another tense"
    return None
