"""Chooses a gap's form, then its wording, and then weighs that against leaving it alone."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Optional

from my_library.data import assets
from my_library.gapping.restoration.gaps import Extent, Gap
from my_library.gapping.restoration.insertions import Insertion, insertion_of
from my_library.gapping.restoration.judging import signs
from my_library.gapping.restoration.judging.choosing import chances
from my_library.gapping.restoration.judging.masked_model import MaskedModel, Pieces
from my_library.gapping.russian.agreement import Form

FOLDER = "judge"
_FILE, _FORMAT_VERSION = f"{FOLDER}/judge.json", 1
# A near tie of forms is no ground for a change. By the dictionary alone, nor is one of wordings.
CLEAR = 0.7
_NO_FORM = "the marked word has no form that could go there"
_UNCLEAR_FORM = "the verb's form for the new subject is unclear"


class Weights(NamedTuple):
    form: Mapping[str, float] = signs.FORM_PRIOR
    wording: Mapping[str, float] = signs.WORDING_PRIOR
    fit: Mapping[str, float] = signs.FIT_PRIOR


class Filling(NamedTuple):
    gap: Gap
    wording: Optional[Insertion]  # none if the verb's span has no word
    confidence: float
    doubt: str  # what lowers the confidence most
    is_guess: bool = False  # the text doesn't tell the gender


def wordings_for(gap: Gap, form: Form, has_yo: bool = False) -> list[tuple[Insertion, float]]:
    """Each with the dictionary's weight for its verb."""
    return [
        (insertion_of(gap, spelling, extent, has_yo), weight)
        for spelling, weight in form.spellings.items()
        for extent in gap.extents
    ]


def _best(shares: Sequence[float]) -> tuple[int, float]:
    return max(enumerate(shares), key=lambda each: each[1])


class Judge(NamedTuple):
    """With no `model`, it goes by the dictionary alone."""

    weights: Weights = Weights()
    model: Optional[MaskedModel] = None
    threshold: float = 0.45  # the confidence below which a gap is left alone

    @classmethod
    def load(cls, folder: Optional[str], threads: Optional[int] = None) -> "Judge":
        def build(fields: dict) -> Judge:
            path = Path(folder or "", assets.ASSETS_FOLDER, FOLDER)
            model = MaskedModel(path, Pieces(**fields["pieces"]), threads)
            # A sign that training never saw has its prior weight.
            weights = {n: {**w, **fields["weights"][n]} for n, w in Weights()._asdict().items()}
            return cls(Weights(**weights), model, fields["threshold"])

        return assets.read_json(folder, _FILE, _FORMAT_VERSION, build) or cls()

    def save(self, folder: str, pieces: Pieces) -> None:
        fields = {"weights": self.weights._asdict(), "pieces": pieces._asdict()}
        assets.write_json(folder, _FILE, _FORMAT_VERSION, fields | {"threshold": self.threshold})

    def choose_form(self, gap: Gap) -> tuple[Form, float, bool]:
        """With its chance, and whether its gender is a guess."""
        forms, votes = gap.agreement.forms, gap.agreement.votes
        shares = chances(self.weights.form, signs.form_signs(gap, self.model))
        place, chance = _best(shares)
        # "Я" and "ты" have either gender, so each of the two forms is as good as the other.
        speakers = {subject for subject in votes if subject.person != "3per" and subject.gender}
        either = [at for at, form in enumerate(forms) if speakers.intersection(form.subjects)]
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

    def fill(self, gap: Gap, has_yo: bool = False) -> Filling:
        if not gap.agreement.forms:
            copied = insertion_of(gap, [word.form for word in gap.group], Extent())
            return Filling(gap, copied if gap.group else None, 0.0, _NO_FORM)
        form, form_chance, is_guess = self.choose_form(gap)
        wording, wording_chance = self.choose_wording(gap, form, has_yo)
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
            return Filling(gap, wording, 0.0, doubt)
        return Filling(gap, wording, form_chance * wording_chance * fit_chance, doubt, is_guess)
