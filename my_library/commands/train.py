"""`allennlp train`, with a default folder, and the results on the terminal."""

import argparse
import json
import sys
from pathlib import Path

from allennlp.commands import Subcommand
from allennlp.commands.train import Train, train_model_from_args

from my_library.commands import _flags, _options
from my_library.data import corpora
from my_library.host.run_folders import cleared_if_untrained

_SHOWN_METRICS = (
    "training_duration",
    "training_loss",
    "precision",
    "calibration_",
    "best_",
    "test_",
)


@Subcommand.register("train", exist_ok=True)
class _Train(Train):
    def add_subparser(self, parser: argparse._SubParsersAction) -> argparse.ArgumentParser:
        subparser = super().add_subparser(parser)
        folder = subparser._option_string_actions["--serialization-dir"]
        folder.required = False
        folder.help += " (default = runs/CONFIG_NAME)"
        _flags.add_file_options(subparser)
        subparser.set_defaults(func=_train)
        return subparser


def _train(args: argparse.Namespace) -> None:
    folder = Path(args.serialization_dir or Path("runs", Path(args.param_path).stem))
    args.serialization_dir = str(folder)
    if corpora.uses_sample():
        print("Corpus names stand for the sample corpus (MY_LIBRARY_DATA=sample).", file=sys.stderr)
    _options.add_overrides(args, _flags.reader_overrides(args))
    with cleared_if_untrained(folder, args.force):
        train_model_from_args(args)
    if args.dry_run:
        _show_dry_run(folder)
    else:
        show_results(folder)


def _show_dry_run(folder: Path) -> None:
    files = (
        each for each in folder.glob("vocabulary/*.txt") if each.stem != "non_padded_namespaces"
    )
    sizes = {each.stem: each.read_bytes().count(b"\n") for each in sorted(files)}
    print(
        json.dumps({"dry_run": True, "vocabulary": sizes, "log": str(folder / "out.log")}, indent=2)
    )


def show_results(folder: Path) -> None:
    if (folder / "metrics.json").exists():
        metrics = json.loads((folder / "metrics.json").read_text(encoding="utf-8"))
        shown = {name: value for name, value in metrics.items() if name.startswith(_SHOWN_METRICS)}
        print(json.dumps({**shown, "archive": str(folder / "model.tar.gz")}, indent=2))
