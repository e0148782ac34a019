"""Print recombined training examples as tab-separated lines, for use with other trainers."""

import argparse

from my_library.geoquery.examples import format_example, read_examples
from my_library.geoquery.facts import Facts
from my_library.geoquery.recombination import Recombiner


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("task", choices=["geoquery"])
    parser.add_argument("data", help="the training data: a corpus name or a file")
    parser.add_argument(
        "--technique",
        action="append",
        help="entity, nesting, concat-K, or several joined by +; may be repeated "
        "(default: entity, nesting and concat-2)",
    )
    parser.add_argument("--count", type=int, help="samples per technique (default: one an example)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--facts", help="also take entities from these facts")
    parser.add_argument("--variables", choices=["named", "relative"], default="named")


def run(args: argparse.Namespace) -> None:
    examples = read_examples(args.data)
    recombiner = Recombiner(examples, Facts.from_file(args.facts) if args.facts else None)
    count = len(examples) if args.count is None else args.count
    for technique in args.technique or ["entity", "nesting", "concat-2"]:
        for sample in recombiner.sample(technique, count, args.seed):
            print(format_example(sample, args.variables))
