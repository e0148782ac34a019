"""Each example's share of the scores, and the kind of each error."""

import functools
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple, Optional

from my_library.common.confidence_scores import Judged
from my_library.errors import UserError
from my_library.gapping import scores as gapping_scores
from my_library.gapping.annotation import ELEMENTS, Annotation
from my_library.gapping.formats import format_brackets, read_sentences
from my_library.gapping.outputs import annotation_in
from my_library.languages import Language, Pair, scores
from my_library.languages.recombination import Posed
from my_library.modules.pretrained import load_tokenizer
from my_library.reporting.runs import Run

# The strict score among the examples whose target's shape is in the training data, and the rest.
SHAPE_SCORES = ("strict_seen_shape", "strict_new_shape")
OTHER_SPELLING = "Another query with the right answer"


class Outcome(NamedTuple):
    text: str
    gold: str
    predicted: str
    counts: dict[str, float]
    error: Optional[str]


class Outcomes(NamedTuple):
    examples: list[Outcome]
    summarise: Callable[[Mapping[str, float]], dict[str, float]]  # from sums of counts to scores


def _gapping_error(gold: Annotation, predicted: Annotation) -> Optional[str]:
    if gold.has_gap != predicted.has_gap:
        return "A gap is missed" if gold.has_gap else "A gap is found where there is none"
    if not gold.has_gap or all(gold[name] == predicted[name] for name in ELEMENTS):
        return None
    if len(gold["V"]) != len(predicted["V"]):
        return "The number of gaps is wrong"
    if gold["cV"] != predicted["cV"]:
        return "The verb is wrong"
    return (
        "A gap is misplaced" if gold["V"] != predicted["V"] else "A correlate or remnant is wrong"
    )


def of_tagger(data: str, found: Sequence[Annotation], encoding: Optional[str]) -> Outcomes:
    examples = []
    for (text, gold), predicted in zip(
        read_sentences(data, require_labels=True, encoding=encoding), found, strict=True
    ):
        assert gold is not None
        marked = [format_brackets(text, each).partition("\t")[2] for each in (gold, predicted)]
        counts = gapping_scores.count([gold], [predicted])
        examples.append(Outcome("", marked[0], marked[1], counts, _gapping_error(gold, predicted)))
    return Outcomes(examples, gapping_scores.summarise)


def of_parser(
    language: Language,
    pairs: Sequence[Pair],
    predictions: Sequence[str],
    training: Collection[Pair] = (),
    units: Optional[scores.Splitter] = None,
) -> Outcomes:
    # A parser that points at any schema learns no shapes, and its language gives none.
    shapes = {language.shape(pair.target) for pair in training} - {""}
    examples = []
    for pair, predicted in zip(pairs, predictions, strict=True):
        question, gold = pair[:2]
        language = pair.language if isinstance(pair, Posed) else language
        counts = language.scorer.count(gold, predicted, units)
        is_seen = bool(shapes) and language.shape(gold) in shapes
        for name, applies in zip(SHAPE_SCORES, (is_seen, not is_seen), strict=True):
            counts |= {
                name: counts["strict"] if applies else 0.0,
                f"{name}_examples": float(applies),
            }
        error = None
        if not counts["strict"]:
            is_right = counts.get("execution")
            error = OTHER_SPELLING if is_right else language.error_kind(gold, predicted)
        shown = map(language.canonical, (gold, predicted))
        examples.append(Outcome(question, next(shown), next(shown), counts, error))
    sums = scores.summed(each.counts for each in examples)
    names = [*language.scorer.names, *(n for n in SHAPE_SCORES if shapes and sums[f"{n}_examples"])]
    return Outcomes(examples, functools.partial(scores.means, names=names))


def compare(run: Run, data: str, results: Sequence[dict[str, Any]]) -> Outcomes:
    if not run.is_parser:
        return of_tagger(data, list(map(annotation_in, results)), run.file_options.encoding)
    pieces = run.config["model"].get("jaccard_word_pieces")
    units = load_tokenizer(pieces, str(run.folder)).tokenize if pieces else None
    try:
        training = run.reader.read_pairs(run.config["train_data_path"])
    except UserError:
        training = []  # the file has gone since
    pairs = run.language.files.read_pairs(data, run.file_options, run=True)
    return of_parser(run.language, pairs, [each["query"] for each in results], training, units)


def judged(outcomes: Outcomes, results: Sequence[dict[str, Any]]) -> list[Judged]:
    """Nothing, for a model that gives no confidence."""
    return [
        Judged(result["confidence"], outcome.error in (None, OTHER_SPELLING), result["abstained"])
        for outcome, result in zip(outcomes.examples, results, strict=True)
        if "confidence" in result
    ]
