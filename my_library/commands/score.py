"""Score any system's predictions against gold data, and print one JSON object."""

import argparse
import json
from collections.abc import Sized
from typing import Optional

from my_library.commands import _flags
from my_library.data.lines import parse_json_object, read_lines
from my_library.data.pairs import FileOptions
from my_library.errors import InputError
from my_library.gapping.formats import read_sentences
from my_library.gapping.scores import score_annotations
from my_library.languages import Language
from my_library.languages.scores import Splitter, means, summed

# A line that `predict` wrote has the answers of a whole beam.
_MAX_RECORD_LENGTH = 10**9


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("task", help=_flags.task_help())
    parser.add_argument("gold", help="a corpus name or a file")
    parser.add_argument("predictions", help="a query a line, or AGRR's offset or bracket format")
    _flags.add_language_flags(parser)
    _flags.add_file_options(parser)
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


def _read_predictions(args: argparse.Namespace, gold: Sized, language: Language) -> list[str]:
    options = FileOptions(args.encoding)
    layout = language.files.layout(options, labelled=False)
    lines = list(
        read_lines(
            args.predictions, encoding=args.encoding, arrays=True, max_length=_MAX_RECORD_LENGTH
        )
    )
    # A blank line is an empty prediction if the count needs it to be.
    while len(lines) > len(gold) and lines[-1].is_blank():
        lines.pop()
    if len(lines) != len(gold):
        layout, rows = language.files.open_rows(args.predictions, options)
        lines = list(rows)
    _check_lengths(args, gold, lines)
    predictions = []
    for line in lines:
        with line.blamed():
            # `predict` writes an error in place of a line that it couldn't read.
            failed = line.is_blank() or (parse_json_object(line.text) or {}).keys() == {"error"}
            predictions.append("" if failed else layout.target(line.text))
    return predictions


def _jaccard_units(args: argparse.Namespace) -> Optional[Splitter]:
    if not args.word_pieces:
        return None
    from my_library.modules.pretrained import load_tokenizer  # takes seconds

    return load_tokenizer(args.word_pieces, None).tokenize


def _read_gold(args: argparse.Namespace, language: Language) -> list[tuple[Language, str]]:
    """It may be targets alone, or pairs. Each comes with the language that scores it."""
    options = _flags.file_options(args)
    layout, lines = language.files.open_rows(args.gold, options, labelled=True)
    rows = []
    for line in lines:
        with line.blamed():
            rows.append((line, layout.target(line.text)))
    if not rows:
        raise InputError(f"{args.gold}: the file has no examples")
    gold = [(language.files.language_for(line.text), target) for line, target in rows]
    if gold[0][0] is language:
        language.files.check_gold(rows)
    return gold


def _score_language(args: argparse.Namespace) -> dict[str, float]:
    language = _flags.language_from(args, args.task, to_execute=True)
    gold = _read_gold(args, language)
    pairs, units = (
        zip(gold, _read_predictions(args, gold, language), strict=True),
        _jaccard_units(args),
    )
    counts = [own.scorer.count(target, predicted, units) for (own, target), predicted in pairs]
    return means(summed(counts), gold[0][0].scorer.names)


def _score_agrr(args: argparse.Namespace) -> dict[str, float]:
    _flags.refuse_for_gapping(args)
    gold, predictions = (
        read_sentences(name, require_labels=True, require_text=False, encoding=args.encoding)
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
    print(
        json.dumps(_score_agrr(args) if args.task == _flags.GAPPING_TASK else _score_language(args))
    )
