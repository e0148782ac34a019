"""`allennlp evaluate`, with the scores on the terminal."""

import argparse
import json
from pathlib import Path

from allennlp.commands import Subcommand
from allennlp.commands.evaluate import Evaluate, evaluate_from_args

from my_library.commands import _flags, _options, _outputs
from my_library.components.confidence_metric import collected
from my_library.errors import UserError


@Subcommand.register("evaluate", exist_ok=True)
class _Evaluate(Evaluate):
    def add_subparser(self, parser: argparse._SubParsersAction) -> argparse.ArgumentParser:
        subparser = super().add_subparser(parser)
        _options.extend(subparser)
        subparser.add_argument(
            "--plots", type=Path, metavar="FOLDER", help="where to draw how far confidences hold"
        )
        subparser.set_defaults(func=_evaluate)
        return subparser


def _evaluate(args: argparse.Namespace) -> None:
    _outputs.check(args)
    _options.resolve(args)
    _options.add_overrides(args, _flags.reader_overrides(args))
    with collected() as judged:
        print(json.dumps(evaluate_from_args(args), indent=2))
    if args.plots:
        from my_library.reporting import confidence_charts  # matplotlib is slow to import

        if not judged:
            raise UserError("--plots needs a model that gives confidences, and labelled data")
        confidence_charts.write(args.plots, Path(args.input_file).name, judged)
