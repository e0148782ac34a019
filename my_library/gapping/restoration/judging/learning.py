"""Fits a judge's sets of weights, each on the choices of the one before."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Optional

from tqdm import tqdm

from my_library.common.conditional_logit import Choice, fit
from my_library.gapping.corpora.tricky import ELLIPSIS
from my_library.gapping.restoration.judging import signs
from my_library.gapping.restoration.judging.judge import Judge, Weights, lead_signs, wordings_for
from my_library.gapping.restoration.judging.lessons import Lesson
from my_library.gapping.restoration.judging.masked_model import MaskedModel
from my_library.gapping.restoration.judging.verdict import VERDICT_PRIOR
from my_library.gapping.words import plain

_SPREAD, _VERDICT_SPREAD = 1.5, 0.7


def _with_its_lead(lesson: Lesson) -> tuple[Lesson, list[Choice]]:
    """The lesson for the gap with its right shared noun, and that choice if there was one."""
    rivals = [lesson.gap, *lesson.gap.with_leads]
    answers = [each.rpartition(ELLIPSIS) for each in lesson.answers]
    are_right = [any(plain(e.lead_text) == plain(lead) for lead, *_ in answers) for e in rivals]
    if not any(are_right):
        return lesson._replace(answers=(), should_fill=None) if answers else lesson, []
    taught = lesson._replace(
        gap=rivals[are_right.index(True)], answers=[words for *_, words in answers]
    )
    return taught, [Choice(lead_signs(rivals), are_right)]


def _of_form(lesson: Lesson, model: Optional[MaskedModel]) -> Iterator[Choice]:
    right = [set(plain(each).split()) for each in (*lesson.answers, lesson.verb) if each]
    are_right = [
        any(
            set(plain(" ".join(spelling)).split()) - {"не"} <= words
            for spelling in form.spellings
            for words in right
        )
        for form in lesson.gap.agreement.forms
    ]
    if any(are_right):
        yield Choice(signs.form_signs(lesson.gap, model), are_right)


def _of_wording(lesson: Lesson, model: Optional[MaskedModel]) -> Iterator[Choice]:
    right = set(map(plain, lesson.answers))
    for form in lesson.gap.agreement.forms if right else ():
        wordings = wordings_for(lesson.gap, form)
        if any(are_right := [plain(wording.text) in right for wording, _ in wordings]):
            yield Choice(signs.wording_signs(lesson.gap, wordings, model), are_right)


def _of_fit(lesson: Lesson, judge: Judge) -> Iterator[Choice]:
    if lesson.should_fill is not None:
        form, _, _ = judge.choose_form(lesson.gap)
        wording, _ = judge.choose_wording(lesson.gap, form)
        found = signs.fit_signs(lesson.gap, wording, form, judge.model)
        # The corpus marks a gap in another tense too, but the judge has no right form for it.
        should_fill = lesson.should_fill and not found["another time"]
        yield Choice([found, {}], [should_fill, not should_fill])


def learn(lessons: Sequence[Lesson], model: Optional[MaskedModel]) -> Weights:
    prior = Weights()
    taught = list(map(_with_its_lead, lessons))
    leads = [choice for _, choices in taught for choice in choices]
    lessons = [lesson for lesson, _ in taught if lesson.gap.agreement.forms]
    forms = [c for each in tqdm(lessons, "judging forms") for c in _of_form(each, model)]
    wordings = [c for each in tqdm(lessons, "judging wordings") for c in _of_wording(each, model)]
    weights = Weights(fit(forms, prior.form, _SPREAD), fit(wordings, prior.wording, _SPREAD))
    judge = Judge(weights, model)
    fits = [c for each in tqdm(lessons, "judging sentences") for c in _of_fit(each, judge)]
    return weights._replace(fit=fit(fits, prior.fit, _SPREAD), lead=fit(leads, prior.lead, _SPREAD))


def learn_verdict(changes: Sequence[tuple[Mapping[str, float], bool]]) -> dict[str, float]:
    """From the signs of each change that a model offers for real text, and whether it is right."""
    choices = [Choice([found, {}], [is_right, not is_right]) for found, is_right in changes]
    return fit(choices, VERDICT_PRIOR, _VERDICT_SPREAD)
