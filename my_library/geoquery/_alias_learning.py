"""Learns aliases: the stretch of a question that the rest of its query leaves over."""

import itertools
import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher

from my_library.geoquery._words import Words, name_key
from my_library.geoquery.terms import Compound
from my_library.languages.alignment import UNSPELT, Aligner
from my_library.languages.trees import Parsed
from my_library.languages.words import is_unspaced, join_words

# Of the training questions that have an alias, the share that must have its name in the query.
_MIN_PRECISION = 0.75
# It takes this many uses to make a word common, and this many names to make an ending usual.
_COMMON, _USUAL = 5, 3


def _text(key: Sequence[str]) -> str:
    return f" {' '.join(key)} "


def _left_over(examples: Sequence[Parsed]) -> dict[str, Counter[Words]]:
    found: dict[str, Counter[Words]] = defaultdict(Counter)
    unspelt = [e for e in examples if any(n.labels[0].startswith(UNSPELT) for n in e[1].walk())]
    aligner, generator = Aligner.learn(examples if unspelt else []), random.Random(0)
    for example in unspelt:
        for phrase in aligner.align(*example, generator, sharpness=10):
            for _, each in phrase.walk():
                if each.node.labels[0].startswith(UNSPELT) and name_key(each.words()):
                    found[each.node.labels[0].removeprefix(UNSPELT)][tuple(each.words())] += 1
    return found


def _trimmed(words: Words, uses: Counter[str]) -> Words:
    """Without common words at its ends. One character of a script without spaces is too little."""
    while len(words) > 1 and max(uses[words[0]], uses[words[-1]]) >= _COMMON:
        rest = words[1:] if uses[words[0]] > uses[words[-1]] else words[:-1]
        if len(name_key(rest)) < 1 + is_unspaced(rest[0]):
            break
        words = rest
    return words


def _shared(keys: Iterable[Words]) -> set[Words]:
    """What two spellings have in common, if that is most of one: the name without its noun."""
    found = set()
    for one, other in itertools.combinations(keys, 2):
        start, _, size = SequenceMatcher(None, one, other, autojunk=False).find_longest_match()
        if size >= 3 and size >= min(len(one), len(other)) - 1:
            found.add(one[start : start + size])
    return found


def learn(examples: Sequence[Parsed], all_names: Iterable[str]) -> dict[str, str]:
    """Each alias with its name."""
    found = _left_over(examples)
    uses = Counter(word for words, _ in examples for word in words)
    for spans in found.values():
        uses.subtract(word for words in spans.elements() for word in words)
    texts = [_text(name_key(words)) for words, _ in examples]
    names = [
        {str(node.content.args[0]) for node in tree.walk() if isinstance(node.content, Compound)}
        for _, tree in examples
    ]

    def occurrences(key: Words) -> int:
        return sum(_text(key) in text for text in texts)

    candidates = []
    for name, spans in found.items():
        cores = {words: name_key(_trimmed(words, uses)) for words in spans}
        keys = {*cores.values(), *_shared(set(cores.values()))}
        keys = {k for k in keys if not any(k != o and _text(o) in _text(k) for o in keys)}
        # Words that always come together stay so, common or not: "united states".
        for words in (words for words, count in spans.items() if count > 1):
            for start, end in itertools.combinations(range(len(words) + 1), 2):
                key, core = name_key(words[start:end]), cores[words]
                if (
                    key != core
                    and _text(core) in _text(key)
                    and occurrences(key) >= 0.9 * occurrences(core)
                ):
                    keys.add(key)
            # What is left of a name made of common words may be common too.
            keys |= {name_key(words)} if occurrences(cores[words]) > 2 * spans.total() else set()
        candidates += [(key, name) for key in keys if key]
    aliases = {}
    # The longest first, since they are matched so.
    for key, name in sorted(candidates, key=lambda each: (-len(_text(each[0])), each)):
        is_right = [
            name in has for has, text in zip(names, texts, strict=True) if _text(key) in text
        ]
        if sum(is_right) >= _MIN_PRECISION * len(is_right):
            aliases[join_words(key)] = name
            texts = [text.replace(_text(key), " ") for text in texts]
    # As German has "Floridas".
    endings = Counter(
        alias[len(name) :] for alias, name in aliases.items() if alias.startswith(name)
    )
    usual = [ending for ending, count in endings.items() if count >= _USUAL and ending.isalpha()]
    return {name + ending: name for name in all_names for ending in usual} | aliases
