"""Write a model as a folder that runs without torch."""

import argparse
import json
import shutil
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from allennlp.common.file_utils import cached_path
from allennlp.models import archival
from allennlp.predictors import Predictor

from my_library.commands import _flags, _options
from my_library.errors import UserError
from my_library.io.writing import written_whole
from my_library.runtime import folders


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("archive", help="a parser or a gapping model")
    parser.add_argument("folder", type=Path, help="the folder to write")
    parser.add_argument("--precision", choices=["float32", "int8"], default="float32")
    parser.add_argument("--data", help="labelled data to score it on, before and after")
    parser.add_argument("-o", "--overrides", default="", help="changes to the archive's config")
    parser.add_argument("-f", "--force", action="store_true", help="replace an earlier export")
    _flags.add_language_flags(parser, at_prediction=True)
    _flags.add_file_options(parser)


def _check_target(folder: Path, force: bool) -> None:
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        if not folders.is_export(folder):
            raise UserError(f"{folder} holds something other than an export: choose another folder")
        if not force:
            raise UserError(f"{folder} holds an export: add --force to replace it")


def run(args: argparse.Namespace) -> None:
    # Here, so that other commands don't wait for them.
    from my_library import runtime
    from my_library.exporting import checking
    from my_library.exporting.folder import require_exportable, write_folder

    folder, settings = args.folder.resolve(), _flags.language_settings(args)
    _check_target(folder, args.force)
    _options.add_overrides(args, settings)
    source = Path(cached_path(args.archive))
    unpacked: Any = nullcontext(source) if source.is_dir() else archival.extracted_archive(source)
    with unpacked as run_folder, written_whole(folder, concurrent=True) as partial:
        weights = Path(run_folder, "weights.th")
        archive = archival.load_archive(
            run_folder, overrides=args.overrides, weights_file=weights if weights.exists() else None
        )
        original = Predictor.from_archive(archive)
        require_exportable(archive.model, original._dataset_reader)
        check = checking.Check(original, args.data, _flags.file_options(args))
        write_folder(
            archive.model, original._dataset_reader, Path(run_folder), partial, args.precision
        )
        scores = check.compare(runtime.load(partial, **settings), args.precision)
        if folder.exists():
            shutil.rmtree(folder)
    size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
    print(json.dumps({"folder": str(args.folder), "megabytes": round(size / 1e6, 1), **scores}))
    if args.precision == "int8" and not args.data:
        print("int8 can change answers. Give --data to measure what it loses.", file=sys.stderr)
