"""Score any system's predictions against gold data, and print one JSON object."""

import argparse
import json
from collections.abc import Iterable, Sized
from typing import Optional

from my_library._files import Line, parse_json_object, read_lines
from my_library._rows import Layout, open_rows
from my_library.errors import InputError
from my_library.gapping.formats import read_sentences
from my_library.gapping.scores import score_annotations
from my_library.geoquery.examples import stream_rows
from my_library.geoquery.executor import execute
from my_library.geoquery.facts import Facts
from my_library.geoquery.scores import score_queries
from my_library.text_pairs.examples import read_pairs
from my_library.text_pairs.scores import Splitter, score_texts


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("task", choices=list(_TASKS))
    parser.add_argument("gold", help="a corpus name or a file")
    parser.add_argument("predictions", help="a query a line, or AGRR's offset or bracket format")
    parser.add_argument("--facts", action="append", help="geoquery: the facts; may be repeated")
    parser.add_argument(
        "--word-pieces",
        metavar="MODEL",
        help="take Jaccard over this pretrained model's word pieces, not characters",
    )


def _check_lengths(args: argparse.Namespace, gold: Sized, predictions: Sized) -> None:
    if len(gold) != len(predictions):
        raise InputError(
            f"{args.gold} has {len(gold)} examples, but {args.predictions} has "
            f"{len(predictions)} predictions"
        )


def _read_predictions(args: argparse.Namespace, gold: Sized, layout: Layout) -> list[str]:
    lines = list(read_lines(args.predictions))
    # A blank line is an empty prediction if the count needs it to be.
    while len(lines) > len(gold) and lines[-1].is_blank():
        lines.pop()
    if len(lines) != len(gold):
        layout, rows = (stream_rows if args.task == "geoquery" else _stream_texts)(args.predictions)
        lines = list(rows)
    _check_lengths(args, gold, lines)
    predictions = []
    for line in lines:
        with line.blamed():
            # `predict` writes an error in place of a line that it couldn't read.
            failed = line.is_blank() or (parse_json_object(line.text) or {}).keys() == {"error"}
            predictions.append("" if failed else layout.target(line.text))
    return predictions


def _stream_texts(name: str) -> tuple[Layout, Iterable[Line]]:
    # Targets alone may have commas in them, so only a header makes this a CSV file.
    return open_rows(name, labelled=False)


def _jaccard_units(args: argparse.Namespace) -> Optional[Splitter]:
    if not args.word_pieces:
        return None
    from my_library._pretrained import load_tokenizer  # takes seconds

    return load_tokenizer(args.word_pieces, None).tokenize


def _score_geoquery(args: argparse.Namespace) -> dict[str, float]:
    facts = Facts.from_file(args.facts or "geoquery:facts")
    layout, lines = stream_rows(args.gold)
    gold = []
    for line in lines:
        with line.blamed():
            gold.append(layout.target(line.text))
            execute(gold[-1], facts)
    if not gold:
        raise InputError(f"{args.gold}: the file has no examples")
    predictions = _read_predictions(args, gold, type(layout)(layout.target_start))
    return score_queries(gold, predictions, facts, _jaccard_units(args))


def _score_text_pairs(args: argparse.Namespace) -> dict[str, float]:
    gold = [pair.target for pair in read_pairs(args.gold)]
    return score_texts(gold, _read_predictions(args, gold, Layout()), _jaccard_units(args))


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


_TASKS = {"geoquery": _score_geoquery, "agrr": _score_agrr, "text_pairs": _score_text_pairs}


def run(args: argparse.Namespace) -> None:
    print(json.dumps(_TASKS[args.task](args)))
