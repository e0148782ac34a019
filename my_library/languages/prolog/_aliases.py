"""Other words for names: those that a declaration lists, and those that training pairs show."""

import functools
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Optional

from my_library.languages.prolog._words import Words, name_key, name_words, spans_by_key
from my_library.languages.prolog.facts import Facts
from my_library.languages.prolog.terms import Compound
from my_library.languages.words import join_words
from my_library.recombination.alignment import UNSPELT, Aligner
from my_library.recombination.trees import Parsed, Tree

# Of the training questions that have an alias, the share that must have its name in the query.
_MIN_PRECISION = 0.75
# A word is common if this many questions without the name have it.
_COMMON = 5


def leaf(name: str, question: Sequence[str]) -> Tree:
    """A name that stays as it is, whether or not the question spells it."""
    key = name_key(name_words(name))
    places = tuple(spans_by_key(question, len(key)).get(key, ()))
    return Tree(
        (name if places else UNSPELT + name,), (), frozenset(), Compound("", (name,)), places
    )


class Aliases:
    def __init__(self, facts: Optional[Facts], learnt: Mapping[str, str]) -> None:
        self.learnt = dict(learnt)
        listed = facts.declaration.aliases if facts else {}
        self._facts = facts
        self._meanings = {
            name_key(name_words(alias)): (name_words(name), kind)
            for alias, (name, kind) in ({a: (n, "") for a, n in learnt.items()} | listed).items()
        }
        self._first_words = {key[0] for key in self._meanings if key}
        self._longest = max([*map(len, self._meanings), facts.longest_name if facts else 0])

    def resolve(self, words: Words) -> tuple[Words, dict[Words, str]]:
        """The words with names for aliases, and the kind of each name that an alias gives one."""
        resolved: list[str] = []
        kinds = {}
        keys = [name_key([word]) for word in words]
        if not any(key[0] in self._first_words for key in keys if key):
            return words, {}
        start = 0
        while start < len(words):
            end, key = self._longest_at(keys, start)
            name, kind = self._meanings.get(key, (words[start:end], ""))
            # "New York City" stays as it is, so that reading it twice gives the same.
            holds_name = kind and join_words(name) in join_words(words[start:end])
            resolved += words[start:end] if holds_name else name
            kinds |= {name_key(name): kind} if kind else {}
            start = end
        return tuple(resolved), kinds

    def _longest_at(self, keys: Sequence[Words], start: int) -> tuple[int, Words]:
        """An alias, or else a name, which no shorter alias may break into."""
        for end in range(min(start + self._longest, len(keys)), start, -1):
            key = sum(keys[start:end], ())
            is_known = key in self._meanings or (self._facts and self._facts.worded(key))
            if keys[start] and keys[end - 1] and is_known:
                return end, key
        return start + 1, ()


def _text(words: Sequence[str]) -> str:
    return f" {' '.join(name_key(words))} "


def _cores(words: Words, others: Counter[str], texts: Sequence[str]) -> Iterator[Words]:
    """The words without common ones at their ends, and with any that always come with them."""
    while len(words) > 1 and max(others[words[0]], others[words[-1]]) >= _COMMON:
        rest = words[1:] if others[words[0]] > others[words[-1]] else words[:-1]
        whole, part = (sum(_text(each) in text for text in texts) for each in (words, rest))
        if whole == part >= _COMMON and others[words[0]] < _COMMON:
            yield words
        words = rest
    yield words


def learn(examples: Sequence[Parsed]) -> dict[str, str]:
    """Each alias with its name. It is the stretch of words that the rest of a query leaves over."""
    unspelt = [e for e in examples if any(n.labels[0].startswith(UNSPELT) for n in e[1].walk())]
    if not unspelt:
        return {}
    texts = [_text(words) for words, _ in examples]
    names = [
        {str(node.content.args[0]) for node in tree.walk() if isinstance(node.content, Compound)}
        for _, tree in examples
    ]

    @functools.cache
    def words_without(name: str) -> Counter[str]:
        others = (words for (words, _), has in zip(examples, names, strict=True) if name not in has)
        return Counter(word for words in others for word in set(words))

    aligner, generator = Aligner.learn(examples), random.Random(0)
    found: dict[Words, Counter[str]] = defaultdict(Counter)
    for example in unspelt:
        for phrase in aligner.align(*example, generator, sharpness=10):
            for each in (each for _, each in phrase.walk()):
                if each.node.labels[0].startswith(UNSPELT) and name_key(each.words()):
                    name = each.node.labels[0].removeprefix(UNSPELT)
                    for core in _cores(tuple(each.words()), words_without(name), texts):
                        found[core][name] += 1
    aliases = {}
    # The longest first, since they are matched so.
    for words in sorted(found, key=lambda words: (-len(_text(words)), words)):
        alias, name = _text(words), found[words].most_common(1)[0][0]
        having = [index for index, text in enumerate(texts) if alias in text]
        right = [index for index in having if name in names[index]]
        if name_key(words) and len(right) >= _MIN_PRECISION * len(having):
            aliases[join_words(words)] = name
            texts = [text.replace(alias, " ") for text in texts]
    return aliases
