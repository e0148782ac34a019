"""Tells from the dictionary alone which sentences are too unlikely to have a gap to be read.

A gap leaves a stretch with no finite verb after a word that could be one. This is a logistic
regression on what such stretches look like.
"""

import functools
import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Optional

import numpy as np

from my_library.data import assets
from my_library.gapping.russian.morphology import parse_word
from my_library.gapping.words import Word

_FILE, _FORMAT_VERSION = "first_pass.json", 1
_BREAKS = {*",;:(.!?", "а", "и", "но", "или", "как", "чем"}
_PREDICATES = {"VERB", "INFN", "PRTS", "ADJS", "PRED", "GRND", "PRTF"}
_SUBORDINATORS = {"что", "чтобы", "чтоб", "когда", "если", "пока", "потому", "даже", "лишь"}
_VERBLESS = "verbless"
_SHARE_LOST = 0.008
_RULED_OUT = -6.0  # the log-odds where there is no such stretch
# With fewer examples of either class, that share can't be measured.
FEWEST = 200


@functools.lru_cache(maxsize=50_000)
def _classes(word: str) -> tuple[str, bool]:
    """Its likeliest one, and whether it could be a predicate."""
    if not word[0].isalpha():
        return "9" if word[0].isdigit() else word, False
    found = parse_word(word)
    tag, could = found[0].tag, any(each.tag.POS in _PREDICATES for each in found)
    if tag.POS in ("CONJ", "PRCL"):
        return word, could
    if tag.POS == "VERB" and not all("indc" in each.tag and each.is_known for each in found):
        return "VERB?", True
    return str(tag.case if tag.POS in ("NOUN", "NPRO") else tag.POS), could


def _own_words(kinds: list[str]) -> list[str]:
    """Without a clause that follows the dash and has its own verb, as in "а он — когда устал"."""
    for at, (kind, following) in enumerate(itertools.pairwise(kinds)):
        if kind == "-" and following in _SUBORDINATORS:
            return kinds[: at + 2]
    return kinds


def _signs(words: Sequence[Word]) -> Iterator[str]:
    forms = [word.form.lower() for word in words] + ["."]
    kinds = [_classes(form)[0] for form in forms]
    for at in range(1, len(words) - 1):
        if forms[at] == "-" and words[at - 1].end + 1 == words[at + 1].start:
            kinds[at] = "hyphen"
    start, opening, has_verb = 0, "", False
    for end in (at for at, form in enumerate(forms) if form in _BREAKS):
        stretch = _own_words(kinds[start:end])
        if has_verb and len(stretch) > 1 and "VERB" not in stretch:
            dash = "-" in stretch
            yield from (_VERBLESS, f"after {opening}", f"after {opening} {dash}")
            yield from (f"after {opening} {stretch[0]}", f"first {stretch[0]} {dash}")
            yield from (f"size {min(len(stretch), 6)} {dash}", f"last {stretch[-1]} {forms[end]}")
            yield from (f"pair {a} {b}" for a, b in zip(stretch, stretch[1:], strict=False))
            earlier = set(forms[:start])
            yield from (
                f"again {kinds[at]} {at == start}"
                for at in range(start, end)
                if forms[at] in earlier
            )
        has_verb = has_verb or any(_classes(form)[1] for form in forms[start:end])
        start, opening = end + 1, forms[end] if stretch else (opening + forms[end])[-3:]
    yield from (f"has {kind}" for kind in kinds if not kind[0].isupper())
    yield from (f"words {min(len(words) // 4, 8)}", f"verb {has_verb}")


def _may_open_with_a_gap(words: Sequence[Word]) -> bool:
    """The corpus has no such sentence to learn from."""
    forms = [word.form.lower() for word in words]
    end = next((at for at, form in enumerate(forms) if form == "а"), 0)
    kinds = [_classes(form)[0] for form in forms[1:end]]
    return "-" in kinds and "VERB" not in kinds and any(_classes(form)[1] for form in forms[end:])


class FirstPass(NamedTuple):
    weights: dict[str, float]
    constant: float
    threshold: float

    @classmethod
    def fit(cls, examples: Sequence[tuple[Sequence[Word], bool]]) -> Optional["FirstPass"]:
        """The threshold goes by cross-validation."""
        labels = np.array([has_gap for _, has_gap in examples], bool)
        if min(labels.sum(), (~labels).sum()) < FEWEST:
            return None
        # Here, since prediction doesn't need them.
        from sklearn.feature_extraction.text import CountVectorizer
        from sklearn.linear_model import LogisticRegression
        from sklearn.model_selection import cross_val_predict

        found = [set(_signs(words)) for words, _ in examples]
        counter = CountVectorizer(analyzer=list, min_df=2)
        signs = counter.fit_transform(found)
        model = LogisticRegression(C=0.15, max_iter=500).fit(signs, labels)
        unseen = cross_val_predict(model, signs, labels, cv=10, method="decision_function")
        unseen[[_VERBLESS not in each for each in found]] = _RULED_OUT
        names, weights = counter.get_feature_names_out(), model.coef_[0].round(3).tolist()
        threshold = float(np.quantile(unseen[labels], _SHARE_LOST))
        return cls(dict(zip(names, weights, strict=True)), float(model.intercept_[0]), threshold)

    @classmethod
    def load(cls, folder: Optional[str]) -> Optional["FirstPass"]:
        return assets.read_json(folder, _FILE, _FORMAT_VERSION, lambda fields: cls(**fields))

    def save(self, folder: str) -> None:
        assets.write_json(folder, _FILE, _FORMAT_VERSION, self._asdict())

    def rules_out(self, words: Sequence[Word], gap_first: bool = False) -> Optional[float]:
        """The log-odds of a gap, if they are too low to go on."""
        if gap_first and _may_open_with_a_gap(words):
            return None
        signs = dict.fromkeys(_signs(words))
        log_odds = self.constant + sum(self.weights.get(each, 0) for each in signs)
        if _VERBLESS not in signs:
            return min(log_odds, _RULED_OUT)
        return log_odds if log_odds < min(self.threshold, 0) else None
