"""Words such as "никогда" need a negated verb, and may stand in only one of the two clauses."""

import re
from collections.abc import Sequence

# "Ничем" and "никем" need none: "кончилось ничем".
_NEGATIVE = re.compile(
    r"(?i)(?:(?:почти|вообще|совсем|вовсе|уже|пока|ещ[её]) )*"
    r"ни(?:кто|кого|кому|что|чего|чему|когда|где|куда|сколько|как\w*)?\b(?!-)"
)
_NEGATIONS = {"не", "нет", "нельзя"}


def _signs(group: Sequence[str], pairs: Sequence[tuple[str, str]]) -> tuple[bool, bool, bool]:
    """Whether the verb, a correlate and a remnant are negative."""
    old, new = (any(_NEGATIVE.match(pair[side]) for pair in pairs) for side in (0, 1))
    return any(word.lower() in _NEGATIONS for word in group), old, new


def has_spare_negation(group: Sequence[str], pairs: Sequence[tuple[str, str]]) -> bool:
    """As in "не съел ничего, а она — яблоко"."""
    return _signs(group, pairs) == (True, True, False)


def lacks_negation(group: Sequence[str], pairs: Sequence[tuple[str, str]]) -> bool:
    """As in "опаздывает часто, а она — никогда"."""
    has_its_own = any(_NEGATIONS.intersection(remnant.lower().split()) for _, remnant in pairs)
    return _signs(group, pairs) == (False, False, True) and not has_its_own
