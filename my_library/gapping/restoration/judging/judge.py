"""Chooses any shared noun, the verb's form and the wording, and weighs them against no change."""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Optional

from my_library.common.conditional_logit import chances
from my_library.data import assets
from my_library.gapping.corpora.tricky import ELLIPSIS
from my_library.gapping.restoration.gaps import Extent, Gap
from my_library.gapping.restoration.insertions import Insertion, insertion_of
from my_library.gapping.restoration.judging import signs
from my_library.gapping.restoration.judging.masked_model import (
    MaskedModel,
    Network,
    Pieces,
    own_network,
)
from my_library.gapping.restoration.judging.verdict import VERDICT_PRIOR
from my_library.gapping.russian.agreement import Form
from my_library.gapping.russian.subjects import Subject

FOLDER = "judge"
_FILE, _FORMAT_VERSION = f"{FOLDER}/judge.json", 1
# A near tie of forms is no ground for a change. By the dictionary alone, nor is one of wordings.
CLEAR = 0.7
_LEAST_VOTE = 0.2
_NO_FORM = "the marked word has no form that could go there"
_UNCLEAR_FORM = "the verb's form for the new subject is unclear"


class Weights(NamedTuple):
    form: Mapping[str, float] = signs.FORM_PRIOR
    wording: Mapping[str, float] = signs.WORDING_PRIOR
    fit: Mapping[str, float] = signs.FIT_PRIOR
    lead: Mapping[str, float] = signs.LEAD_PRIOR
    verdict: Mapping[str, float] = VERDICT_PRIOR


class Filling(NamedTuple):
    gap: Gap
    wording: Optional[Insertion]  # none if the verb's span has no word
    confidence: float
    doubt: str  # what lowers the confidence most
    is_guess: bool = False  # the text doesn't tell the gender
    chances: Mapping[str, float] = {}  # those that the confidence is made of, by name

    @property
    def words(self) -> str:
        """All that goes in, as `добыча … упала`."""
        return ELLIPSIS.join(filter(None, [self.gap.lead_text, self.wording and self.wording.text]))


def wordings_for(gap: Gap, form: Form, has_yo: bool = False) -> list[tuple[Insertion, float]]:
    """Each with the dictionary's weight for its verb."""
    return [
        (insertion_of(gap, spelling, extent, has_yo), weight)
        for spelling, weight in form.spellings.items()
        for extent in gap.extents
    ]


def lead_signs(gaps: Sequence[Gap]) -> list[dict[str, float]]:
    return [each.lead.signs if each.lead else {} for each in gaps]


def _of_either_gender(gap: Gap) -> set[Subject]:
    """The subject in each gender that it could have, if it is such as "я", "Саша" or "WTI"."""
    votes = gap.agreement.votes
    singular = {each for each in votes if each.gender and votes[each] >= _LEAST_VOTE}
    is_name = any(
        word[:1].isupper() for _, remnant in gap.pairs for word in remnant.strip('«"').split()
    )
    return {each for each in singular if each.person != "3per" or is_name}


def _best(shares: Sequence[float]) -> tuple[int, float]:
    return max(enumerate(shares), key=lambda each: each[1])


class Judge(NamedTuple):
    """With no `model`, it goes by the dictionary alone."""

    weights: Weights = Weights()
    model: Optional[MaskedModel] = None
    threshold: float = 0.45  # the confidence below which a gap is left alone

    @classmethod
    def load(
        cls, folder: Optional[str], threads: Optional[int] = None, shared: Optional[Network] = None
    ) -> "Judge":
        def build(fields: dict) -> Judge:
            path = Path(folder or "", assets.ASSETS_FOLDER, FOLDER)
            pieces = Pieces(**fields["pieces"])
            model = MaskedModel(shared or own_network(path, pieces, threads), pieces)
            # A sign that training never saw has its prior weight.
            weights = {
                n: {**w, **fields["weights"].get(n, {})} for n, w in Weights()._asdict().items()
            }
            return cls(Weights(**weights), model, fields["threshold"])

        return assets.read_json(folder, _FILE, _FORMAT_VERSION, build) or cls()

    def save(self, folder: str) -> None:
        assert self.model is not None
        fields = {"weights": self.weights._asdict(), "pieces": self.model.pieces._asdict()}
        assets.write_json(folder, _FILE, _FORMAT_VERSION, fields | {"threshold": self.threshold})

    def choose_lead(self, gap: Gap) -> tuple[Gap, float]:
        rivals = [gap, *gap.with_leads]
        place, chance = _best(chances(self.weights.lead, lead_signs(rivals)))
        return rivals[place], chance

    def choose_form(self, gap: Gap) -> tuple[Form, float, bool]:
        """With its chance, and whether its gender is a guess."""
        forms = gap.agreement.forms
        shares = chances(self.weights.form, signs.form_signs(gap, self.model))
        place, chance = _best(shares)
        # Where the text doesn't tell the gender, each of its forms is as good as the other.
        subjects = _of_either_gender(gap)
        either = [at for at, form in enumerate(forms) if subjects.intersection(form.subjects)]
        is_guess = self.model is not None and len(either) > 1 and place in either
        return forms[place], sum(shares[at] for at in either) if is_guess else chance, is_guess

    def choose_wording(self, gap: Gap, form: Form, has_yo: bool = False) -> tuple[Insertion, float]:
        wordings = wordings_for(gap, form, has_yo)
        shares = chances(self.weights.wording, signs.wording_signs(gap, wordings, self.model))
        best = wordings[_best(shares)[0]][0]
        same = (
            share for share, (w, _) in zip(shares, wordings, strict=True) if w.text == best.text
        )
        return best, sum(same)

    def settle(self, filling: Filling, found: Mapping[str, float]) -> Filling:
        """Given its `verdict_signs`. What is ruled out stays so."""
        chance = chances(self.weights.verdict, [found, {}])[0]
        return filling._replace(confidence=chance) if filling.confidence else filling

    def fill(self, gap: Gap, has_yo: bool = False) -> Filling:
        gap, lead_chance = self.choose_lead(gap)
        if not gap.agreement.forms:
            copied = insertion_of(gap, [word.form for word in gap.group], Extent())
            return Filling(gap, copied if gap.group else None, 0.0, _NO_FORM)
        form, form_chance, is_guess = self.choose_form(gap)
        wording, wording_chance = self.choose_wording(gap, form, has_yo)
        wording_chance *= lead_chance
        found = signs.fit_signs(gap, wording, form, self.model)
        fit_chance = chances(self.weights.fit, [found, {}])[0]
        objections = [
            (self.weights.fit[name], reason)
            for name, (_, reason) in signs.OBJECTIONS.items()
            if found.get(name)
        ]
        _, objection = min(objections, default=(0, "the verb doesn't seem to suit this clause"))
        _, doubt = min(
            (fit_chance, objection),
            (form_chance, _UNCLEAR_FORM),
            (wording_chance, "it is unclear which words are omitted"),
        )
        if form_chance < CLEAR or (self.model is None and wording_chance < CLEAR):
            return Filling(gap, wording, 0.0, doubt, is_guess)
        parts = {"form": form_chance, "wording": wording_chance, "fit": fit_chance}
        return Filling(gap, wording, math.prod(parts.values()), doubt, is_guess, parts)
