"""Train an archive further on new data, into an archive that doesn't need the first."""

import argparse
import json
import shutil
from pathlib import Path

from allennlp.commands.train import train_model
from allennlp.common import Params
from allennlp.common.params import parse_overrides, with_overrides
from allennlp.training.util import create_serialization_dir

from my_library.commands import _flags
from my_library.commands.train import show_results
from my_library.data.assets import ASSETS_FOLDER, INITIAL_FOLDER, read_manifest, write_manifest
from my_library.data.migration import habits
from my_library.errors import UserError
from my_library.host.archives import unpacked, weights_in
from my_library.host.configs import give_to_language
from my_library.host.run_folders import cleared_if_untrained


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("archive", help="an archive or a run of the staged trainer")
    parser.add_argument("data", help="the new training data")
    parser.add_argument("-s", "--serialization-dir", required=True, help="the new run's folder")
    parser.add_argument("--validation-data", help="keep the epoch that is best on this")
    parser.add_argument("--epochs", type=int, default=10, help="passes over the new data")
    parser.add_argument("-o", "--overrides", default="", help="changes to the archive's config")
    parser.add_argument("-f", "--force", action="store_true", help="replace the folder's run")
    _flags.add_language_flags(parser, at_prediction=True)
    _flags.add_file_options(parser)


def _continued(config: dict, args: argparse.Namespace, initial: Path) -> dict:
    trainer = config.get("trainer", {})
    if trainer.get("type") != "staged":
        raise UserError(f'{args.archive} wasn\'t trained by the "staged" trainer')
    trainer.update(
        num_epochs=args.epochs,
        pretraining_epochs=0,
        fine_tuning_epochs=0,
        initial_weights=str(initial / "weights.th"),
    )
    # The old techniques may find nothing to work on in the new data.
    trainer["recombination"] = None
    trainer.pop("calibration_data_path", None)
    config["model"].pop("start_from", None)
    if "warmup_steps" in (scheduler := trainer.get("learning_rate_scheduler") or {}):
        scheduler["warmup_steps"] = min(scheduler["warmup_steps"], 10)
    for key in ("test_data_path", "evaluate_on_test", "distributed"):
        config.pop(key, None)
    config.update(
        train_data_path=args.data,
        validation_data_path=args.validation_data,
        vocabulary={"type": "extend", "directory": str(initial / "vocabulary")},
    )
    if config["dataset_reader"].get("learn_from"):
        config["dataset_reader"]["learn_from"] = args.data
    try:
        given = parse_overrides(args.overrides) | _flags.language_settings(args)
        give_to_language(config, given, keep=True)
        return with_overrides(config, given | _flags.reader_overrides(args))
    except (ValueError, RuntimeError) as error:
        raise UserError(f"--overrides: {error}") from None


def run(args: argparse.Namespace) -> None:
    folder = Path(args.serialization_dir)
    if Path(args.archive).resolve().is_relative_to(folder.resolve()):
        raise UserError(f"{folder} holds the archive itself: choose another folder")
    with cleared_if_untrained(folder, args.force):
        _fine_tune(args, folder)
    show_results(folder)


def _fine_tune(args: argparse.Namespace, folder: Path) -> None:
    initial = folder / INITIAL_FOLDER
    with unpacked(args.archive) as old:
        config = json.loads((old / "config.json").read_bytes())
        params = Params(_continued(config, args, initial))
        create_serialization_dir(params, folder, False, args.force)
        write_manifest(folder, read_manifest(folder) | habits(read_manifest(old)))
        skipped = shutil.ignore_patterns("manifest.json", "values.json")
        shutil.copytree(
            old / ASSETS_FOLDER, folder / ASSETS_FOLDER, ignore=skipped, dirs_exist_ok=True
        )
        shutil.copytree(old / "vocabulary", initial / "vocabulary")
        shutil.copyfile(weights_in(old), initial / "weights.th")
    params.to_file(folder / "config.json")
    # To AllenNLP, a folder that is already set up is a run to recover.
    train_model(params, folder, recover=True)
    shutil.rmtree(initial)
