"""`allennlp evaluate`, with the scores on the terminal."""

import argparse
import json

from allennlp.commands import Subcommand
from allennlp.commands.evaluate import Evaluate, evaluate_from_args

from my_library.commands import _flags, _options


@Subcommand.register("evaluate", exist_ok=True)
class _Evaluate(Evaluate):
    def add_subparser(self, parser: argparse._SubParsersAction) -> argparse.ArgumentParser:
        subparser = super().add_subparser(parser)
        _options.extend(subparser)
        subparser.set_defaults(func=_evaluate)
        return subparser


def _evaluate(args: argparse.Namespace) -> None:
    _options.resolve(args)
    _options.add_overrides(args, _flags.reader_overrides(args))
    print(json.dumps(evaluate_from_args(args), indent=2))
