"""Fits a parser's confidence to what it has trained on, and to its parses of held-out examples."""

import functools
from collections.abc import Mapping, Sequence
from typing import Any, Optional

from my_library.components.model import Seen
from my_library.modules.thesaurus import similar_words
from my_library.parsing.confidence.experience import Experience
from my_library.parsing.confidence.rater import Evidence, ParseRater
from my_library.parsing.confidence.signs import Choice, SignRater
from my_library.parsing.decoding import Parse, Parsed

# With this many examples, the weights of the parser that it started from aren't needed.
_ENOUGH_ALONE = 1500
Parses = Sequence[tuple[Parsed, Mapping[str, Any]]]  # each with its metadata
HeldOut = Optional[Parses]


def is_right(model: Any, example: Mapping[str, Any], parse: Parse) -> bool:
    gold, language = example["gold"], example.get("language", model.language)
    if not gold or not (tokens := example.get("tokens")):
        return bool(gold) and language.scorer.is_right(gold, parse.query)
    # The gold query's own tokens are right, even where a correction changes its rows.
    if list(parse.candidate.tokens) == tokens:
        return True
    has_rows = "language" not in example or any(map(any, language.run(gold).get("answer", ())))
    return has_rows and language.scorer.is_right(gold, parse.query)


def shows_the_answer(model: Any, example: Mapping[str, Any], parsed: Parsed) -> bool:
    """Further columns, such as the figure that a row was chosen by, don't make an answer wrong."""
    if is_right(model, example, parsed.chosen):
        return True
    language, found = example.get("language", model.language), parsed.evidence.result
    expected = language.run(example["gold"]) if example["gold"] and "columns" in found else {}
    return (
        any(map(any, expected.get("answer", ())))
        and len(found["columns"]) > len(expected["columns"])
        and language.agree(expected, found)
    )


def fit_wording(model: Any, seen: Seen, held_out: HeldOut, is_trained: bool) -> None:
    examples = [instance["metadata"] for instance in (*seen.originals, *seen.samples())]
    readings = (model.decoding.reading_of(each["gold"], each["asked"]) for each in examples)
    questions = (each["question"] for each in examples[: len(seen.originals)])
    quotable = {question: model.language.masked(question) for question in questions}
    encoders = [each for each in model.modules() if hasattr(each, "get_input_embeddings")]
    thesaurus = None
    if encoders and seen.reader.tokenizer is not None:
        embeddings = encoders[0].get_input_embeddings().weight
        thesaurus = functools.partial(similar_words, seen.reader.tokenizer, embeddings)
    experience = Experience.of(list(filter(None, readings)), quotable, thesaurus)
    rater = model.decoding.rater = model.decoding.rater or ParseRater(Experience())
    rater.experience = rater.experience.extended(experience)
    if held_out is not None:
        judged = [(p.evidence, is_right(model, each, p.chosen)) for p, each in held_out]
        rater.fit(judged, is_trained)


def fit_signs(model: Any, seen: Seen, held_out: HeldOut, is_trained: bool) -> None:
    is_fresh = model.decoding.rater is None or len(held_out or ()) >= _ENOUGH_ALONE
    rater = model.decoding.rater = SignRater() if is_fresh else model.decoding.rater
    examples = [instance["metadata"] for instance in (*seen.originals, *seen.samples())]
    # A sample for the user's own database may be in words that the user never meant.
    rater.learn_words(
        (each.get("language"), model.language.without_values(each["asked"], ())[0])
        for place, each in enumerate(examples)
        if each["gold"] and (place < len(seen.originals) or "language" in each)
    )
    rater.fit_ranking(choices_in(model, held_out or ()))
    rater.fit(judged_anew(model, held_out or ()))


def choices_in(model: Any, held_out: Parses) -> list[list[Choice]]:
    return [
        [Choice(p.log_probability, p.signs, is_right(model, each, p)) for p in parsed.beam]
        for parsed, each in held_out
    ]


def judged_anew(model: Any, held_out: Parses) -> list[tuple[Evidence, bool]]:
    """The evidence for each answer, and whether it is right, once the beams are ranked again."""
    decided = ((model.decoding.decide(parsed.found, each), each) for parsed, each in held_out)
    return [(parsed.evidence, shows_the_answer(model, each, parsed)) for parsed, each in decided]
