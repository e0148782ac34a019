"""Each example's share of the scores, and the kind of each error."""

import functools
import tempfile
from collections import Counter
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple, Optional

from my_library._assets import kept_facts
from my_library._pretrained import load_tokenizer
from my_library.errors import InputError
from my_library.gapping import scores as gapping_scores
from my_library.gapping.annotation import Annotation
from my_library.gapping.formats import format_brackets, read_sentences
from my_library.geoquery import scores as query_scores
from my_library.geoquery._mentions import is_constant
from my_library.geoquery.examples import read_examples
from my_library.geoquery.terms import CONJUNCTION, Compound, format_query, parse_query, subterms
from my_library.reporting.runs import Run
from my_library.text_pairs import scores as text_scores
from my_library.text_pairs.examples import read_pairs


class Outcome(NamedTuple):
    text: str
    gold: str
    predicted: str
    counts: dict[str, float]
    error: Optional[str]


class Outcomes(NamedTuple):
    examples: list[Outcome]
    summarise: Callable[[Mapping[str, float]], dict[str, float]]  # from sums of counts to scores


def _query_error(gold: Compound, predicted: str, counts: dict[str, float]) -> Optional[str]:
    if counts["strict"]:
        return None
    if counts["execution"]:
        return "Another query with the right answer"
    try:
        sides = [list(subterms(query)) for query in (gold, parse_query(predicted))]
    except InputError:
        return "Malformed"
    names = [Counter(filter(is_constant, terms)) for terms in sides]
    if names[0] != names[1]:
        return "A name is wrong, missing or extra"
    expected, found = (
        Counter(t.functor for t in terms if isinstance(t, Compound) and t.functor != CONJUNCTION)
        for terms in sides
    )
    if expected == found:
        return "The right predicates, joined wrongly"
    if found < expected:
        return "A predicate is missing"
    return "A predicate is extra" if expected < found else "A predicate is wrong"


def _gapping_error(gold: Annotation, predicted: Annotation) -> Optional[str]:
    if gold.has_gap != predicted.has_gap:
        return "A gap is missed" if gold.has_gap else "A gap is found where there is none"
    if not gold.has_gap or gold.spans == predicted.spans:
        return None
    if len(gold["V"]) != len(predicted["V"]):
        return "The number of gaps is wrong"
    if gold["cV"] != predicted["cV"]:
        return "The verb is wrong"
    return (
        "A gap is misplaced" if gold["V"] != predicted["V"] else "A correlate or remnant is wrong"
    )


def _of_tagger(data: str, predictions: str) -> Outcomes:
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "rows").write_text(predictions, encoding="utf-8")
        found = read_sentences(Path(scratch, "rows"), require_text=False)
    examples = []
    for (text, gold), (_, predicted) in zip(
        read_sentences(data, require_labels=True), found, strict=True
    ):
        assert gold is not None and predicted is not None
        marked = [format_brackets(text, each).partition("\t")[2] for each in (gold, predicted)]
        counts = gapping_scores._count([gold], [predicted])
        examples.append(Outcome("", marked[0], marked[1], counts, _gapping_error(gold, predicted)))
    return Outcomes(examples, gapping_scores._summarise)


def compare(run: Run, data: str, predictions: str) -> Outcomes:
    if run.task == "agrr":
        return _of_tagger(data, predictions)
    model, folder = run.config["model"], str(run.folder)
    pieces = model.get("jaccard_word_pieces")
    units = load_tokenizer(pieces, folder).tokenize if pieces else None
    lines, examples = predictions.split("\n")[:-1], []
    if run.task == "text_pairs":
        for (question, target), line in zip(read_pairs(data), lines, strict=True):
            counts = text_scores._count([target], [line], units)
            error = "The same characters" if counts["strict_jaccard"] else "Other characters"
            examples.append(
                Outcome(question, target, line, counts, None if counts["strict"] else error)
            )
        return Outcomes(examples, text_scores._means)
    is_ours = model["type"] == "semantic_parser"
    facts = (
        kept_facts(folder, model.get("facts")) if is_ours else kept_facts(None, "geoquery:facts")
    )
    for (words, (gold, *_)), line in zip(read_examples(data), lines, strict=True):
        counts = query_scores._count([format_query(gold)], [line], facts, units)
        examples.append(
            Outcome(
                " ".join(words), format_query(gold), line, counts, _query_error(gold, line, counts)
            )
        )
    return Outcomes(
        examples, functools.partial(query_scores._summarise, executed=facts is not None)
    )
