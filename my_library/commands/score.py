"""Score any system's predictions against gold data, and print one JSON object."""

import argparse
import json
from collections.abc import Sized

from my_library._files import read_lines
from my_library.errors import InputError
from my_library.gapping.formats import read_sentences
from my_library.gapping.scores import score_annotations
from my_library.geoquery.examples import query_in, read_rows
from my_library.geoquery.executor import execute
from my_library.geoquery.facts import Facts
from my_library.geoquery.scores import score_queries


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("task", choices=["geoquery", "agrr"])
    parser.add_argument("gold", help="a corpus name or a file")
    parser.add_argument("predictions", help="a query a line, or AGRR's offset or bracket format")
    parser.add_argument("--facts", default="geoquery:facts", help="geoquery: the facts")
    parser.add_argument(
        "--word-pieces",
        metavar="MODEL",
        help="geoquery: take Jaccard over this pretrained model's word pieces, not characters",
    )


def _check_lengths(args: argparse.Namespace, gold: Sized, predictions: Sized) -> None:
    if len(gold) != len(predictions):
        raise InputError(
            f"{args.gold} has {len(gold)} examples, but {args.predictions} has "
            f"{len(predictions)} predictions"
        )


def _score_geoquery(args: argparse.Namespace) -> dict[str, float]:
    facts = Facts.from_file(args.facts)
    gold = []
    for line in read_rows(args.gold):
        with line.blamed():
            gold.append(query_in(line.text))
            execute(gold[-1], facts)
    lines = list(read_lines(args.predictions))
    # A blank line is an empty prediction if the count needs it to be.
    while len(lines) > len(gold) and lines[-1].is_blank():
        lines.pop()
    if len(lines) != len(gold):
        lines = [line for line in lines if not line.is_blank()]
    _check_lengths(args, gold, lines)
    predictions = []
    for line in lines:
        with line.blamed():
            predictions.append(query_in(line.text))
    units = None
    if args.word_pieces:
        from my_library._pretrained import load_tokenizer  # takes seconds

        units = load_tokenizer(args.word_pieces, None).tokenize
    return score_queries(gold, predictions, facts, units)


def _score_agrr(args: argparse.Namespace) -> dict[str, float]:
    gold, predictions = (
        read_sentences(name, require_labels=True, require_text=False)
        for name in (args.gold, args.predictions)
    )
    _check_lengths(args, gold, predictions)
    for number, (expected, found) in enumerate(zip(gold, predictions, strict=True), start=1):
        if expected.text and found.text and expected.text.split() != found.text.split():
            raise InputError(f"{args.predictions}: sentence {number} differs from {args.gold}'s")
    return score_annotations(
        *([each.annotation for each in side if each.annotation] for side in (gold, predictions))
    )


def run(args: argparse.Namespace) -> None:
    print(json.dumps(_score_geoquery(args) if args.task == "geoquery" else _score_agrr(args)))
