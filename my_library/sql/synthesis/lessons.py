"""Samples for a parser that points: of one database or of many, and of some that lack an answer."""

import functools
import random
import tempfile
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Optional

from my_library.errors import InputError, UserError
from my_library.languages import Pair
from my_library.languages.recombination import Posed
from my_library.sql.decoding.names import own_name
from my_library.sql.decoding.pointing import View
from my_library.sql.synthesis import businesses
from my_library.sql.synthesis.recombination import SqlRecombiner

# These come last in a technique, and change how a sample sees its database.
_VIEWS = ("renamed", "lacking", "elsewhere")
_STYLES_OF_A_BUSINESS, _RENAMINGS = 8, 2


@functools.cache
def _scratch() -> tempfile.TemporaryDirectory:
    return tempfile.TemporaryDirectory()


class Lessons:
    """Its techniques are `SqlRecombiner`'s, and these.

    `business` is a question about an invented business, and `original` a training pair. After any
    technique, `renamed` shortens the schema's names, `lacking` takes away one that the query needs,
    and `elsewhere` asks the question of another database.
    """

    def __init__(self, language: Any, pairs: Sequence[Pair | Posed]) -> None:
        self._language = language
        self._pairs: dict[Any, list[Pair]] = defaultdict(list)
        # A follow-up, which has a view already, means nothing by itself.
        for pair in (each for each in pairs if getattr(each, "view", None) is None):
            self._pairs[getattr(pair, "language", language)].append(Pair(*pair[:2]))
        self._pairs = dict(self._pairs) or {language: []}
        # One database's training takes minutes, and can't wait for many to be made.
        self._styles = range(_STYLES_OF_A_BUSINESS if len(self._pairs) > 1 else 1)
        self._recombiners: dict[Any, SqlRecombiner] = {}
        self._renamings: dict[tuple[Any, int], dict[str, str]] = {}

    def _business(self, generator: random.Random) -> Any:
        name, style = (
            generator.choice(sorted(businesses.BUSINESSES)),
            generator.choice(self._styles),
        )
        path = Path(_scratch().name, f"{name}_{style}_{id(self)}.sqlite")
        phrasing = None if path.exists() else businesses.make(name, style, path)
        language = self._language.on(str(path))
        if phrasing is not None:
            self._recombiners[language] = SqlRecombiner(language, [], phrasing)
        return language

    def _of(self, language: Any, technique: str, count: int, seed: object) -> list[Pair]:
        pairs = self._pairs.get(language, [])
        if technique == "original":
            if not pairs:
                raise InputError("recombination needs examples")
            return random.Random(str(seed)).choices(pairs, k=count)
        if language not in self._recombiners:
            self._recombiners[language] = SqlRecombiner(language, pairs)
        return self._recombiners[language].sample(
            technique.replace("business", "schema"), count, seed
        )

    def _renamed(self, language: Any, number: int) -> dict[str, str]:
        if (language, number) not in self._renamings:
            source, generator = language.source, random.Random(number)
            tokens = [*(f"{table}.*" for table in source.schema.tables), *source.schema.columns]
            names = sorted({own_name(source, token) for token in tokens})
            short = {
                n: businesses.shortened(n, generator) for n in names if generator.random() < 0.7
            }
            self._renamings[language, number] = {
                t: short[n] for t in tokens if (n := own_name(source, t)) in short
            }
        return self._renamings[language, number]

    def _posed(
        self, pair: Pair, language: Any, change: Optional[str], generator: random.Random
    ) -> Posed:
        view = View(generator.getrandbits(30), lacks_a_name=change == "lacking")
        if change == "renamed":
            view = view._replace(renamed=self._renamed(language, generator.randrange(_RENAMINGS)))
        elif change == "elsewhere":
            others = [each for each in self._pairs if each is not language]
            other = (
                generator.choice(others)
                if others and generator.random() < 0.7
                else self._business(generator)
            )
            return Posed(*pair, other, view._replace(origin=language))
        return Posed(*pair, language, view)

    def sample(self, technique: str, count: int, seed: object = 0) -> list[Posed]:
        steps = [step.strip() for step in technique.split("+")]
        change = steps.pop() if steps[-1] in _VIEWS else None
        if not steps:
            raise UserError(f"{change} must follow another technique, as in original+{change}")
        generator = random.Random(f"{technique} {seed}")
        samples: list[Posed] = []
        able = {language: max(len(pairs), 1) ** 0.5 for language, pairs in self._pairs.items()}
        while missing := count - len(samples):
            if steps[0] == "business":
                drawn = [self._business(generator) for _ in range(missing)]
            else:
                drawn = generator.choices(list(able), list(able.values()), k=missing)
            for language, share in Counter(drawn).items():
                try:
                    pairs = self._of(language, "+".join(steps), share, generator.random())
                    samples += [self._posed(pair, language, change, generator) for pair in pairs]
                except InputError:
                    # It has nothing that the technique applies to. Another database may have.
                    if able.pop(language, None) is None or not able:
                        raise
        return samples
