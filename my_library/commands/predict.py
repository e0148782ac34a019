"""`allennlp predict`, which for our predictors streams one clean line for each input."""

import argparse
import json

from allennlp.commands import Subcommand
from allennlp.commands.predict import Predict, _get_predictor, _PredictManager

from my_library.commands import _flags, _options, _predicting
from my_library.common.records import BATCH_SIZE
from my_library.components.predictor import TaskPredictor, as_overrides
from my_library.data.pairs import FileOptions
from my_library.errors import UserError


@Subcommand.register("predict", exist_ok=True)
class _Predict(Predict):
    def add_subparser(self, parser: argparse._SubParsersAction) -> argparse.ArgumentParser:
        subparser = super().add_subparser(parser)
        _predicting.add_formats(subparser)
        subparser._option_string_actions[
            "--batch-size"
        ].help = (
            f"the batch size (default = {BATCH_SIZE}; 1 for standard input and stock predictors)"
        )
        subparser.add_argument(
            "--ensemble",
            action="append",
            metavar="ARCHIVE",
            help="another parser to pool beams with; may be repeated",
        )
        _options.extend(subparser)
        subparser.set_defaults(func=_predict, batch_size=None)
        return subparser


def _predict(args: argparse.Namespace) -> None:
    _predicting.check(args)
    _options.resolve(args)
    try:
        extra = dict(json.loads(args.predictor_args.strip() or "{}"))
    except (ValueError, TypeError):
        raise UserError("--predictor-args must be a JSON object") from None
    if args.output_format:
        extra["output_format"] = args.output_format
    if args.ensemble:
        args.predictor, extra["archives"] = "parser_ensemble", args.ensemble
        extra["overrides"] = as_overrides(_flags.settings(args))
    args.predictor_args = json.dumps(extra)
    predictor = _get_predictor(args)
    if isinstance(predictor, TaskPredictor):
        _predicting.write_predictions(predictor.task, args, predictor.output_format)
    else:
        _flags.refuse(args, "a stock predictor", "input_format", *FileOptions._fields)
        _PredictManager(
            predictor,
            args.input_file,
            args.output_file,
            args.batch_size or 1,
            not args.silent,
            args.use_dataset_reader,
            args.multitask_head,
        ).run()
