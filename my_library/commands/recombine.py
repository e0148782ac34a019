"""Print recombined training examples as tab-separated lines, for use with other trainers."""

import argparse
from collections.abc import Callable
from typing import Any

from my_library.geoquery import recombination as geoquery
from my_library.geoquery.examples import format_example, read_examples
from my_library.geoquery.facts import Facts
from my_library.text_pairs import recombination as text_pairs
from my_library.text_pairs.examples import read_pairs

_DEFAULT_TECHNIQUES = {
    "geoquery": ["entity", "nesting", "concat-2"],
    "agrr": ["swap", "dash", "extend", "restore", "concat-2"],
    "text_pairs": ["entity", "concat-2"],
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("task", choices=list(_DEFAULT_TECHNIQUES))
    parser.add_argument("data", help="the training data: a corpus name or a file")
    defaults = "; ".join(f"{task}: {', '.join(t)}" for task, t in _DEFAULT_TECHNIQUES.items())
    parser.add_argument(
        "--technique",
        action="append",
        help=f"one, or several joined by +; may be repeated (defaults: {defaults})",
    )
    parser.add_argument("--count", type=int, help="samples per technique (default: one an example)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--facts", action="append", help="geoquery: also take entities from these")
    parser.add_argument("--variables", choices=["named", "relative"], default="named")


def _open(args: argparse.Namespace) -> tuple[int, Any, Callable[[Any], str]]:
    """The number of examples, their recombiner, and the function that writes a sample."""
    if args.task == "text_pairs":
        pairs = read_pairs(args.data)
        return len(pairs), text_pairs.Recombiner(pairs), "\t".join
    if args.task == "geoquery":
        examples = read_examples(args.data)
        recombiner = geoquery.Recombiner(examples, args.facts and Facts.from_file(args.facts))
        return len(examples), recombiner, lambda sample: format_example(sample, args.variables)
    # Here, so that the other commands start without pymorphy3.
    from my_library.gapping import formats, recombination

    sentences = formats.read_sentences(args.data, require_labels=True)
    print(formats.OFFSETS_HEADER)
    return len(sentences), recombination.Recombiner(sentences), lambda s: formats.format_offsets(*s)


def run(args: argparse.Namespace) -> None:
    size, recombiner, write = _open(args)
    count = size if args.count is None else args.count
    for technique in args.technique or _DEFAULT_TECHNIQUES[args.task]:
        for sample in recombiner.sample(technique, count, args.seed):
            print(write(sample))
