"""Print recombined training examples as tab-separated lines, for use with other trainers."""

import argparse
from collections.abc import Callable, Sequence
from typing import Any

from my_library.commands import _flags

_GAPPING_TECHNIQUES = ("swap", "dash", "extend", "restore", "concat-2")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("task", help=_flags.task_help())
    parser.add_argument("data", help="the training data: a corpus name or a file")
    parser.add_argument(
        "--technique",
        action="append",
        help="a technique, or several joined by +; may be repeated (default: the task's main ones)",
    )
    parser.add_argument("--count", type=int, help="samples per technique (default: one an example)")
    parser.add_argument("--seed", type=int, default=0, help="the seed of the samples")
    _flags.add_language_flags(parser)
    _flags.add_file_options(parser)


def _open(args: argparse.Namespace) -> tuple[int, Any, Sequence[str], Callable[[Any], str]]:
    """The number of examples, their recombiner and its techniques, and how to write a sample."""
    if args.task != _flags.GAPPING_TASK:
        language = _flags.language_from(args, args.task, to_execute=False)
        pairs = language.files.read_pairs(args.data, _flags.file_options(args))
        return (
            len(pairs),
            language.recombiner(pairs),
            language.techniques,
            language.files.format_pair,
        )
    # Here, so that the other commands start without pymorphy3.
    from my_library.gapping import formats, recombination

    _flags.refuse_for_gapping(args)
    sentences = formats.read_sentences(args.data, require_labels=True, encoding=args.encoding)
    print(formats.OFFSETS_HEADER)
    recombiner = recombination.Recombiner(sentences)
    return len(sentences), recombiner, _GAPPING_TECHNIQUES, lambda s: formats.format_offsets(*s)


def run(args: argparse.Namespace) -> None:
    size, recombiner, techniques, write = _open(args)
    count = size if args.count is None else args.count
    for technique in args.technique or techniques:
        for sample in recombiner.sample(technique, count, args.seed):
            print(write(sample))
